// The parts of a scenario's MML that only the screen needs.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "Core/ShapeId.h"
#include "MML/Xml/Xml.h"
#include "Map/Entities.h"

namespace talus {

/// Red, green and blue, from 0 to 1.
using Tint = std::array<float, 3>;

/// In the order of MML's `type` attribute.
enum class FadeKind : std::uint8_t { tint, noise, negate, dodge, burn, soft_tint };

/// A change to all the colours of the view, which runs from one strength to another.
struct Fader {
    // Those that the engine starts by itself.
    static constexpr Index item_taken = 7;
    static constexpr Index bright = 8;
    static constexpr Index screen_flash = 9;

    FadeKind kind = FadeKind::tint;
    Tint colour{};
    double first_strength = 1;
    int milliseconds = 0;
    double last_strength = 0;
    bool flickers = false;
    /// It is not interrupted by a lower one.
    int priority = 0;
};

/// What the eye sees through, under a liquid.
struct MediaTint {
    Index fader = none;
    double strength = 0.75;
};

struct Fog {
    /// In the order of MML's `mode` attribute.
    enum class Falloff : std::uint8_t { linear, exponential, exponential_squared };

    bool is_on = false;
    Tint colour{0.5F, 0.5F, 0.5F};
    Falloff falloff = Falloff::exponential;
    /// In WU. Only linear fog has a start.
    double depth = 8;
    double start = 0;
    bool hides_sky = true;
    /// How much of the sky it hides, if it does.
    double over_sky = 1;
};

/// Degrees across a width of twice the view's height.
struct FieldOfView {
    double normal = 80;
    double extravision = 130;
    double change_per_tick = 50.0 / ticks_per_second;
    /// The angle is across the whole view instead, whatever its shape.
    bool is_across_any_width = false;
};

/// In the order of MML's `type` attribute.
enum class BlipKind : std::uint8_t { ally, alien, enemy };

struct MotionSensorSettings {
    Units range = 8 * units_per_world;
    /// One more than this many ticks pass between samples, and between searches for new contacts.
    int sample_wait = 5;
    int search_wait = 15;
    /// By type of monster. Types beyond the end are aliens.
    std::vector<BlipKind> kinds;
};

struct ViewSettings {
    std::vector<Fader> faders;
    /// By `MediaKind`.
    std::array<MediaTint, media_kind_count> media_tints;
    FieldOfView field_of_view;
    bool has_map = true;
    /// What a teleporter does to the view; the last two are for trips between levels.
    bool teleport_folds = true;
    bool teleport_has_static = true;
    bool shows_arrival = true;
    bool shows_departure = true;
    Fog fog_in_air;
    Fog fog_in_media;
    std::array<Tint, 4> infravision_tints{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}}};
    /// Which of those each collection takes.
    std::array<std::uint8_t, collection_count> infravision_of{};
    MotionSensorSettings sensor;

    const Tint& infravision_tint(int collection) const { return infravision_tints[infravision_of[collection]]; }
};

/// The standard settings, as changed by the documents in turn. Values out of range are passed over.
ViewSettings read_view_settings(std::span<const XmlDocument> documents = {}, bool marathon_1 = false);

}  // namespace talus

// The MML settings that affect only what is drawn.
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

/// The values are those of MML's `type` attribute.
enum class FadeKind : std::uint8_t { tint, noise, negate, dodge, burn, soft_tint };

/// A full-screen colour effect that fades from one strength to another.
struct Fader {
    // Indices of the faders that the engine starts itself.
    static constexpr Index item_taken = 7;
    static constexpr Index bright = 8;
    static constexpr Index screen_flash = 9;

    FadeKind kind = FadeKind::tint;
    Tint colour{};
    double first_strength = 1;
    int milliseconds = 0;
    double last_strength = 0;
    bool flickers = false;
    /// A fader is not interrupted by one of lower priority.
    int priority = 0;
};

/// The tint of the view under media.
struct MediaTint {
    Index fader = none;
    double strength = 0.75;
};

struct Fog {
    /// The values are those of MML's `mode` attribute.
    enum class Falloff : std::uint8_t { linear, exponential, exponential_squared };

    bool is_on = false;
    Tint colour{0.5F, 0.5F, 0.5F};
    Falloff falloff = Falloff::exponential;
    /// Distances in WU. Only linear fog uses `start`.
    double depth = 8;
    double start = 0;
    bool hides_sky = true;
    /// The fog's opacity over the sky, if `hides_sky` is set.
    double over_sky = 1;
};

/// Angles in degrees, measured across a width of twice the view's height.
struct FieldOfView {
    double normal = 80;
    double extravision = 130;
    double change_per_tick = 50.0 / ticks_per_second;
    /// Measures the angle across the whole width instead, whatever the aspect ratio.
    bool is_across_any_width = false;
};

/// The values are those of MML's `type` attribute.
enum class BlipKind : std::uint8_t { ally, alien, enemy };

struct MotionSensorSettings {
    Units range = 8 * units_per_world;
    /// The sensor updates every `sample_wait` + 1 ticks, and searches for new contacts every `search_wait` + 1.
    int sample_wait = 5;
    int search_wait = 15;
    /// Indexed by monster type. Types beyond the end are aliens.
    std::vector<BlipKind> kinds;
};

struct ViewSettings {
    std::vector<Fader> faders;
    /// Indexed by `MediaKind`.
    std::array<MediaTint, media_kind_count> media_tints;
    FieldOfView field_of_view;
    bool has_map = true;
    /// Teleport effects. The last two apply to teleports between levels.
    bool teleport_folds = true;
    bool teleport_has_static = true;
    bool shows_arrival = true;
    bool shows_departure = true;
    Fog fog_in_air;
    Fog fog_in_media;
    std::array<Tint, 4> infravision_tints{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}}};
    /// For each collection, an index into `infravision_tints`.
    std::array<std::uint8_t, collection_count> infravision_of{};
    MotionSensorSettings sensor;

    const Tint& infravision_tint(int collection) const { return infravision_tints[infravision_of[collection]]; }
};

/// Starts from the defaults and applies the documents in order. Out-of-range values are ignored.
ViewSettings read_view_settings(std::span<const XmlDocument> documents = {}, bool marathon_1 = false);

}  // namespace talus

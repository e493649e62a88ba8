// What a level holds besides geometry: lights, media (liquids), platforms, objects, sounds and annotations.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "Core/Angle.h"
#include "Core/Geometry.h"

namespace talus {

enum class LightFunction : std::int16_t { constant, linear, smooth, flicker, random, fluorescent };

/// A light's six states, in the order of its map record.
enum class LightStage : std::uint8_t {
    primary_active,
    secondary_active,
    becoming_active,
    primary_inactive,
    secondary_inactive,
    becoming_inactive
};

/// How intensity changes during one LightStage. Each `extra_` field is the upper bound of a random addition.
struct LightTransition {
    LightFunction function = LightFunction::constant;
    int ticks = ticks_per_second;
    int extra_ticks = 0;
    Fixed target = fixed_one;
    Fixed extra_target = 0;
};

struct Light {
    bool starts_on = true;
    /// The light cycles through all six stages and cannot be switched (Marathon's "stateless").
    bool free_running = false;
    int phase_ticks = 0;
    int tag = 0;
    std::array<LightTransition, 6> transitions;

    const LightTransition& transition(LightStage stage) const { return transitions[static_cast<int>(stage)]; }
};

enum class MediaKind : std::int16_t { water, lava, goo, sewage, jjaro };
constexpr int media_kind_count = 5;

struct Media {
    MediaKind kind = MediaKind::water;
    /// The light whose intensity sets the surface's height between `low` and `high`.
    Index height_light = none;
    Units low = 0;
    Units high = 0;
    Angle flow_direction = 0;
    Units flow_per_tick = 0;
    Fixed minimum_light = 0;
    bool is_silent_under_floor = false;
};

/// The values are bit numbers in the map record.
enum class PlatformFlag : std::uint8_t {
    starts_active,
    starts_extended,
    stops_at_each_end,
    stops_at_first_end,
    starts_neighbours_on_stopping,
    extends_floor_to_ceiling,
    moves_floor,
    moves_ceiling,
    crushes,
    does_not_activate_parent,
    runs_once,
    activates_light,
    deactivates_light,
    is_player_controllable,
    is_monster_controllable,
    reverses_when_blocked,
    cannot_be_stopped,
    uses_native_heights,
    pauses_before_starting,
    starts_neighbours_on_starting,
    stops_neighbours_on_starting,
    stops_neighbours_on_stopping,
    retracts_slowly,
    starts_neighbours_at_each_end,
    locked,
    secret,
    is_door,
    floods,
};

constexpr std::uint32_t bit_of(PlatformFlag flag) {
    return std::uint32_t{1} << static_cast<int>(flag);
}

struct TravelRange {
    Units low = 0;
    Units high = 0;
};

struct Platform {
    int type = 0;
    Index polygon = none;
    std::uint32_t flags = 0;
    Units speed_per_tick = 0;
    int pause_ticks = 0;
    int tag = 0;
    /// The limits of travel set by the author. If empty, they are calculated from the adjacent polygons.
    std::optional<Units> lowest;
    std::optional<Units> highest;
    /// A merged map stores `floor` and `ceiling` ready calculated, and the polygon in its starting position.
    bool is_merged = false;
    TravelRange floor;
    TravelRange ceiling;

    constexpr bool has(PlatformFlag flag) const { return (flags & bit_of(flag)) != 0; }
};

enum class ObjectKind : std::int16_t { monster, scenery, item, player_start, goal, sound_source };

struct MapObject {
    /// Hides the object until it teleports in. A sound source with it plays only while its platform moves.
    static constexpr std::uint16_t hidden = 0x01;
    static constexpr std::uint16_t hangs_from_ceiling = 0x02;
    static constexpr std::uint16_t blind = 0x04;
    static constexpr std::uint16_t deaf = 0x08;
    /// A sound source with this flag floats on the media.
    static constexpr std::uint16_t teleports_out = 0x10;
    static constexpr std::uint16_t network_only = 0x20;
    /// The flag bits from here up hold a monster's activation bias.
    static constexpr int bias_shift = 12;

    ObjectKind kind = ObjectKind::player_start;
    int type = 0;
    Angle facing = 0;
    Index polygon = none;
    Point position;
    /// Height relative to the floor, or to the ceiling if the object hangs.
    Units height = 0;
    std::uint16_t flags = 0;
};

/// Spawn counts for one type of monster or item. The level's objects of that type are only its spawn points.
struct Placement {
    bool has_random_location = false;
    int initial_count = 0;
    int min_count = 0;
    int max_count = 0;
    /// How many more may spawn at random; `none` for no limit.
    int stock = 0;
    /// The chance of a random spawn every 15 seconds, out of 65536.
    int chance = 0;
};

struct AmbientSound {
    Index sound = none;
    /// Full volume is 256.
    int volume = 0;
};

/// A sound played at random intervals. Each `extra_` field is the upper bound of a random addition.
struct RandomSound {
    bool has_direction = true;
    Index sound = none;
    int volume = 0;
    int extra_volume = 0;
    int ticks = 0;
    int extra_ticks = 0;
    Angle direction = 0;
    Angle extra_direction = 0;
    Fixed pitch = fixed_one;
    Fixed extra_pitch = 0;
};

/// Text on the overhead map, shown once its polygon has been seen.
struct Annotation {
    Point position;
    Index polygon = none;
    std::string text;
};

}  // namespace talus

// Doors and lifts.
#pragma once

#include "Map/Level.h"

namespace talus {

struct World;

struct PlatformState {
    bool is_active = false;
    /// The way that it goes, or will go next: floor up, ceiling down.
    bool is_extending = false;
    bool has_run = false;
    /// It may be switched only once between two of its updates, which ends loops among neighbours.
    bool was_just_switched = false;
    /// Ticks of pause left.
    int waiting = 0;
    /// The platform that started it.
    Index starter = none;
    /// It moved in the last tick, and has not come to an end.
    bool is_moving = false;
};

PlatformState start_platform(const Platform& platform);
void advance_platform(World& world, Index platform);

/// Starts or stops it for a switch, a trigger or a tag. Returns whether that changed anything.
bool switch_platform(World& world, Index platform, bool on);

bool is_usable_door(const World& world, Index platform);
/// `player` may need a key.
void use_door(World& world, Index platform, Index player = 0);

/// `none` unless `polygon`, which may be any number, is a platform.
inline Index platform_in(const Level& level, Index polygon) {
    if (!is_index_of(polygon, level.polygons) || level.polygons[polygon].type != PolygonType::platform) return none;
    return level.polygons[polygon].parameter;
}
/// From 0 when it is retracted to 1 when it is extended.
Fixed extension_of(const Level& level, Index platform);

/// In Marathon 1 a retracted platform can be flooded by a harmful neighbour. That neighbour, or `none`.
Index flooder_of(const Level& level, Index polygon);

}  // namespace talus

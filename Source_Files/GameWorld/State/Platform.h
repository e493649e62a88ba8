// State of platforms (doors and lifts), and queries on their positions.
#pragma once

#include "Map/Level.h"

namespace talus {

struct PlatformState {
    bool is_active = false;
    /// The current or next direction: extending moves the floor up and the ceiling down.
    bool is_extending = false;
    bool has_run = false;
    /// A platform switches at most once per tick, which stops neighbours from triggering each other for ever.
    bool was_just_switched = false;
    /// Ticks of pause left.
    int waiting = 0;
    /// The neighbouring platform that activated this one.
    Index parent = none;
    /// The platform moved in the last tick, and has not reached an end.
    bool is_moving = false;
};

/// The platform in a polygon, or `none`. `polygon` may be out of range.
inline Index platform_in(const Level& level, Index polygon) {
    if (!is_index_of(polygon, level.polygons) || level.polygons[polygon].type != PolygonType::platform) return none;
    return level.polygons[polygon].parameter;
}
/// From 0 when the platform is retracted to 1 when it is extended.
Fixed extension_of(const Level& level, Index platform);
/// The harmful neighbour that floods a retracted platform, as in Marathon 1, or `none`.
Index flooder_of(const Level& level, Index polygon);

}  // namespace talus

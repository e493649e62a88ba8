// Surfaces that change shape in play, as their author set them up.
#pragma once

#include <cstdint>
#include <vector>

#include "Map/Surface.h"

namespace talus {

enum class SurfaceKind : std::uint8_t { floor, ceiling, media };

enum class MotionTrigger : std::uint8_t { start, enter, tag, light, platform };
enum class MotionMode : std::uint8_t { once, toggle, loop };
enum class WhenBlocked : std::uint8_t { stop, reverse, crush };

struct MotionRules {
    MotionTrigger trigger = MotionTrigger::start;
    MotionMode mode = MotionMode::once;
    WhenBlocked blocked = WhenBlocked::stop;
    /// The tag, the light, or the platform's polygon.
    Index source = none;
};

struct MotionTarget {
    Index polygon = none;
    /// The rest pose, and then one for each key.
    std::vector<Surface> poses;
};

/// Moves the same surface of one or more polygons, in step. A surface with only waves has one with no keys.
struct Motion {
    SurfaceKind surface = SurfaceKind::floor;
    MotionRules rules;
    /// How long each key takes to reach; at least 1.
    std::vector<int> key_ticks;
    std::vector<MotionTarget> targets;
};

}  // namespace talus

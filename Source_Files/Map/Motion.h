// Definitions of motions: surfaces that change shape during play.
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
    /// The tag, the light or the platform's polygon, according to `trigger`.
    Index source = none;
};

struct MotionTarget {
    Index polygon = none;
    /// The rest pose, followed by one pose for each key.
    std::vector<Surface> poses;
};

/// Moves the same surface of one or more polygons together. A surface with only waves has a Motion with no keys.
struct Motion {
    SurfaceKind surface = SurfaceKind::floor;
    MotionRules rules;
    /// Ticks to reach each key from the previous pose; at least 1.
    std::vector<int> key_ticks;
    std::vector<MotionTarget> targets;
};

}  // namespace talus

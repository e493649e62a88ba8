// The only way to modify a level at run time.
#pragma once

#include <variant>

#include "GameWorld/World/World.h"

namespace talus {

/// Moves a platform's floor and ceiling up by these amounts.
struct MovePlatform {
    Index polygon = none;
    Units floor = 0;
    Units ceiling = 0;
};

/// Sets a motion's state, and poses its surfaces and waves to match.
struct PoseMotion {
    Index motion = none;
    MotionState state;
};

/// Sets the flags of a control panel's side, and the texture that goes with them.
struct SetPanelFlags {
    Index side = none;
    std::uint16_t flags = 0;
};

struct MarkExplored {
    Index polygon = none;
};

struct LevelChange : std::variant<MovePlatform, PoseMotion, SurfaceOverride, SetPanelFlags, MarkExplored> {
    using variant::variant;
};

/// Applies a change, and updates line solidity, collision, navigation and `polygon_revisions`. Every change is
/// saved and hashed. Bodies are not moved: the Mechanisms that call this carry them.
void change_level(World& world, const LevelChange& change);

}  // namespace talus

// Lets a test alter the parts of a running World that the product treats as constant.
#pragma once

#include "GameWorld/World/World.h"

namespace talus::test {

/// Gives the world its own copy of the constants. References to its objects stay valid.
inline LevelConstants& editable_constants(World& world) {
    if (world.constants.use_count() > 1) {
        world.constants = std::make_shared<LevelConstants>(*world.constants);
        world = World(std::move(world));
    }
    return const_cast<LevelConstants&>(*world.constants);
}

/// Caches are not updated, so use it only for settings, not for geometry.
inline Level& editable_level(World& world) {
    return const_cast<Level&>(world.level);
}

/// Calls `edit(Level&, Physics&, ScenarioSettings&)`.
void edit_constants(World& world, const auto& edit) {
    LevelConstants& constants = editable_constants(world);
    edit(editable_level(world), constants.physics, constants.settings);
}

}  // namespace talus::test

// Involuntary monster movement: gravity, knock-back, steep floors and moving floors.
#pragma once

#include "GameWorld/Monsters/MonsterTypes.h"

namespace talus {

/// Applies an unblocked walk. A grounded monster stays on the floor, unless that drops away at a step.
void move_monster(World& world, Monster& monster, const WalkResult& walk, FinePoint place);

/// Whether `apply_monster_physics` would do nothing, as is true of most monsters in most ticks.
inline bool is_resting_on_floor(const World& world, const Monster& monster) {
    const Polygon& polygon = world.level.polygons[monster.spot.polygon];
    const NavAgent& agent = nav_agent_of(world, monster.type);
    return monster.is_grounded && monster.fall == 0 && monster.knockback == FinePoint{} && !monster.is_sliding &&
           !agent.is_airborne && monster.spot.z == polygon.floor.surface.height_at(monster.spot.position) &&
           has_footing(world.level, polygon, monster.spot.position, agent);
}

/// One tick of falling, hovering, sliding and knock-back.
void apply_monster_physics(World& world, Monster& monster);

/// Keeps monsters, active or not, on moving floors. Call it after the floors have moved.
void carry_monsters(World& world);

}  // namespace talus

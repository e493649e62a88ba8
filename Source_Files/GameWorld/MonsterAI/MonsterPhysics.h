// What moves a monster whether it will or not: gravity, kicks, steep floors and moving ones.
#pragma once

#include "GameWorld/Monsters/MonsterTypes.h"

namespace talus {

/// Takes it along a stride that nothing hinders. A walker stays on the ground, unless that drops away at a step.
void move_monster(World& world, Monster& monster, const WalkResult& stride, FinePoint place);

/// Whether `apply_monster_physics` would leave it as it is, as it does most monsters in most ticks.
inline bool is_resting_on_floor(const World& world, const Monster& monster) {
    const Polygon& polygon = world.level.polygons[monster.spot.polygon];
    const NavAgent& agent = nav_agent_of(world, monster.type);
    return monster.is_grounded && monster.fall == 0 && monster.kick == FinePoint{} && !monster.is_sliding &&
           !agent.is_airborne && monster.spot.z == polygon.floor.surface.height_at(monster.spot.position) &&
           has_footing(world.level, polygon, monster.spot.position, agent);
}

/// Falls, hovers, slides and is thrown, for one tick.
void apply_monster_physics(World& world, Monster& monster);

/// Keeps those on moving floors on them, awake or not. Call it after the floors have moved.
void carry_monsters(World& world);

}  // namespace talus

// Monster behaviour. Think.cpp runs each monster, by calling the other files of this folder.
#pragma once

#include "GameWorld/Monsters/MonsterTypes.h"

namespace talus {

void advance_monsters(World& world);

// Attacks.cpp

/// Whether enough time has passed since the monster's last attack.
bool is_ready_to_attack(const World& world, const Monster& monster);
/// Starts an attack if the monster's target is in range and the shot is clear.
bool try_attack(World& world, Index monster);
void advance_attack(World& world, Index monster, const AnimationStep& step);

// PathPlanning.cpp

/// Plans a path to the monster's target or goal, away from a threat, or at random.
void plan_path(World& world, Index monster);
/// Called at the end of a path. The monster may lose its lock, or teleport out.
void finish_path(World& world, Index monster);

// PathFollowing.cpp

enum class FollowResult : std::uint8_t {
    moved,
    /// The monster is rightly standing still: at a door, at a ledge, or against its enemy.
    waiting,
    /// The path cannot be followed from here.
    blocked,
    arrived,
};
FollowResult follow_path(World& world, Index monster);

// MonsterPhysics.cpp: involuntary movement, by gravity, knock-back, steep floors and moving floors.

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

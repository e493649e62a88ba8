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

}  // namespace talus

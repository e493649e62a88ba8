// Platforms (doors and lifts): activation, movement and crushing.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// Damages an actor that blocks a moving surface. It is a parameter because Combat depends on this folder.
using CrushFunction = void (*)(World& world, const DamageDefinition& damage, Actor victim);

PlatformState start_platform(const Platform& platform);
void advance_platform(World& world, Index platform, CrushFunction crush);
/// Activates or deactivates a platform, which may be `none`. Returns whether its state changed.
bool switch_platform(World& world, Index platform, bool on);

bool is_usable_door(const World& world, Index platform);
/// Applies a player's action key to a door, which may need a key item.
void use_door(World& world, Index platform, Index player);

}  // namespace talus

// Takes a player's weapons through their phases.
#pragma once

#include "GameWorld/Player/Input.h"
#include "GameWorld/Weapons/Arsenal.h"

namespace talus {

void advance_weapons(World& world, const Input& input, Index player);

}  // namespace talus

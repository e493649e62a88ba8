#pragma once

#include <string>
#include <vector>

#include "Files/Physics.h"

namespace talus {

/// Marathon Infinity's, from data/physics.
Physics standard_physics();

/// What that table calls each type of monster.
const std::vector<std::string>& standard_monster_names();

/// The standard physics, with its leading records replaced by those of a file, which may hold any number of them.
Physics over_standard_physics(Physics leading);

}  // namespace talus

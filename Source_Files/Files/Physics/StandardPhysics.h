#pragma once

#include <string>
#include <vector>

#include "Files/Physics/Physics.h"

namespace talus {

struct PhysicsTable;

/// Marathon Infinity's, from data/physics.
const PhysicsTable& standard_physics_table();
Physics standard_physics();

/// What that table calls each type of monster.
const std::vector<std::string>& standard_monster_names();

/// The standard physics, with its leading records replaced by those of a file, which may hold any number of them.
Physics fill_from_standard_physics(Physics leading);
/// The same over another release's standard physics.
Physics fill_from_standard_physics(Physics leading, const Physics& standard);

}  // namespace talus

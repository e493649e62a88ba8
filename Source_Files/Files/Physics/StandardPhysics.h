// The built-in physics, which supplies whatever a scenario's file lacks.
#pragma once

#include <string>
#include <vector>

#include "Files/Physics/Physics.h"

namespace talus {

struct PhysicsTable;

/// Marathon Infinity's physics, compiled in from data/physics.
const PhysicsTable& standard_physics_table();
Physics standard_physics();

/// The standard table's name for each monster type.
const std::vector<std::string>& standard_monster_names();

/// Appends the standard records for the types that a physics file does not define.
Physics fill_from_standard_physics(Physics leading);
/// Takes the missing records from `standard`, such as an earlier release's.
Physics fill_from_standard_physics(Physics leading, const Physics& standard);

}  // namespace talus

// The statements about a level as a whole.
#pragma once

#include "plan/Plan.h"
#include "plan/Statement.h"

namespace talus::plan {

void read_version(Statement& statement);
/// Returns the texture of its sky.
ShapeId read_level(Statement& statement, Level& level);
void read_physics(Statement& statement, RuleChanges& rules);
/// Returns MML.
std::string read_fog(Statement& statement);
void read_acceptance(Statement& statement, Plan& plan);

}  // namespace talus::plan

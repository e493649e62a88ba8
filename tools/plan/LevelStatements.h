// The statements about a level as a whole.
#pragma once

#include "plan/Plan.h"
#include "plan/Statement.h"

namespace talus::plan {

struct FogPlan {
    /// RRGGBB
    unsigned colour = 0;
    double depth = 0;
    /// How much of the sky it hides.
    double over_sky = 0;
    bool is_under_media = false;
};

std::string fog_to_mml(const FogPlan& fog);

void read_version(Statement& statement);
/// Returns the texture of its sky.
ShapeId read_level(Statement& statement, Level& level);
void read_physics(Statement& statement, SlopeSettingChanges& rules);
FogPlan read_fog(Statement& statement);
void read_acceptance(Statement& statement, Plan& plan);

}  // namespace talus::plan

// Readers for the statements about a whole level: version, name, physics, fog and accepted findings.
#pragma once

#include "Core/Statement.h"
#include "plan/Plan.h"

namespace talus::plan {

struct FogPlan {
    /// 0xRRGGBB
    unsigned colour = 0;
    double depth = 0;
    /// The share of the sky that the fog hides.
    double over_sky = 0;
    bool is_under_media = false;
};

std::string fog_to_mml(const FogPlan& fog);

void read_version(Statement& line);
/// Returns the level's landscape texture.
ShapeId read_level(Statement& line, Level& level);
void read_physics(Statement& line, SlopeSettingChanges& rules);
FogPlan read_fog(Statement& line);
void read_acceptance(Statement& line, Plan& plan);

}  // namespace talus::plan

#pragma once

#include "MML/Slopes/Slopes.h"
#include "plan/Plan.h"

namespace talus::plan {

struct CompiledLevel {
    /// With its true surfaces, and their worst cases as its flat heights.
    Level level;
    std::vector<PolygonSlopes> slopes;
};

/// Throws InputError, naming the plan's file and line.
CompiledLevel compile(const Plan& plan, Warnings& warnings);

}  // namespace talus::plan

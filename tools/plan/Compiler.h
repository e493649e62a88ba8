// Compiles a parsed plan into a level and its slopes.
#pragma once

#include "MML/Slopes/Slopes.h"
#include "plan/Plan.h"

namespace talus::plan {

struct CompiledLevel {
    /// The level has its true surfaces, and their worst cases as flat heights.
    Level level;
    std::vector<PolygonSlopes> slopes;
};

/// Throws InputError, naming the plan's file and line.
CompiledLevel compile(const Plan& plan, Warnings& warnings);

}  // namespace talus::plan

// The terrain's heights.
#pragma once

#include <optional>
#include <vector>

#include "Core/Random.h"
#include "map/terrain/Mesh.h"
#include "map/terrain/Options.h"

namespace talus::terrain {

/// No ground is steeper. The player slides on a grade of more than 1.
constexpr double steepest_ground = 0.9;

struct Land {
    Mesh mesh;
    Field floor;
    /// Of a cave.
    std::optional<Field> roof;
    std::optional<double> water_level;
    /// By triangle.
    std::vector<Cover> covers;
};

Land shape_land(Mesh mesh, const Recipe& recipe, Random& random);

}  // namespace talus::terrain

// Gives the terrain's mesh its heights, water level and materials.
#pragma once

#include <optional>
#include <vector>

#include "Core/Random.h"
#include "MapEditing/Terrain/Mesh.h"
#include "MapEditing/Terrain/Options.h"

namespace talus::terrain {

/// The steepest grade of walkable ground. The player slides on a grade of more than 1.
constexpr double steepest_ground = 0.9;

struct Heightfield {
    Mesh mesh;
    QuadraticField floor;
    /// Empty unless the terrain is a cave.
    std::optional<QuadraticField> ceiling;
    std::optional<double> water_level;
    /// Indexed by triangle.
    std::vector<Material> materials;
};

Heightfield make_heightfield(Mesh mesh, const TerrainOptions& options, Random& random);

}  // namespace talus::terrain

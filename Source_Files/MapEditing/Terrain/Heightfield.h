// The stages of terrain generation: the mesh's footprint, its heights and materials, and the objects on it.
#pragma once

#include <optional>
#include <string>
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

/// Grows the ground from one triangle, across edges, until it and its rim have the requested number of polygons.
/// All the ground is therefore connected.
Mesh grow_footprint(const TerrainOptions& options, Random& random);

/// A start on dry and gentle ground, facing the widest view.
MapObject best_start(const Heightfield& heightfield, const Level& level);

/// Adds the theme's scenery to a level that has its start. Returns the MML that defines the scenery.
std::string scatter_scenery(const TerrainOptions& options, const Heightfield& heightfield, Random& random,
                            Level& level);

}  // namespace talus::terrain

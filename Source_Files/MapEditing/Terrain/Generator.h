// Generates a level of hills or caves from noise.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "MML/Slopes/Slopes.h"
#include "MapEditing/Terrain/Options.h"

namespace talus::terrain {

struct Terrain {
    /// The level has its true surfaces, and their worst cases as its flat heights.
    Level level;
    std::vector<PolygonSlopes> slopes;
    /// MML to embed in the map.
    std::vector<std::string> scripts;
};

/// `report` is given each stage's name as it begins.
Terrain generate(const TerrainOptions& options, const std::function<void(std::string_view)>& report);

}  // namespace talus::terrain

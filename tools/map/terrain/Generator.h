#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "MML/Slopes/Slopes.h"
#include "map/terrain/Options.h"

namespace talus::terrain {

struct Terrain {
    /// With its true surfaces, and their worst cases as its flat heights.
    Level level;
    std::vector<PolygonSlopes> slopes;
    /// MML for the map to carry.
    std::vector<std::string> scripts;
};

/// `report` hears of each stage as it begins.
Terrain generate(const Recipe& recipe, const std::function<void(std::string_view)>& report);

}  // namespace talus::terrain

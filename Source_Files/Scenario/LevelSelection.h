// Which levels of a map a command works on, and the limit on their work together.
#pragma once

#include <span>

#include "Scenario/Scenario.h"

namespace talus {

inline std::vector<int> chosen_levels(const MapFile& map, std::optional<int> level) {
    return level ? std::vector{*level} : map.level_numbers();
}

/// Throws LimitError if the levels together have many more surfaces than the map's size accounts for. Each level
/// has its own limit, but a few lines of slopes can come near that in every level.
void limit_total_surfaces(const Scenario& scenario, std::span<const int> numbers);

}  // namespace talus

#pragma once

#include "Scenario/Scenario.h"

namespace talus {

/// Lengths are in world units.
struct PathRequest {
    Index from = 0;
    Index to = 0;
    /// Instead of the level's own way.
    std::optional<bool> is_exact;
    double height = 0.8;
    double radius = 0.2;
    double step = 0.33;
    double grip = 1;
};

/// `talus-map path`: the monsters' own planner, in the level as it is at its start. Throws InputError.
std::string path_as_json(const Scenario& scenario, int level_number, const PathRequest& request,
                         Warnings& warnings);

}  // namespace talus

#pragma once

#include "Scenario/Scenario.h"

namespace talus {

/// `talus-map ray`: the projectiles' own sweep, in the level as it is at its start. Throws InputError.
std::string ray_as_json(const Scenario& scenario, int level_number, const WorldVertex& from, const WorldVertex& to,
                        std::optional<Index> polygon, Warnings& warnings);

}  // namespace talus

#pragma once

#include <string>
#include <vector>

#include "Core/Error.h"

namespace talus {

/// `talus-map build`: writes the map and the slopes file beside it, or neither. Throws InputError.
void build_map(const std::vector<std::string>& plan_paths, const std::string& map_path, Warnings& warnings);

}  // namespace talus

// Finds the polygon and the position that a command line asks for.
#pragma once

#include <optional>

#include "Core/Error.h"
#include "Map/Level.h"

namespace talus {

struct Location {
    Index polygon = none;
    FinePoint position;
};

/// Resolves `--at` and `--polygon`, at least one of which is given. A polygon alone means its centre. Throws
/// InputError, naming `map_path`, if the position is not in the level.
Location locate(const Level& level, std::optional<WorldPoint> at, std::optional<Index> polygon,
                const std::string& map_path, Warnings& warnings);

}  // namespace talus

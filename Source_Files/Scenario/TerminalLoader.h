// Loads a level's terminals from its map, or from Marathon 1's resource files.
#pragma once

#include <string>
#include <vector>

#include "Core/Error.h"
#include "Files/Map/MapFile.h"
#include "Platform/MacForks.h"

namespace talus {

/// Reads the level's `term` chunk, then higher-numbered terminals from `resource_files` in order. Damage is only a
/// warning, since the level is playable without terminals. Throws InputError for an unreadable file.
std::vector<Terminal> load_terminals(const MapFile& map, int level, const std::vector<std::string>& resource_files,
                                     Warnings& warnings, ForkSearch search = ForkSearch::everywhere);

}  // namespace talus

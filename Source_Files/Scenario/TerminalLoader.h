// Gathers a level's terminals from wherever its game keeps them.
#pragma once

#include <string>
#include <vector>

#include "Core/Error.h"
#include "Files/Map/MapFile.h"
#include "Platform/MacForks.h"

namespace talus {

/// Those of the level's `term` chunk. Numbers beyond it are looked for among the resources of `resource_files`, in
/// order, which is how Marathon 1 has them. Damage is a warning: the level can be walked without its terminals.
/// Throws InputError if a file cannot be read.
std::vector<Terminal> load_terminals(const MapFile& map, int level, const std::vector<std::string>& resource_files,
                                     Warnings& warnings, ForkSearch search = ForkSearch::everywhere);

}  // namespace talus

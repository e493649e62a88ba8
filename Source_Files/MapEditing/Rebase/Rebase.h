// Rebasing: rewrites the slopes that were written for one version of a map, so that they fit another.
#pragma once

#include <optional>
#include <string>

#include "MapEditing/Rebase/FileRebaser.h"
#include "Scenario/Scenario.h"

namespace talus {

struct RebaseRequest {
    ScenarioOptions old_map;
    /// The only level of the old map to rebase. By default, all are.
    std::optional<int> level;
    std::string new_map;
    /// Whether the result will replace the new map's side file, whose other levels may then need to be kept.
    bool in_place = false;
};

struct RebaseResult {
    Scenario old_scenario;
    /// The side file for the new map.
    Bytes slopes;
    /// What became of each level, as lines for the map maker.
    std::string report;
};

/// Reads both maps and writes nothing. Throws InputError.
RebaseResult rebase(RebaseRequest request, const ProgressCallback& show_progress, Warnings& warnings);

}  // namespace talus

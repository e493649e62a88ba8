// Checks a whole map, scenario or merge folder, and the files that it names.
#pragma once

#include "MapEditing/Findings/Finding.h"
#include "Scenario/Scenario.h"

namespace talus::check {

/// Checks a map with its scenario, or a scenario's folder. Bad input is reported, not thrown.
void check_scenario(const ScenarioOptions& options, std::optional<int> only_level, Report& report);

/// Whether a folder is laid out for Atque to merge: with subfolders such as `00 Arrival`, and no map of its own.
bool is_merge_folder(const std::string& path);

/// Checks each level as it will be once merged. `scenario_folder` is where the merged map will go, or is empty.
void check_merge_folder(const ScenarioOptions& options, const std::string& scenario_folder,
                        std::optional<int> only_level, Report& report);

}  // namespace talus::check

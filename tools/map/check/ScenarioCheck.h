// The two ways in which levels come to be checked.
#pragma once

#include "MapEditing/Findings/Finding.h"
#include "Scenario/Scenario.h"

namespace talus::check {

/// A map with the scenario that it is in, or a scenario's folder: every level, or only one. Bad input is reported,
/// not thrown.
void check_scenario(const ScenarioOptions& choice, std::optional<int> only_level, Report& report);

/// Whether it is laid out for the merging program Atque: with folders such as `00 Arrival`, and no map of its own.
bool is_merge_folder(const std::string& path);

/// Each level as it will be when it is merged. `scenario_folder` is where the merged map will go, or is empty.
void check_merge_folder(const ScenarioOptions& choice, const std::string& scenario_folder,
                        std::optional<int> only_level, Report& report);

}  // namespace talus::check

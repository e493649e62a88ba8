// Reads version 1 saved games and films, which name their scenario's files by absolute path and hold no copies.
#pragma once

#include "Game/Saves/Archive.h"
#include "Game/Saves/Film.h"

namespace talus {

// These throw what `reporting_damage` handles, and MissingScenario.
GameSummary summarise_version_1(const std::string& path, const StoredFileType& type);
GameState read_version_1_save(const std::string& path, const ScenarioSearch& search, Warnings& warnings);
Film read_version_1_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings);

}  // namespace talus

// The parts common to version 2 saved games and films: the manifest, the state and the levels. Reading throws what
// `reporting_damage` handles.
#pragma once

#include "Game/Saves/Archive.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/Resume.h"
#include "Game/Saves/SavedGame.h"

namespace talus {

/// The members common to saved games and films. `path` is where the archive will be written.
ZipMembers archive_members(const std::string& path, const StoredFileType& type, const GameState& game,
                           const std::map<int, SharedLevelData>& levels, const std::string& name,
                           std::int64_t ticks);

GameSummary summarise_stored_game(const std::string& path, const StoredFileType& type);

std::vector<int> level_numbers_in(const Json& stored);

/// An opened archive, with the result of the search for its scenario.
struct StoredGame {
    Archive archive;
    Json manifest;
    /// The archive's copy of the current level.
    LevelData level;
    LoadContext context;
    Json state;
    /// Whether the game was played with a `--shapes` file that was not found.
    bool lacks_shapes = false;
};

StoredGame open_stored_game(const std::string& path, const StoredFileType& type, const ScenarioSearch& search,
                            Warnings& warnings);

}  // namespace talus

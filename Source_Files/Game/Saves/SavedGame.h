// Saved games. docs/saves.md gives the format.
#pragma once

#include "Game/Saves/ScenarioSearch.h"

namespace talus {

/// What the menus show about a saved game or a film.
struct GameSummary {
    GameOrigin origin;
    /// Set only for version 1 files.
    std::string map_path;
    std::string name;
    int difficulty = 0;
    /// The time played in a saved game, or the length of a film.
    std::int64_t ticks = 0;
    std::int64_t unix_time = 0;
    /// Empty if the file has no thumbnail.
    Bytes thumbnail_png;
};

bool is_saved_game(const std::string& path);

// These three throw InputError.
GameSummary summarise_saved_game(const std::string& path);
/// Replaces the file atomically. An empty `name` stands for the level's name.
void save_game(const std::string& path, const GameState& game, const std::string& name = {},
               Bytes thumbnail_png = {});
/// Warns if the level has been edited. The result's `scenario` is null if that was not found.
GameState load_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings);

}  // namespace talus

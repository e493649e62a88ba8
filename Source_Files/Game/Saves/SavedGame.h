// Saved games. docs/saves.md gives the format.
#pragma once

#include "Core/Image.h"
#include "Game/Saves/ScenarioSearch.h"

namespace talus {

/// What a list of saved games or films shows of one.
struct GameSummary {
    GameOrigin origin;
    /// Only a file of version 1 has one.
    std::string map_path;
    std::string name;
    int difficulty = 0;
    /// How long the game had been played, or the film lasts.
    std::int64_t ticks = 0;
    /// When it was made.
    std::int64_t unix_time = 0;
    /// Null if it has none.
    std::shared_ptr<const Image> thumbnail;
};

struct SaveLabel {
    /// The level's, if this is empty.
    std::string name;
    /// A plan of what has been seen, if this is empty.
    Image thumbnail;
};

bool is_saved_game(const std::string& path);

// These throw InputError.
GameSummary summarise_saved_game(const std::string& path);
/// The file is replaced whole, or not at all.
void save_game(const std::string& path, const GameState& game, SaveLabel label = {});
/// Warns if the level has been edited since. `scenario` is null if the scenario was not found.
GameState load_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings);

}  // namespace talus

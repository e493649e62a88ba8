// Films: a saved game, and the input of every tick after it. docs/saves.md gives the format.
#pragma once

#include "Shell/Saves/SavedGame.h"

namespace talus {

struct Film {
    /// A saved game.
    Bytes start;
    std::vector<Input> inputs;
    /// The world's hash at the end of each whole second, to tell a replay that has gone astray.
    std::vector<std::uint64_t> hashes;
    /// That it was read from.
    std::string path;
};

/// From any moment of a game.
Film begin_film(const Game& game);
/// Call it after each tick, and before following an exit.
void record_tick(Film& film, const Input& input, const Game& game);
/// For a replay, at the same point, once `ticks_played` of the inputs have been used. Warns, once, if the game is
/// not as it was; and returns whether it is.
bool check_replay(const Film& film, Index ticks_played, const Game& game, Warnings& warnings);

bool is_film(const std::string& path);

// These throw InputError.
GameSummary summarise_film(const std::string& path);
/// The file is replaced whole, or not at all.
void save_film(const std::string& path, const Film& film);
Film load_film(const std::string& path);
/// Warns if the map or the slopes have changed since.
Game start_of(const Film& film, Warnings& warnings);

}  // namespace talus

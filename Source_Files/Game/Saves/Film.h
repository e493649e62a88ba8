// Films: a game's first state, its levels, and the input of every tick. docs/saves.md gives the format.
#pragma once

#include "Game/Saves/FilmInputs.h"
#include "Game/Saves/SavedGame.h"

namespace talus {

struct Film {
    /// In a film that was loaded, it knows where the later levels are.
    GameState start;
    FilmInputs play;
    /// Of a film that is being recorded: those that it has been in, by number.
    std::map<int, SharedLevelData> levels;
    /// That it was read from.
    std::string path;

    /// In ticks.
    Index length() const { return count_of(play.inputs); }
};

/// From any moment of a game.
Film begin_film(const GameState& game);
/// Call it after each tick, and before following an exit.
void record_tick(Film& film, const PlayerInput& input, const GameState& game);
/// Call it after following an exit.
void record_level(Film& film, const GameState& game);
/// For a replay, after each tick, once `ticks_played` of the inputs have been used. Warns if the game is not as it
/// was; and returns whether it is.
bool check_replay(const Film& film, Index ticks_played, const GameState& game, Warnings& warnings);

bool is_film(const std::string& path);

// These throw InputError.
GameSummary summarise_film(const std::string& path);
/// Of one that was recorded. The file is replaced whole, or not at all.
void save_film(const std::string& path, const Film& film);
/// `start.scenario` is null if the scenario was not found.
Film load_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings);

}  // namespace talus

// Films: a game's first state, its levels, and every player's input for every tick. docs/saves.md gives the format.
#pragma once

#include "Game/Saves/SavedGame.h"

namespace talus {

struct FilmInputs {
    /// Every player's input for the first tick, then for the second, and so on.
    std::vector<PlayerInput> inputs;
    /// A hash of the world at the end of each second, to detect a replay that is out of sync.
    std::vector<std::uint64_t> hashes;
};

/// Writes one player's inputs, run-length encoded. The first player's text also holds the hashes.
std::string format_film_inputs(const FilmInputs& film, Index player, Index player_count);
/// Reads one player's text. The limit on its length is shared among `player_count`. Throws FormatError.
FilmInputs parse_film_inputs(std::string_view text, Index player_count = 1);

struct Film {
    /// In a loaded film, `start.film_levels` supplies the later levels.
    GameState start;
    /// What was played from `start` on.
    FilmInputs play;
    /// While recording: the levels visited, by number.
    std::map<int, SharedLevelData> levels;
    /// The file that the film was loaded from.
    std::string path;

    Index player_count() const { return count_of(start.world.players); }
    /// The length in ticks.
    Index length() const { return count_of(play.inputs) / player_count(); }
    /// Every player's input for one tick, counted from 0.
    std::span<const PlayerInput> inputs_at(Index tick) const;
};

/// Starts a film at any moment of a game.
Film begin_film(const GameState& game);
/// Appends `game.last_inputs`. Call it after each tick, before following an exit.
void record_tick(Film& film, const GameState& game);
/// Adds the current level to the film. Call it after following an exit.
void record_level(Film& film, const GameState& game);
/// Returns whether a replay is in sync with the film after `ticks_played` ticks, and warns if it is not.
bool check_replay(const Film& film, Index ticks_played, const GameState& game, Warnings& warnings);

bool is_film(const std::string& path);

// These three throw InputError.
GameSummary summarise_film(const std::string& path);
/// Writes a recorded film, replacing the file atomically.
void save_film(const std::string& path, const Film& film);
/// `start.scenario` is null if the scenario was not found.
Film load_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings);

}  // namespace talus

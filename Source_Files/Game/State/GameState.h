// The state of a game as a copyable value, and the functions that start a game and move it to another level.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "Game/State/BundledScenario.h"
#include "Game/State/LevelData.h"
#include "GameWorld/Simulation.h"

namespace talus {

constexpr Index max_players = 8;

/// How a game starts: its files, its level and its players.
struct GameOptions {
    ScenarioOptions scenario;
    /// Defaults to the map's first level.
    std::optional<int> level;
    // These four override the first player's start.
    std::optional<WorldPoint> at;
    std::optional<Index> polygon;
    std::optional<double> facing_degrees;
    double pitch_degrees = 0;
    std::int64_t seed = 0;
    int difficulty = 2;
    bool without_monsters = false;
    Index player_count = 1;
    /// The player whom this machine shows, plays sound for and traces. The simulation never reads it.
    Index local_player = 0;
};

/// How a saved game or a film names its scenario.
struct ScenarioReference {
    std::string name;
    /// The map's checksum, as `talus-map info` prints it.
    std::uint32_t checksum = 0;
};

ScenarioReference reference_to(const Scenario& scenario);

/// Thrown when a saved game or a film needs a scenario that was not found. The window offers to browse for it.
class MissingScenario : public InputError {
public:
    MissingScenario(const std::string& place, std::string_view problem);
};

/// The levels stored in a film. Each is read when the game reaches it.
struct FilmLevels {
    std::vector<int> numbers;
    std::function<SharedLevelData(int number, Warnings&)> read;
};

/// A game at one moment: the current level's world, and what is needed to show it, save it and leave it.
struct GameState {
    World world;
    int level_number = 0;
    /// Every level number in the scenario's map.
    std::vector<int> level_numbers;
    /// Supplies art, sound and later levels. Null if a saved game or a film could not find its scenario.
    std::shared_ptr<const Scenario> scenario;
    ScenarioReference reference;
    /// All the MML that applies to the level, in order. Never null.
    std::shared_ptr<const std::vector<XmlDocument>> mml;
    /// For each polygon, whether it has been seen and so appears on the overhead map.
    std::vector<bool> mapped;
    GameOptions options;
    /// Every level visited so far, by number. A second visit reuses the data, so a film stores each level once.
    std::map<int, SharedLevelData> levels;
    FilmLevels film_levels;
    /// Each player's input for the last tick that `Game` ran. Not saved.
    std::vector<PlayerInput> last_inputs;

    const LevelData& data() const { return *levels.at(level_number); }
    const Player& local_player() const { return world.players[options.local_player]; }
};

/// Returns `options` with the given level, and without the overrides of the player's start.
GameOptions options_for_level(int level, GameOptions options);

// The functions that return a GameState throw InputError.

GameState load_game(const GameOptions& options, Warnings& warnings);
/// Starts a game in a scenario that was already opened with `options.scenario`.
GameState load_game(const std::shared_ptr<const Scenario>& scenario, const GameOptions& options,
                    Warnings& warnings);
/// Starts a game in a level that was already read. `scenario` may be null.
GameState start_game(const SharedLevelData& data, const std::shared_ptr<const Scenario>& scenario,
                     const GameOptions& options, Warnings& warnings);

/// Whether the exit just taken leads to a level. An exit that does not ends the game.
bool exit_leads_to_level(const GameState& game);
/// Whether that level would have to come from a scenario that was not found.
bool exit_needs_scenario(const GameState& game);
[[noreturn]] void throw_missing_level(const std::string& place, const GameState& game);
/// Starts the level that the exit leads to, keeping the clock and what the players carry.
GameState state_after_exit(const GameState& game, Warnings& warnings);
/// Starts the current level again, with what the players carried into it.
GameState restart_level(const GameState& game, Warnings& warnings);

}  // namespace talus

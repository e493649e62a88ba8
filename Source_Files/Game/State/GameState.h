#pragma once

#include <functional>
#include <map>
#include <memory>

#include "Files/Shapes/ShapeLibrary.h"
#include "Game/State/BundledScenario.h"
#include "Game/State/GameOptions.h"
#include "Game/State/LevelData.h"
#include "GameWorld/Simulation.h"
#include "Render/Materials/TextureLibrary.h"

namespace talus {

/// How a saved game or a film names its scenario.
struct ScenarioReference {
    std::string name;
    /// Of its map, as `talus-map info` prints it.
    std::uint32_t checksum = 0;
};

ScenarioReference reference_to(const Scenario& scenario);

/// A saved game or a film needs its scenario, and that was not found. The window offers to look for it.
class MissingScenario : public InputError {
public:
    MissingScenario(const std::string& place, std::string_view problem);
};

/// The levels in a film, each of which is read when the game reaches it.
struct FilmLevels {
    std::vector<int> numbers;
    std::function<SharedLevelData(int number, Warnings&)> read;
};

/// A level, loaded as the options ask and with its player in place.
struct GameState {
    World world;
    int level_number = 0;
    /// Those of the whole map.
    std::vector<int> level_numbers;
    bool has_slopes_applied = true;
    /// For the art, the sound and the levels to come. Null if that of a saved game or a film was not found.
    std::shared_ptr<const Scenario> scenario;
    ScenarioReference reference;
    /// All the MML that applies to the level, in order.
    std::shared_ptr<const std::vector<XmlDocument>> mml;
    /// By polygon: whether it has been seen, and so is on the overhead map.
    std::vector<bool> mapped;
    /// What it was loaded with; for a saved game or a film, what that was played with.
    GameOptions options;
    /// By number, every level that it has been in. Coming back to one uses the same data, so that a film needs only
    /// one copy of each.
    std::map<int, SharedLevelData> levels;
    FilmLevels film_levels;

    const LevelData& data() const { return *levels.at(level_number); }
};

/// The options for a level from its own start, without the place that the command line gave.
GameOptions options_for_level(int level, GameOptions options);

/// Throws InputError.
GameState load_game(const GameOptions& options, Warnings& warnings);
/// The same from a scenario that is already open, as `options` chose it.
GameState load_game(const std::shared_ptr<const Scenario>& opened, const GameOptions& options, Warnings& warnings);
/// The same from a level that has been read. `scenario` may be null.
GameState start_game(const SharedLevelData& data, const std::shared_ptr<const Scenario>& scenario,
                     const GameOptions& options, Warnings& warnings);

/// Whether the exit that was taken leads to a level. If not, the game has ended.
bool exit_leads_to_level(const GameState& game);
/// Whether a level would have to come from a scenario that was not found.
bool lacks_scenario_for(const GameState& game, int level);
[[noreturn]] void throw_missing_level(const std::string& place, const GameState& game, int level);
/// The game in the level that an exit led to, with the clock and all that the player carries. It takes the game's
/// own files and difficulty, whatever `options` has. Nothing if the game has ended. Throws InputError.
std::optional<GameState> follow_exit(GameOptions options, const GameState& game, Warnings& warnings);
/// The game's level from its start, with what the player carried into it. Throws InputError.
GameState restart_level(const GameState& game, Warnings& warnings);

/// Throws InputError.
TextureLibrary open_textures(const GameState& game);
ShapeLibrary open_shape_library(const GameState& game);

}  // namespace talus

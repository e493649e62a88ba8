#pragma once

#include <functional>
#include <map>
#include <memory>

#include "Files/ShapeLibrary.h"
#include "GameWorld/World.h"
#include "Render/Level/TextureLibrary.h"
#include "Shell/Bundle.h"
#include "Shell/LevelData.h"
#include "Shell/Options.h"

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
struct StoredLevels {
    std::vector<int> numbers;
    std::function<SharedLevel(int number, Warnings&)> read;
};

/// A level, loaded as the options ask and with its player in place.
struct Game {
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
    Options options;
    /// By number, every level that it has been in. Coming back to one uses the same data, so that a film needs only
    /// one copy of each.
    std::map<int, SharedLevel> levels;
    StoredLevels stored_levels;

    const LevelData& data() const { return *levels.at(level_number); }
};

/// The options for a level from its own start, without the place that the command line gave.
Options at_start_of(int level, Options options);

/// Throws InputError.
Game load_game(const Options& options, Warnings& warnings);
/// The same from a scenario that is already open, as `options` chose it.
Game load_game(const std::shared_ptr<const Scenario>& opened, const Options& options, Warnings& warnings);
/// The same from a level that has been read. `scenario` may be null.
Game start_game(const SharedLevel& data, const std::shared_ptr<const Scenario>& scenario, const Options& options,
                Warnings& warnings);

/// Whether the exit that was taken leads to a level. If not, the game has ended.
bool leads_to_a_level(const Game& game);
/// Whether a level would have to come from a scenario that was not found.
bool lacks_scenario_for(const Game& game, int level);
[[noreturn]] void refuse_missing_level(const std::string& place, const Game& game, int level);
/// The game in the level that an exit led to, with the clock and all that the player carries. It takes the game's
/// own files and difficulty, whatever `options` has. Nothing if the game has ended. Throws InputError.
std::optional<Game> follow_exit(Options options, const Game& game, Warnings& warnings);
/// The game's level from its start, with what the player carried into it. Throws InputError.
Game restart_level(const Game& game, Warnings& warnings);

/// Throws InputError.
TextureLibrary open_textures(const Game& game);
ShapeLibrary open_sprites(const Game& game);

}  // namespace talus

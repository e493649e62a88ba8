// Finds the scenario that a saved game or a film was played with, wherever it is now.
#pragma once

#include <functional>

#include "Game/Saves/RecentFiles.h"
#include "Game/State/GameState.h"

namespace talus {

/// Where to look, beyond what the file itself says.
struct ScenarioSearch {
    /// The user's --scenario, accepted whatever its name and checksum.
    std::string scenario;
    std::string shapes_file;
    std::string sounds_file;
    std::vector<RecentFile> recent;
};

/// The scenario and level that a saved game or a film names.
struct GameOrigin {
    ScenarioReference scenario;
    int level = 0;
    std::string level_name;
};

/// Whether `scenario` is the one named, even if it has been edited since.
bool matches_origin(const GameOrigin& origin, const Scenario& scenario);

struct FoundScenario {
    std::string path;
    /// Null if no scenario was found.
    std::shared_ptr<const Scenario> scenario;
    Warnings warnings;
    /// The stored game's level as the scenario has it now, if the search had to read it. It is kept, with the
    /// warnings from reading it, so that resuming need not read it again.
    SharedLevelData level;
    Warnings level_warnings;
};

struct ScenarioQuery {
    std::string file;
    GameOrigin origin;
    /// The scenario's paths according to the file. The first that has the level is taken.
    std::vector<std::string> places;
    /// Whether a candidate has the level unedited. Such a candidate is preferred to an edited one.
    std::function<bool(FoundScenario&)> is_unchanged;
};

/// Opens the best match with `options`, and sets `options.path`. Throws InputError if the scenario that the user
/// named cannot be opened or lacks the level.
FoundScenario find_scenario(const ScenarioQuery& query, const ScenarioSearch& search, ScenarioOptions& options,
                            Warnings& warnings);

/// The path from the folder of `file` to the scenario. Empty unless that folder is inside the scenario's, since
/// other paths would reveal this machine's folders.
std::string relative_path_to(const std::string& scenario, const std::string& file);
/// Resolves a result of `relative_path_to`. Any other path gives an empty result.
std::string follow_relative_path(const std::string& file, const std::string& relative_path);

bool has_map_file_name(const std::string& path);
/// The last component of the path, converted to UTF-8.
std::string utf8_file_name(const std::string& path);
/// Finds a Shapes or Sounds file by name, beside `file` or among the recent files. Returns empty if there is none.
std::string find_asset_file(const std::string& name, const std::string& file, const ScenarioSearch& search);

}  // namespace talus

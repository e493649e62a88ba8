// Finds the scenario that a saved game or a film was played with, wherever it is now.
#pragma once

#include <functional>

#include "Game/Saves/RecentFiles.h"
#include "Game/State/GameState.h"

namespace talus {

/// What this machine and its user can add to what the file says.
struct ScenarioSearch {
    /// Taken whatever its name and checksum.
    std::string scenario;
    std::string shapes_file;
    std::string sounds_file;
    std::vector<KnownFile> known;
};

/// With `--scenario`, `--shapes`, `--sounds` and the player's list.
ScenarioSearch search_for(const GameOptions& options);

/// What a stored game says of where it was played.
struct GameOrigin {
    ScenarioReference scenario;
    int level = 0;
    std::string level_name;
};

/// Whether it is that scenario, perhaps edited since.
bool is_origin_of(const GameOrigin& origin, const Scenario& scenario);

struct ScenarioQuery {
    /// The saved game or the film.
    std::string file;
    GameOrigin origin;
    /// Where the file says that the scenario is. The first of these that has the level is taken.
    std::vector<std::string> places;
    /// Whether a scenario has the level just as it was. One that does is taken before one that has been edited.
    std::function<bool(const Scenario&)> is_unchanged;
};

/// Opens the scenario as `choice` asks, and sets `choice.path`. Null if it is not found. Throws InputError if the
/// one that the user named cannot be opened or lacks the level.
std::shared_ptr<const Scenario> find_scenario(const ScenarioQuery& query, const ScenarioSearch& search,
                                              ScenarioOptions& choice, Warnings& warnings);

/// From the folder of `file` to the scenario, if that folder is inside the scenario's. Otherwise it is empty, since
/// it would tell of this machine's folders.
std::string relative_path_to(const std::string& scenario, const std::string& file);
/// Empty unless `relative_path` is one that the function above could give.
std::string follow_relative_path(const std::string& file, const std::string& relative_path);

bool is_named_as_a_map(const std::string& path);
/// A file's name without its folders, as UTF-8.
std::string stored_name_of(const std::string& path);
/// The Shapes or Sounds file of that name, beside `file` or among the known ones. Empty if there is none.
std::string find_art(const std::string& name, const std::string& file, const ScenarioSearch& search);

}  // namespace talus

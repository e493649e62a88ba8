// Writes a game's state as JSON, and restores it in a level that may have been edited since.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "Game/Saves/ScenarioSearch.h"

namespace talus {

/// Returns an object with the members `seed`, `mapped` and `state`.
nlohmann::json state_to_json(const GameState& game);

/// The scenario and options with which a saved game or a film is loaded.
struct LoadContext {
    FoundScenario found;
    GameOptions options;
    // What the file itself says about its scenario, for use when that was not found.
    ScenarioReference reference;
    std::vector<int> level_numbers;
};

/// Restores the state exactly. Throws FormatError if it does not fit the level.
GameState restore_game(const nlohmann::json& state, const SharedLevelData& level, const LoadContext& context,
                       Warnings& warnings);

/// A level as it was when a game was saved.
struct SavedLevel {
    int number = 0;
    std::uint32_t map_checksum = 0;
    std::uint32_t slopes_checksum = 0;
    /// Null for a version 1 file that was not played on a bundled scenario.
    SharedLevelData copy;
};

SavedLevel saved_level_of(LevelData copy);

/// Restores the state in `level`, warning if that has been edited. Throws InputError, naming `file`, if the state
/// no longer fits.
GameState resume_in_level(const std::string& file, const nlohmann::json& state, const SavedLevel& saved,
                          const SharedLevelData& level, const LoadContext& context, Warnings& warnings);
/// Restores the state in the scenario's current level if it fits, and otherwise in the saved copy, with a warning.
GameState resume_game(const std::string& file, const nlohmann::json& state, const SavedLevel& saved,
                      const LoadContext& context, Warnings& warnings);

/// Puts grounded objects back on the floor after the slopes have changed.
void snap_to_floors(World& world);

}  // namespace talus

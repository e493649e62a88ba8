// A game's state as JSON, and taking it up again in a level that may have been edited since.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "Game/State/GameState.h"

namespace talus {

/// Its `seed`, `mapped` and `state`.
nlohmann::json state_to_json(const GameState& game);

/// What a stored game is opened with.
struct GameSetting {
    /// Null if it was not found.
    std::shared_ptr<const Scenario> scenario;
    GameOptions options;
};

/// Exactly as it was. Throws FormatError if the state does not fit the level.
GameState restore_game(const nlohmann::json& state, const SharedLevelData& level, const GameSetting& setting,
                       Warnings& warnings);

/// A level as it was when a game was saved.
struct SavedLevel {
    int number = 0;
    std::uint32_t map_checksum = 0;
    std::uint32_t slopes_checksum = 0;
    /// Null for a file of version 1 that was not played on a bundled scenario.
    SharedLevelData copy;
};

SavedLevel saved_level_of(LevelData copy);

/// In `level`, with a warning if that has been edited since. Throws InputError, naming `file`, if the state no
/// longer fits it.
GameState resume_in(const std::string& file, const nlohmann::json& state, const SavedLevel& saved,
                    const SharedLevelData& level, const GameSetting& setting, Warnings& warnings);
/// In the scenario's level as it is now, if the state fits that, and otherwise in the saved copy, with a warning.
GameState resume_game(const std::string& file, const nlohmann::json& state, const SavedLevel& saved,
                      const GameSetting& setting, Warnings& warnings);

/// Puts everything that stood on a floor back onto it, for slopes that have changed.
void snap_to_floors(World& world);

}  // namespace talus

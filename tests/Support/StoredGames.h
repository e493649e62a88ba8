// Saving and loading for tests, and making files that Talus itself would not write.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "Game/Saves/Archive.h"
#include "Game/Saves/Film.h"

namespace talus::test {

/// After a save and a load, in a folder of their own. The scenario is named, as by `--scenario`.
GameState saved_and_loaded(const GameState& game, Warnings& warnings);
/// The same, but the scenario is not found, so the game has only what the file holds.
GameState saved_and_loaded_alone(const GameState& game, Warnings& warnings);

/// A file of version 1.
Bytes wrap_version_1(const StoredFileType& kind, std::string_view contents);

std::string member_of(const std::string& archive, const std::string& name);
/// The archive with one file replaced or added, and packed in the reverse order.
Bytes with_member(const std::string& archive, const std::string& name, std::string_view contents);

/// Plays a film to its end, through its exits, and calls `after_tick` with each tick's game.
void replay(const Film& film, Warnings& warnings, const std::function<void(const GameState&)>& after_tick);

}  // namespace talus::test

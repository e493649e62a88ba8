// Saving and loading for tests, and making files that Talus itself would not write.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "Game/Saves/Archive.h"
#include "Game/Saves/Film.h"

namespace talus::test {

/// Saves and loads a game in a scratch folder, naming its scenario as `--scenario` does.
GameState saved_and_loaded(const GameState& game, Warnings& warnings);
/// Saves and loads a game whose scenario cannot be found, so that it has only what the file holds.
GameState saved_and_loaded_alone(const GameState& game, Warnings& warnings);

/// Prefixes `contents` with a version 1 header.
Bytes wrap_version_1(const StoredFileType& type, std::string_view contents);

std::string member_of(const std::string& archive, const std::string& name);
/// Returns the archive with one member replaced or added, repacked in reverse order.
Bytes with_member(const std::string& archive, const std::string& name, std::string_view contents);

/// Plays a film to its end, through its exits, and calls `after_tick` with each tick's game.
void replay(const Film& film, Warnings& warnings, const std::function<void(const GameState&)>& after_tick);

}  // namespace talus::test

// Saved games. docs/saves.md gives the format. Every function but the first throws InputError.
#pragma once

#include "Shell/Game.h"

namespace talus {

/// What a list of saved games or films shows of one.
struct GameSummary {
    std::string map_path;
    std::string level_name;
    int difficulty = 0;
    std::int64_t ticks = 0;
    /// When it was made.
    std::int64_t unix_time = 0;
};

bool is_saved_game(const std::string& path);
/// Opens no other file.
GameSummary summarise_saved_game(const std::string& path);

/// The file is replaced whole, or not at all.
void save_game(const std::string& path, const Game& game);
/// Warns if the map or the slopes have changed since.
Game load_saved_game(const std::string& path, Warnings& warnings);

// The same for bytes. `file` is where they came from: it is named in messages, and a map that has moved is looked
// for beside it.
Bytes encode_game(const Game& game);
Game decode_game(const std::string& file, ByteView bytes, Rules rules, Warnings& warnings);
GameSummary summarise_game(const std::string& file, ByteView bytes);

}  // namespace talus

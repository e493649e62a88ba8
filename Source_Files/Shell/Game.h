#pragma once

#include "GameWorld/World.h"
#include "Render/TextureLibrary.h"
#include "Shell/Options.h"

namespace talus {

/// A level, loaded as the options ask and with its player in place.
struct Game {
    World world;
    int level_number = 0;
    std::optional<std::string> shapes_path;
    /// Those of the whole map.
    std::vector<int> level_numbers;
    bool has_slopes_applied = true;
};

/// Throws InputError.
Game load_game(const Options& options, Warnings& warnings);

/// The game in the level that an exit led to, with the player's vitals and the clock carried over. Nothing if the
/// map has no such level, which ends the game. Throws InputError.
std::optional<Game> follow_exit(Options options, const Game& game, Warnings& warnings);

/// Throws InputError.
TextureLibrary open_textures(const Game& game);

}  // namespace talus

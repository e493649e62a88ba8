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
};

/// Throws InputError.
Game load_game(const Options& options, Warnings& warnings);

/// Throws InputError.
TextureLibrary open_textures(const Game& game);

}  // namespace talus

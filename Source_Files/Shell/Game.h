#pragma once

#include <memory>

#include "Files/ShapeLibrary.h"
#include "GameWorld/World.h"
#include "Render/Level/TextureLibrary.h"
#include "Shell/Options.h"

namespace talus {

/// Where the bundled scenario's folder should be.
std::string place_of_bundle();
/// The same, but it throws InputError if that is missing.
std::string bundled_folder();

/// A level, loaded as the options ask and with its player in place.
struct Game {
    World world;
    int level_number = 0;
    std::optional<std::string> shapes_path;
    /// Those of the whole map.
    std::vector<int> level_numbers;
    bool has_slopes_applied = true;
    /// Where the level came from, for what the sound and the screen load later.
    std::shared_ptr<const Scenario> scenario;
    /// All the MML that applies to the level, in order.
    std::shared_ptr<const std::vector<XmlDocument>> mml;
    /// By polygon: whether it has been seen, and so is on the overhead map.
    std::vector<bool> mapped;
    /// What it was loaded with; for a saved game or a film, what that was played with.
    Options options;
};

/// The options for a level from its own start, without the place that the command line gave.
Options at_start_of(int level, Options options);

/// Throws InputError.
Game load_game(const Options& options, Warnings& warnings);
/// The same from a scenario that is already open, as `options` chose it.
Game load_game(const std::shared_ptr<const Scenario>& opened, const Options& options, Warnings& warnings);

/// The game in the level that an exit led to, with the clock and all that the player carries. It takes the game's
/// own files and difficulty, whatever `options` has. Nothing if the map has no such level, which ends the game.
/// Throws InputError.
std::optional<Game> follow_exit(Options options, const Game& game, Warnings& warnings);
/// The game's level from its start, with what the player carried into it. Throws InputError.
Game restart_level(const Game& game, Warnings& warnings);

/// Throws InputError.
TextureLibrary open_textures(const Game& game);
ShapeLibrary open_sprites(const Game& game);

}  // namespace talus

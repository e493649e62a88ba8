#include "Shell/Game.h"

#include <algorithm>

#include "Files/Disk.h"
#include "Render/Sprites/Marathon1StandIns.h"
#include "Scenario/Locate.h"
#include "Shell/Window.h"

namespace talus {
namespace {

ShapesFile open_shapes(const std::string& path) {
    return {path, read_forks(path)};
}

Start start_for(const Options& options, const Level& level, const std::string& map_path, Warnings& warnings) {
    Start start = default_start(level);
    if (options.at || options.polygon) {
        const Location location = locate(level, options.at, options.polygon, map_path, warnings);
        start = {.polygon = location.polygon, .position = location.position, .yaw = start.yaw};
    }
    if (options.facing_degrees) start.yaw = from_degrees(*options.facing_degrees);
    start.pitch = from_degrees(std::clamp(options.pitch_degrees, -90.0, 90.0));
    return start;
}

/// With the game's own files and rules, and from the level's own start.
Options for_level_of(const Game& game, int level, Options options) {
    options.scenario = game.options.scenario;
    options.seed = game.options.seed;
    options.difficulty = game.world.difficulty;
    options.without_monsters = !game.world.population.has_monsters;
    return at_start_of(level, std::move(options));
}

}  // namespace

std::string place_of_bundle() {
    return joined_path(program_folder(), "../share/talus");
}

std::string bundled_folder() {
    std::string folder = place_of_bundle();
    if (!is_folder(folder)) {
        throw InputError({folder}, "the bundled scenario is missing",
                         "Build it with `cmake --build --preset release`.");
    }
    return folder;
}

Options at_start_of(int level, Options options) {
    options.level = level;
    options.at.reset();
    options.polygon.reset();
    options.facing_degrees.reset();
    options.pitch_degrees = 0;
    return options;
}

Game load_game(const Options& options, Warnings& warnings) {
    ScenarioChoice choice = options.scenario;
    if (choice.path.empty()) choice.path = bundled_folder();
    return load_game(std::make_shared<const Scenario>(choice, warnings), options, warnings);
}

Game load_game(const std::shared_ptr<const Scenario>& opened, const Options& options, Warnings& warnings) {
    const Scenario& scenario = *opened;
    const int number = options.level.value_or(scenario.map().level_numbers().front());

    Game game{{scenario.level(number, warnings), scenario.physics(number), scenario.settings(number, warnings),
               static_cast<std::uint64_t>(options.seed), options.scenario.rules},
              number,
              scenario.shapes_path(),
              scenario.map().level_numbers(),
              !options.scenario.without_slopes,
              opened,
              std::make_shared<const std::vector<XmlDocument>>(scenario.mml(number, warnings))};
    game.options = options;
    game.mapped.resize(game.world.level.polygons.size());
    game.world.sequences = open_sprites(game).sequences();
    game.world.difficulty = options.difficulty;
    const Start start = start_for(options, game.world.level, scenario.map().path(), warnings);
    game.world.players.push_back(spawn_player(game.world, start));
    populate(game.world, !options.without_monsters);
    return game;
}

std::optional<Game> follow_exit(Options options, const Game& game, Warnings& warnings) {
    const int level = game.world.next_level.value_or(none);
    if (std::count(game.level_numbers.begin(), game.level_numbers.end(), level) == 0) return std::nullopt;
    const Player& traveller = game.world.players.front();
    Game next = load_game(for_level_of(game, level, std::move(options)), warnings);
    next.world.ticks = game.world.ticks;
    carry_over(next.world, traveller.luggage(), 0);
    next.world.players.front().teleport_ticks = traveller.teleport_ticks;
    return next;
}

Game restart_level(const Game& game, Warnings& warnings) {
    Game again = load_game(for_level_of(game, game.level_number, game.options), warnings);
    again.world.ticks = game.world.ticks - game.world.ticks_in_level;
    if (const std::optional<Luggage>& brought = game.world.players.front().brought)
        carry_over(again.world, *brought, 0);
    return again;
}

ShapeLibrary open_sprites(const Game& game) {
    std::vector<CollectionPatch> patches;
    std::int64_t pixels_left = most_pixels_in_use;
    for (const Patch& patch : game.scenario->shapes_patches(game.level_number)) {
        for (CollectionPatch& section : read_shapes_patch(patch.name, patch.bytes, pixels_left))
            patches.push_back(std::move(section));
    }
    ShapeLibrary library(
        game.shapes_path ? std::optional(open_shapes(*game.shapes_path)) : std::nullopt,
        [] { return open_shapes(joined_path(bundled_folder(), "Shapes.shpA")); }, std::move(patches));
    if (game.world.level.is_marathon_1)
        add_marathon_1_stand_ins(game.world.physics, game.world.settings.play, library);
    return library;
}

TextureLibrary open_textures(const Game& game) {
    return TextureLibrary(open_sprites(game));
}

}  // namespace talus

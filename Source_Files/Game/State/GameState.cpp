#include "Game/State/GameState.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Game/State/LevelShapes.h"
#include "Platform/Encoding.h"
#include "Scenario/Locate.h"

namespace talus {
namespace {

PlayerStart start_for(const GameOptions& options, const Level& level, const std::string& map_path,
                      Warnings& warnings) {
    PlayerStart start = default_start(level);
    if (options.at || options.polygon) {
        const Location location = locate(level, options.at, options.polygon, map_path, warnings);
        start = {.polygon = location.polygon, .position = location.position, .yaw = start.yaw};
    }
    if (options.facing_degrees) start.yaw = from_degrees(*options.facing_degrees);
    start.pitch = from_degrees(std::clamp(options.pitch_degrees, -90.0, 90.0));
    return start;
}

bool lists(const std::vector<int>& levels, int number) {
    return std::find(levels.begin(), levels.end(), number) != levels.end();
}

bool has_copy_of(const GameState& game, int level) {
    return game.levels.contains(level) || lists(game.film_levels.numbers, level);
}

/// Another level of the game, or the same one again, from its start.
GameState enter_level(const GameState& game, int number, GameOptions options, Warnings& warnings) {
    options.scenario = game.options.scenario;
    options.seed = game.options.seed;
    options.difficulty = game.world.difficulty;
    options.without_monsters = !game.world.population.has_monsters;
    options = options_for_level(number, std::move(options));
    if (lacks_scenario_for(game, number)) throw_missing_level(game.world.level.name, game, number);
    const auto copy = [&] {
        return game.levels.contains(number) ? game.levels.at(number) : game.film_levels.read(number, warnings);
    };
    GameState next = has_copy_of(game, number) ? start_game(copy(), game.scenario, options, warnings)
                                               : load_game(options, warnings);
    next.levels.insert(game.levels.begin(), game.levels.end());
    next.film_levels = game.film_levels;
    if (!next.scenario) {
        next.reference = game.reference;
        next.level_numbers = game.level_numbers;
    }
    return next;
}

}  // namespace

MissingScenario::MissingScenario(const std::string& place, std::string_view problem)
    : InputError({place}, problem,
                 "Say where it is now with --scenario, or put it beside the saved game or film.") {}

ScenarioReference reference_to(const Scenario& scenario) {
    // A folder's name may be in any encoding.
    return {decode_text(ByteView(scenario.name())), scenario.map().checksum()};
}

GameOptions options_for_level(int level, GameOptions options) {
    options.level = level;
    options.at.reset();
    options.polygon.reset();
    options.facing_degrees.reset();
    options.pitch_degrees = 0;
    return options;
}

GameState load_game(const GameOptions& options, Warnings& warnings) {
    ScenarioOptions choice = options.scenario;
    if (choice.path.empty()) choice.path = bundled_folder();
    return load_game(std::make_shared<const Scenario>(choice, warnings), options, warnings);
}

GameState load_game(const std::shared_ptr<const Scenario>& opened, const GameOptions& options, Warnings& warnings) {
    const int number = options.level.value_or(opened->map().level_numbers().front());
    return start_game(
        std::make_shared<const LevelData>(read_level_data(*opened, options.scenario, number, warnings)), opened,
        options, warnings);
}

GameState start_game(const SharedLevelData& data, const std::shared_ptr<const Scenario>& scenario,
                     const GameOptions& options, Warnings& warnings) {
    GameState game{
        .world{data->level, data->physics, data->settings, static_cast<std::uint64_t>(options.seed), data->rules},
        .level_number = data->number,
        .has_slopes_applied = !options.scenario.without_slopes,
        .mml = std::make_shared<const std::vector<XmlDocument>>(),
        .mapped = std::vector<bool>(data->level.polygons.size()),
        .options = options,
        .levels{{data->number, data}}};
    if (scenario && scenario->map().has_level(data->number)) {
        game.scenario = scenario;
        game.reference = reference_to(*scenario);
        game.level_numbers = scenario->map().level_numbers();
        game.mml = std::make_shared<const std::vector<XmlDocument>>(scenario->mml(data->number, warnings));
    }
    game.world.sequences = data->sequences;
    game.world.difficulty = options.difficulty;
    const PlayerStart start =
        start_for(options, game.world.level, scenario ? scenario->map().path() : "", warnings);
    game.world.players.push_back(spawn_player(game.world, start));
    populate(game.world, !options.without_monsters);
    return game;
}

bool exit_leads_to_level(const GameState& game) {
    const int level = game.world.next_level.value_or(none);
    return has_copy_of(game, level) || lists(game.level_numbers, level);
}

bool lacks_scenario_for(const GameState& game, int level) {
    return !game.scenario && game.options.scenario.path.empty() && !has_copy_of(game, level);
}

void throw_missing_level(const std::string& place, const GameState& game, int level) {
    throw MissingScenario(
        place, fmt::format("the exit leads to level {} of \"{}\", and that scenario was not found", level,
                           excerpt(game.reference.name)));
}

std::optional<GameState> follow_exit(GameOptions options, const GameState& game, Warnings& warnings) {
    if (!exit_leads_to_level(game)) return std::nullopt;
    const Player& traveller = game.world.players.front();
    GameState next = enter_level(game, game.world.next_level.value_or(none), std::move(options), warnings);
    next.world.ticks = game.world.ticks;
    restore_persistent_state(next.world, traveller.persistent_state(), 0);
    next.world.players.front().teleport_ticks = traveller.teleport_ticks;
    return next;
}

GameState restart_level(const GameState& game, Warnings& warnings) {
    GameState again = enter_level(game, game.level_number, game.options, warnings);
    again.world.ticks = game.world.ticks - game.world.ticks_in_level;
    if (const std::optional<PersistentPlayerState>& brought = game.world.players.front().brought)
        restore_persistent_state(again.world, *brought, 0);
    return again;
}

ShapeLibrary open_shape_library(const GameState& game) {
    return open_shape_library(game.scenario.get(), game.data());
}

TextureLibrary open_textures(const GameState& game) {
    return TextureLibrary(open_shape_library(game));
}

}  // namespace talus

#include "Game/State/GameState.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Core/Text.h"
#include "Platform/Encoding.h"
#include "Scenario/Locate.h"

namespace talus {
namespace {

PlayerStart first_player_start(const GameOptions& options, const Level& level, const std::string& map_path,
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

bool has_copy_of(const GameState& game, int level) {
    return game.levels.contains(level) || std::ranges::count(game.film_levels.numbers, level) > 0;
}

GameState start_level(const GameState& game, int number, Warnings& warnings) {
    GameOptions options = options_for_level(number, game.options);
    options.difficulty = game.world.difficulty;
    options.without_monsters = !game.world.population.has_monsters;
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
    // The name may come from a folder, which may be in any encoding.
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
    return load_game(open_scenario(options.scenario, warnings), options, warnings);
}

GameState load_game(const std::shared_ptr<const Scenario>& scenario, const GameOptions& options,
                    Warnings& warnings) {
    const int number = options.level.value_or(scenario->map().level_numbers().front());
    return start_game(share(read_level_data(*scenario, options.scenario, number, warnings)), scenario, options,
                      warnings);
}

GameState start_game(const SharedLevelData& data, const std::shared_ptr<const Scenario>& scenario,
                     const GameOptions& options, Warnings& warnings) {
    assert(0 <= options.local_player && options.local_player < options.player_count);
    assert(options.player_count <= max_players);
    GameState game{.world{data->level, data->physics, data->settings, static_cast<std::uint64_t>(options.seed),
                          data->rules, data->sequences},
                   .level_number = data->number,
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
    World& world = game.world;
    world.difficulty = options.difficulty;
    const PlayerStart first =
        first_player_start(options, world.level, scenario ? scenario->map().path() : "", warnings);
    for (Index i = 0; i < options.player_count; ++i)
        world.players.push_back(spawn_player(world, i == 0 ? first : default_start(world.level, i)));
    populate(world, !options.without_monsters);
    return game;
}

bool exit_leads_to_level(const GameState& game) {
    const int level = game.world.next_level.value_or(none);
    return has_copy_of(game, level) || std::ranges::count(game.level_numbers, level) > 0;
}

bool exit_needs_scenario(const GameState& game) {
    return !game.scenario && game.options.scenario.path.empty() && exit_leads_to_level(game) &&
           !has_copy_of(game, *game.world.next_level);
}

void throw_missing_level(const std::string& place, const GameState& game) {
    throw MissingScenario(place,
                          fmt::format("the exit leads to level {} of \"{}\", and that scenario was not found",
                                      *game.world.next_level, excerpt(game.reference.name)));
}

GameState state_after_exit(const GameState& game, Warnings& warnings) {
    assert(exit_leads_to_level(game));
    if (exit_needs_scenario(game)) throw_missing_level(game.world.level.name, game);
    GameState next = start_level(game, *game.world.next_level, warnings);
    next.world.ticks = game.world.ticks;
    for (Index i = 0; i < count_of(game.world.players); ++i) {
        const Player& player = game.world.players[i];
        // A player who was dead when another took the exit starts the next level afresh.
        if (!player.is_alive() && game.options.player_count > 1) continue;
        restore_persistent_state(next.world, player.persistent_state(), i);
        next.world.players[i].teleport_ticks = player.teleport_ticks;
    }
    return next;
}

GameState restart_level(const GameState& game, Warnings& warnings) {
    GameState again = start_level(game, game.level_number, warnings);
    again.world.ticks = game.world.ticks - game.world.ticks_in_level;
    for (Index i = 0; i < count_of(game.world.players); ++i) {
        if (const auto& brought = game.world.players[i].brought) restore_persistent_state(again.world, *brought, i);
    }
    return again;
}

}  // namespace talus

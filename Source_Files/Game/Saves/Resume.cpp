#include "Game/Saves/Resume.h"

#include <algorithm>
#include <cassert>

#include "Game/Saves/Json.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/ItemSettling.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

/// Clears a loaded game's references to control panels and monsters that do not exist.
void clear_dangling_references(World& world) {
    const auto is_of_class = [&](Index side, ControlPanelClass first, ControlPanelClass last) {
        if (std::ranges::none_of(world.panels, [side](const ControlPanel& p) { return p.side == side; }))
            return false;
        const ControlPanelClass found = world.settings.panels[world.level.sides[side].panel_type].panel_class;
        return found >= first && found <= last;
    };
    for (Player& player : world.players) {
        if (!is_of_class(player.recharging_side, ControlPanelClass::oxygen, ControlPanelClass::triple_shield))
            player.recharging_side = none;
        if (player.reading.is_open() &&
            !is_of_class(player.reading.side, ControlPanelClass::terminal, ControlPanelClass::terminal))
            player.reading = {};
    }
    for (Monster& monster : world.monsters) {
        if (monster.target.is_monster() && !world.monsters[monster.target.index].exists()) unlock(monster);
    }
}

/// An edit can keep every count the same and still move a wall or a ceiling through a body.
void require_room_for_bodies(const World& world) {
    constexpr Units rounding = 4;
    const auto is_inside = [&](const Spot& spot) {
        const Outline corners = world.level.polygons[spot.polygon].corners;
        const Point place = to_units(spot.position);
        return contains(corners, place) || is_near_an_edge(place, corners, rounding);
    };
    for (const Player& player : world.players) {
        const Fine headroom = world.level.polygons[player.polygon].headroom_at(player.position);
        if (!is_inside(player.spot()) || (player.is_alive() && headroom < world.physics.walking.height))
            throw FormatError("there is no room for the player");
    }
    for (const Monster& monster : world.monsters) {
        if (monster.exists() && !is_inside(monster.spot)) throw FormatError("a monster would be inside a wall");
    }
}

}  // namespace

Json state_to_json(const GameState& game) {
    std::string mapped;
    for (const bool is_mapped : game.mapped) mapped += is_mapped ? '1' : '0';
    Json world = write_fields([&](StateVisitor& writer) { visit_state(game.world, writer); });
    return {{"seed", game.options.seed}, {"mapped", mapped}, {"state", std::move(world)}};
}

GameState restore_game(const Json& state, const SharedLevelData& level, const LoadContext& context,
                       Warnings& warnings) {
    GameOptions options = context.options;
    options.level = level->number;
    options.seed = integer_in(state.at("seed"));
    GameState game = start_game(level, context.found.scenario, options, warnings);
    if (!game.scenario) {
        game.reference = context.reference;
        game.level_numbers = context.level_numbers;
    }
    read_fields(state.at("state"), [&](StateVisitor& reader) { restore_state(game.world, reader); });
    clear_dangling_references(game.world);
    game.options.difficulty = game.world.difficulty;
    game.options.without_monsters = !game.world.population.has_monsters;

    const auto& mapped = state.at("mapped").get_ref<const std::string&>();
    for (Index i = 0; i < std::min(count_of(mapped), count_of(game.mapped)); ++i) game.mapped[i] = mapped[i] == '1';
    return game;
}

SavedLevel saved_level_of(LevelData copy) {
    // Old rules are only for replaying films. A saved game continues under the current ones.
    copy.rules = marathon_rules;
    return {copy.number, copy.checksum, checksum_of_slopes(copy.level), share(std::move(copy))};
}

GameState resume_in_level(const std::string& file, const Json& state, const SavedLevel& saved,
                          const SharedLevelData& level, const LoadContext& context, Warnings& warnings) {
    const bool has_new_map = level->checksum != saved.map_checksum;
    const bool has_new_slopes = checksum_of_slopes(level->level) != saved.slopes_checksum;
    const std::string changed =
        has_new_map && context.found.scenario ? context.found.scenario->map().path() : "the scenario";
    try {
        GameState game = restore_game(state, level, context, warnings);
        if (!has_new_map && !has_new_slopes) return game;
        // With no stored copy to fall back on, a stuck body is better than a lost game.
        if (saved.copy) require_room_for_bodies(game.world);
        if (has_new_map)
            warnings.add({file}, fmt::format("{} has changed since this was saved, so play may differ", changed));
        if (has_new_slopes)
            warnings.add({file}, "the level's slopes have changed since this was saved, so play may differ");
        snap_to_floors(game.world);
        return game;
    } catch (const FormatError& error) {
        throw InputError({file},
                         fmt::format("{} has changed too much since this was saved: {}", changed, error.what()),
                         "Put back the files that it was played with, or start the level again.");
    }
}

GameState resume_game(const std::string& file, const Json& state, const SavedLevel& saved,
                      const LoadContext& context, Warnings& warnings) {
    const FoundScenario& found = context.found;
    assert(found.scenario || saved.copy);
    if (!found.scenario) return restore_game(state, saved.copy, context, warnings);
    try {
        for (const Diagnostic& problem : found.level_warnings.problems()) warnings.add(problem.place, problem.text);
        const SharedLevelData level =
            found.level ? found.level
                        : share(read_level_data(*found.scenario, context.options.scenario, saved.number, warnings));
        return resume_in_level(file, state, saved, level, context, warnings);
    } catch (const InputError& error) {
        if (!saved.copy) throw;
        GameState game = restore_game(state, saved.copy, context, warnings);
        warnings.add(error.problem().place,
                     error.problem().text + "; so the game goes on in its own copy of the level");
        return game;
    }
}

void snap_to_floors(World& world) {
    const auto put_down = [&](GameObject& thing) {
        if (thing.type != none && (thing.is_grounded || thing.spot.z < floor_under(world.level, thing.spot)))
            thing.spot.z = floor_under(world.level, thing.spot);
    };
    for (Monster& monster : world.monsters) {
        put_down(monster);
        monster.route.clear();
    }
    for (Scenery& scenery : world.scenery) put_down(scenery);
    for (Corpse& corpse : world.corpses) put_down(corpse);
    for (Item& item : world.items) {
        put_down(item);
        if (item.is_loose) settle(world, item);
    }
    for (Player& player : world.players)
        place_player(
            world,
            {.polygon = player.polygon, .position = player.position, .yaw = player.yaw, .pitch = player.pitch},
            player);
}

}  // namespace talus

#include "Editor/Session/TestGame.h"

#include <utility>

#include "Map/FlatHeights.h"

namespace talus::editor {
namespace {

/// Returns how far its flat height has moved.
Units level_off(FloorOrCeiling& cap, Units height) {
    const Units change = height - cap.nominal_height();
    cap.flat_height += change;
    cap.surface = Surface(height);
    cap.is_shaped = cap.is_animated = false;
    return change;
}

}  // namespace

Level flat_version_of(Level level) {
    std::vector<FlatHeights> changes;
    changes.reserve(level.polygons.size());
    for (Polygon& polygon : level.polygons) {
        FlatHeights heights{polygon.floor.nominal_height(), polygon.ceiling.nominal_height()};
        if (polygon.floor.is_shaped || polygon.ceiling.is_shaped) heights = flat_heights_of(polygon);
        changes.push_back({level_off(polygon.floor, heights.floor), level_off(polygon.ceiling, heights.ceiling)});
        polygon.media_surface = {};
        polygon.friction.reset();
    }
    for (Platform& platform : level.platforms) {
        const FlatHeights& change = changes[platform.polygon];
        platform.floor = {platform.floor.low + change.floor, platform.floor.high + change.floor};
        platform.ceiling = {platform.ceiling.low + change.ceiling, platform.ceiling.high + change.ceiling};
    }
    level.motions.clear();
    level.slope_settings = {};
    for (Index line = 0; line < count_of(level.lines); ++line) update_line_solidity(level, line);
    return level;
}

GameState game_in(Level level, const GameState& blank, const PlayerStart& start, bool has_monsters) {
    GameState game = blank;
    game.world = World(std::move(level), blank.world.physics, blank.world.settings,
                       static_cast<std::uint64_t>(blank.options.seed));
    game.world.sequences = blank.world.sequences;
    game.world.difficulty = blank.world.difficulty;
    game.world.players.push_back(spawn_player(game.world, start));
    populate(game.world, has_monsters);
    return game;
}

}  // namespace talus::editor

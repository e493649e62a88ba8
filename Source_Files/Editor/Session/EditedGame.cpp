#include "Editor/Session/EditedGame.h"

#include <utility>

namespace talus::editor {

GameState game_in(Level level, const GameState& base, const PlayerStart& start, bool has_monsters) {
    GameState game = base;
    game.world = World(std::move(level), base.world.physics, base.world.settings,
                       static_cast<std::uint64_t>(base.options.seed), marathon_rules, base.world.sequences);
    game.world.difficulty = base.world.difficulty;
    game.world.players.push_back(spawn_player(game.world, start));
    populate(game.world, has_monsters);
    return game;
}

}  // namespace talus::editor

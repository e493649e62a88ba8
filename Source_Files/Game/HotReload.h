// Going on with a game, or a view, in a level whose files have changed.
#pragma once

#include <string>
#include <vector>

#include "Game/State/GameState.h"

namespace talus {

/// The map, and the slopes files that go with it.
std::vector<std::string> hot_reload_paths(const Scenario& scenario);

/// For each polygon of `before`, the one with the same corners in `after`, or `none`. An editor may have renumbered
/// them, and moved the whole level.
std::vector<Index> matching_polygons(const Level& before, const Level& after);

/// The place in `after` that is most like a place in `before`, at the same height above the floor.
Spot matching_spot(const Level& before, const Spot& spot, const Level& after);

/// `fresh`, which is the same level as newly loaded, with the player where `old` has got to. If only the slopes
/// differ, everything else goes on too. Otherwise the level starts again round the player, who keeps what is
/// carried.
GameState transfer_progress(const GameState& old, GameState fresh);

/// The same, from the files as they are now. Throws InputError.
GameState reload_level(const GameState& old, bool without_slopes, Warnings& warnings);

}  // namespace talus

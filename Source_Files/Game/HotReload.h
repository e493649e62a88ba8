// Hot reloading: carries a game, or a position, into a level whose files have changed.
#pragma once

#include <string>
#include <vector>

#include "Game/State/GameState.h"

namespace talus {

/// The paths of the map and its slopes files.
std::vector<std::string> hot_reload_paths(const Scenario& scenario);

/// For each polygon of `before`, the one with the same corners in `after`, or `none`. Allows for renumbering, and
/// for the whole level having moved.
std::vector<Index> matching_polygons(const Level& before, const Level& after);

/// The spot in `after` that best matches one in `before`, at the same height above the floor.
Spot matching_spot(const Level& before, const Spot& spot, const Level& after);

/// Moves the progress of `old` into `fresh`, a newly loaded copy of its level. If only the slopes differ, the whole
/// state is kept. Otherwise the level restarts, and the players keep their positions and inventories.
GameState transfer_progress(const GameState& old, GameState fresh);

/// Loads the level from disk again and transfers the progress to it. Throws InputError.
GameState reload_level(const GameState& old, bool without_slopes, Warnings& warnings);

}  // namespace talus

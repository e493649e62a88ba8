// Paging and scrolling a terminal that a player is reading.
#pragma once

#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/World/World.h"

namespace talus {

/// Opens a panel's terminal at the section for the mission's state. Raises `panel_refused` if there is none.
void open_terminal(World& world, Index player, Index side, TerminalState& reading);
/// Runs one tick of an open terminal. Keys held when it opened count only when pressed again. A teleport page
/// closes it and sets the player's `teleport_to`.
void advance_terminal(World& world, const PlayerInput& input, Index player, TerminalState& reading);
/// Skips the remaining pages and their effects. Does nothing if no terminal is open.
void close_terminal(World& world, Index player, TerminalState& reading);

}  // namespace talus

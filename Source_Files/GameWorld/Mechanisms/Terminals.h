// A player at a terminal: which page is up, and what the keys and the clock do to it.
#pragma once

#include <cstdint>

#include "Core/Units.h"

namespace talus {

struct PlayerInput;
struct World;

struct TerminalState {
    /// Of the level's; `none` when the player is not reading.
    Index terminal = none;
    /// The panel through which it was opened.
    Index side = none;
    Index page = none;
    /// The line at the top of the screen.
    int first_line = 0;
    int ticks_on_page = 0;
    /// Last tick's keys.
    std::uint32_t held = 0;
    /// How long a scrolling key has been down since it was pressed here.
    int ticks_scrolling = 0;

    bool is_open() const { return terminal != none; }
};

/// Opens the terminal that a panel names, at the section for the state of the mission. If the level has no such
/// terminal, or it has nothing to show, the panel refuses.
void open_terminal(World& world, Index player, Index side, TerminalState& reading);

/// One tick of an open terminal. Keys that were down when it opened count only once they are pressed afresh. A
/// teleport closes it and sets the player's `teleport_to`.
void advance_terminal(World& world, const PlayerInput& input, Index player, TerminalState& reading);

/// Skips whatever was still to come. Does nothing if none is open.
void close_terminal(World& world, Index player, TerminalState& reading);

}  // namespace talus

// Switches, rechargers, pattern buffers and terminals.
#pragma once

#include "Core/Units.h"

namespace talus {

struct Player;
struct World;

/// A side that was a panel when the level started.
struct ControlPanel {
    Index side = none;
    Index polygon = none;
};

/// Finds the panels, sets each switch to the state of what it controls, and gives each the picture for its state.
void start_panels(World& world);

/// Whether it still is one.
bool is_control_panel(const World& world, Index side);

/// For the action key. Returns false if the panel will not answer that.
bool use_panel(World& world, Index side, Player& player);

/// For a projectile that works switches. The side need not be a panel.
void shoot_panel(World& world, Index side);
/// Feeds the players who stand at rechargers.
void advance_rechargers(World& world);

}  // namespace talus

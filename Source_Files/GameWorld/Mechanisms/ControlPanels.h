// Control panels: switches, rechargers, pattern buffers and terminals.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

std::vector<ControlPanel> find_panels(const Level& level, const ScenarioSettings& settings);
/// Sets each panel's state and texture from the light or platform that it controls.
void start_panels(World& world);
/// False for an ordinary side, and for a single-use panel that has been used.
bool is_control_panel(const World& world, Index side);

/// Applies a player's action key to a panel. Returns false if the panel refuses.
bool use_panel(World& world, Index side, Player& player);
/// Toggles a switch that a projectile hit. The side need not be a panel.
void shoot_panel(World& world, Index side, Handle<Projectile> projectile = {});

void stop_recharging(World& world, Player& player);
void advance_rechargers(World& world);

}  // namespace talus

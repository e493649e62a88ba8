// Control panels (switches, rechargers, pattern buffers and terminals), and the lights and tags that they switch.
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

/// `light` may be out of range. Both return whether anything responded.
bool switch_light(World& world, Index light, bool on);
bool switch_tag(World& world, int tag, bool on);

/// Whether any switch for the tag is on.
bool is_tag_switched_on(const World& world, int tag);

/// Sets a panel's on/off flag and its texture.
void set_panel_state(World& world, Index side, bool on);
/// Calls `set_panel_state` for every switch of a class that controls `target`.
void sync_switches(World& world, ControlPanelClass panel_class, int target, bool on);

}  // namespace talus

// Switches lights and tags, and keeps the control panels for them in step.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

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

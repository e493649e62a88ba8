// Turning lights and tags on and off, and keeping the switches that control them in step.
#pragma once

#include "MML/Settings/ScenarioSettings.h"

namespace talus {

struct World;

/// `light` may be any number. These return whether anything obeyed.
bool switch_light(World& world, Index light, bool on);
bool switch_tag(World& world, int tag, bool on);

/// Whether a switch for the tag stands at "on".
bool is_tag_switched_on(const World& world, int tag);

/// Sets a panel's state, and its picture.
void set_panel_state(World& world, Index side, bool on);
/// The same for every switch of a class that controls `target`.
void sync_switches(World& world, ControlPanelClass panel_class, int target, bool on);

}  // namespace talus

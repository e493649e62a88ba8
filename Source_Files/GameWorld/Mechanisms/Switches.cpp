#include "GameWorld/Mechanisms/Switches.h"

#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Lights.h"
#include "GameWorld/Mechanisms/Motions.h"
#include "GameWorld/World/LevelChange.h"
#include "GameWorld/World/TickHooks.h"

namespace talus {
namespace {

bool controls(const World& world, Index side, ControlPanelClass panel_class, int target) {
    const Side& panel = world.level.sides[side];
    return is_control_panel(world, side) && world.settings.panels[panel.panel_type].panel_class == panel_class &&
           panel.panel_parameter == target;
}

}  // namespace

bool switch_light(World& world, Index light, bool on) {
    if (!is_index_of(light, world.lights) ||
        !set_light_on(world.level.lights[light], world.lights[light], on, world.random))
        return false;
    sync_switches(world, ControlPanelClass::light_switch, light, on);
    if (world.hooks != nullptr) world.hooks->light_switched(world, light);
    return true;
}

bool switch_tag(World& world, int tag, bool on) {
    if (tag == 0) return false;
    bool responded = switch_motions(world, tag, on);
    for (Index i = 0; i < count_of(world.lights); ++i) {
        if (world.level.lights[i].tag == tag && switch_light(world, i, on)) responded = true;
    }
    for (Index i = 0; i < count_of(world.platforms); ++i) {
        if (world.level.platforms[i].tag != tag) continue;
        switch_platform(world, i, on);
        // A platform already in that state counts, or a door that stops by itself would jam its switch on.
        if (world.platforms[i].is_active == on) responded = true;
    }
    return responded;
}

bool is_tag_switched_on(const World& world, int tag) {
    return std::ranges::any_of(world.panels, [&](const ControlPanel& panel) {
        return controls(world, panel.side, ControlPanelClass::tag_switch, tag) &&
               (world.level.sides[panel.side].flags & Side::switch_is_on) != 0;
    });
}

void set_panel_state(World& world, Index side, bool on) {
    const int flags = (world.level.sides[side].flags & ~Side::switch_is_on) | (on ? Side::switch_is_on : 0);
    change_level(world, SetPanelFlags{side, static_cast<std::uint16_t>(flags)});
}

void sync_switches(World& world, ControlPanelClass panel_class, int target, bool on) {
    for (const ControlPanel& panel : world.panels) {
        if (controls(world, panel.side, panel_class, target)) set_panel_state(world, panel.side, on);
    }
}

}  // namespace talus

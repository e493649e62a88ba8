#include "GameWorld/Mechanisms/Switches.h"

#include <algorithm>

#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Simulation.h"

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
    return true;
}

bool switch_tag(World& world, int tag, bool on) {
    if (tag == 0) return false;
    bool obeyed = switch_motions(world, tag, on);
    for (Index i = 0; i < count_of(world.lights); ++i) {
        if (world.level.lights[i].tag == tag && switch_light(world, i, on)) obeyed = true;
    }
    for (Index i = 0; i < count_of(world.platforms); ++i) {
        if (world.level.platforms[i].tag != tag) continue;
        switch_platform(world, i, on);
        // One that was that way already counts, or a door that stops by itself would jam its switch at "on".
        if (world.platforms[i].is_active == on) obeyed = true;
    }
    return obeyed;
}

bool is_tag_switched_on(const World& world, int tag) {
    return std::any_of(world.panels.begin(), world.panels.end(), [&](const ControlPanel& panel) {
        return controls(world, panel.side, ControlPanelClass::tag_switch, tag) &&
               (world.level.sides[panel.side].flags & Side::switch_is_on) != 0;
    });
}

void set_panel_state(World& world, Index side, bool on) {
    Side& panel = world.level.sides[side];
    const ControlPanelType& type = world.settings.panels[panel.panel_type];
    panel.flags = static_cast<std::uint16_t>((panel.flags & ~Side::switch_is_on) | (on ? Side::switch_is_on : 0));
    panel.primary.texture = ShapeId::of(type.collection, on ? type.on_frame : type.off_frame);
}

void sync_switches(World& world, ControlPanelClass panel_class, int target, bool on) {
    for (const ControlPanel& panel : world.panels) {
        if (controls(world, panel.side, panel_class, target)) set_panel_state(world, panel.side, on);
    }
}

}  // namespace talus

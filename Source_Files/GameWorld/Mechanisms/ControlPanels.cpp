#include "GameWorld/Mechanisms/ControlPanels.h"

#include <algorithm>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/Switches.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

constexpr int oxygen_per_tick = 30;
constexpr int ticks_between_saves = 2 * ticks_per_second;

ControlPanelClass class_of(const World& world, Index side) {
    return world.settings.panels[world.level.sides[side].panel_type].panel_class;
}

bool is_recharger(ControlPanelClass panel_class) {
    return panel_class <= ControlPanelClass::triple_shield;
}

bool is_on(const World& world, Index side) {
    const Index target = world.level.sides[side].panel_parameter;
    const Index platform = platform_in(world.level, target);
    switch (class_of(world, side)) {
        case ControlPanelClass::light_switch:
            return is_index_of(target, world.lights) && world.lights[target].is_on();
        case ControlPanelClass::platform_switch: return platform != none && world.platforms[platform].is_active;
        case ControlPanelClass::tag_switch: return (world.level.sides[side].flags & Side::switch_is_on) != 0;
        default: return false;
    }
}

bool is_lit(const World& world, const Side& side) {
    const Fixed light = intensity_of(world.lights, side.primary.light);
    return ((side.flags & Side::needs_bright_light) == 0 || light > 3 * fixed_one / 4) &&
           ((side.flags & Side::needs_half_light) == 0 || light > fixed_one / 2);
}

void report(World& world, EventKind kind, Index side, Index player = none) {
    const auto panel = std::find_if(world.panels.begin(), world.panels.end(),
                                    [side](const ControlPanel& p) { return p.side == side; });
    if (panel == world.panels.end()) return;
    const Polygon& polygon = world.level.polygons[panel->polygon];
    const auto edge =
        std::find_if(polygon.edges.begin(), polygon.edges.end(), [side](const Edge& e) { return e.side == side; });
    const FinePoint middle =
        edge_of(polygon.corners, static_cast<Index>(edge - polygon.edges.begin())).point_at(1, 2);
    const Fine height =
        polygon.floor.surface.height_at(middle) + std::min(polygon.headroom_at(middle), fine_per_world) / 2;
    world.events.push_back({kind, side, {panel->polygon, middle, height}, player});
}

/// Returns whether it flipped.
bool throw_switch(World& world, Index side) {
    const Side& panel = world.level.sides[side];
    const int target = panel.panel_parameter;
    const bool on = !is_on(world, side);
    const ControlPanelClass panel_class = class_of(world, side);
    if (panel_class == ControlPanelClass::light_switch) switch_light(world, target, on);
    if (panel_class == ControlPanelClass::platform_switch)
        switch_platform(world, platform_in(world.level, target), on);
    const bool is_filled_slot = world.settings.panels[panel.panel_type].item != none && !on;
    if (panel_class == ControlPanelClass::tag_switch && !is_filled_slot &&
        (switch_tag(world, target, on) || target == 0))
        set_panel_state(world, side, on);

    const bool has_flipped = is_on(world, side) == on;
    report(world, has_flipped ? (on ? EventKind::panel_on : EventKind::panel_off) : EventKind::panel_refused, side);
    return has_flipped;
}

void wear_out(Side& panel) {
    if ((panel.flags & Side::works_once) != 0) panel.flags &= static_cast<std::uint16_t>(~Side::is_control_panel);
}

/// Returns whether the player can take more.
bool recharge(const World& world, ControlPanelClass panel_class, Vitals& vitals) {
    const bool is_oxygen = panel_class == ControlPanelClass::oxygen;
    const Recharge supply = is_oxygen ? Recharge{full_oxygen, oxygen_per_tick}
                                      : world.settings.recharges[static_cast<int>(panel_class) - 1];
    int& level = is_oxygen ? vitals.oxygen : vitals.health;
    if (level >= supply.limit) return false;
    level = std::min(level + supply.per_tick, supply.limit);
    return true;
}

}  // namespace

void start_panels(World& world) {
    for (Index i = 0; i < count_of(world.level.polygons); ++i) {
        for (const Edge& edge : world.level.polygons[i].edges) {
            if (edge.side == none || !is_control_panel(world, edge.side)) continue;
            world.panels.push_back({edge.side, i});
            set_panel_state(world, edge.side, is_on(world, edge.side));
        }
    }
}

bool is_control_panel(const World& world, Index side) {
    const Side& panel = world.level.sides[side];
    return (panel.flags & Side::is_control_panel) != 0 && is_index_of(panel.panel_type, world.settings.panels);
}

bool use_panel(World& world, Index side, Player& player) {
    const auto user = index_of(world, player);
    Side& panel = world.level.sides[side];
    const Index item = world.settings.panels[panel.panel_type].item;
    const bool lacks_item =
        item != none && (panel.flags & Side::item_is_optional) == 0 && count_carried(world, user, item) == 0;
    if ((panel.flags & Side::only_projectiles_toggle) != 0 || lacks_item || !is_lit(world, panel)) {
        report(world, EventKind::panel_refused, side, user);
        return false;
    }
    const ControlPanelClass panel_class = class_of(world, side);
    if (is_recharger(panel_class)) {
        player.recharging_side = player.recharging_side == side ? none : side;
    } else if (panel_class == ControlPanelClass::terminal) {
        open_terminal(world, user, side, player.reading);
    } else if (panel_class != ControlPanelClass::pattern_buffer) {
        if (throw_switch(world, side)) spend_item(world, user, item);
    } else if (world.ticks - player.last_save_tick >= ticks_between_saves) {
        player.last_save_tick = world.ticks;
        report(world, EventKind::panel_on, side, user);
        report(world, EventKind::save_requested, side, user);
    }
    wear_out(panel);
    return true;
}

void shoot_panel(World& world, Index side) {
    if (!is_control_panel(world, side)) return;
    Side& panel = world.level.sides[side];
    const ControlPanelClass panel_class = class_of(world, side);
    const bool is_switch =
        panel_class >= ControlPanelClass::light_switch && panel_class <= ControlPanelClass::tag_switch;
    if (!is_switch || world.settings.panels[panel.panel_type].item != none || !is_lit(world, panel)) return;
    throw_switch(world, side);
    wear_out(panel);
}

void advance_rechargers(World& world) {
    for (Player& player : world.players) {
        if (player.recharging_side == none) continue;
        if (!player.is_alive() || !recharge(world, class_of(world, player.recharging_side), player.vitals))
            player.recharging_side = none;
    }
    for (const ControlPanel& panel : world.panels) {
        if (!is_recharger(class_of(world, panel.side))) continue;
        const auto uses_it = [&](const Player& player) { return player.recharging_side == panel.side; };
        set_panel_state(world, panel.side, std::any_of(world.players.begin(), world.players.end(), uses_it));
    }
}

}  // namespace talus

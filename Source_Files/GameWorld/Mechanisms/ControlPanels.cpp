#include "GameWorld/Mechanisms/ControlPanels.h"

#include <utility>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/Lights.h"
#include "GameWorld/Mechanisms/Motions.h"
#include "GameWorld/Mechanisms/Platforms.h"
#include "GameWorld/Mechanisms/Terminals.h"
#include "GameWorld/World/LevelChange.h"
#include "GameWorld/World/TickHooks.h"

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

void raise_panel_event(World& world, EventKind kind, Index side, Index player = none) {
    const auto panel = std::ranges::find(world.panels, side, &ControlPanel::side);
    if (panel == world.panels.end()) return;
    const Polygon& polygon = world.level.polygons[panel->polygon];
    const auto edge = std::ranges::find(polygon.edges, side, &Edge::side);
    const FinePoint middle =
        edge_of(polygon.corners, static_cast<Index>(edge - polygon.edges.begin())).point_at(1, 2);
    const Fine height =
        polygon.floor.surface.height_at(middle) + std::min(polygon.headroom_at(middle), fine_per_world) / 2;
    world.events.push_back({kind, side, {panel->polygon, middle, height}, player});
}

/// Returns whether the switch changed state.
bool toggle_switch(World& world, Index side) {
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

    const bool has_toggled = is_on(world, side) == on;
    raise_panel_event(
        world, has_toggled ? (on ? EventKind::panel_on : EventKind::panel_off) : EventKind::panel_refused, side);
    return has_toggled;
}

void disable_if_single_use(World& world, Index side) {
    const std::uint16_t flags = world.level.sides[side].flags;
    if ((flags & Side::works_once) != 0)
        change_level(world, SetPanelFlags{side, static_cast<std::uint16_t>(flags & ~Side::is_control_panel)});
}

bool is_control_panel(const Side& side, const ScenarioSettings& settings) {
    return (side.flags & Side::is_control_panel) != 0 && is_index_of(side.panel_type, settings.panels);
}

/// Recharges for one tick. Returns false if the player was already full.
bool recharge(const World& world, ControlPanelClass panel_class, Vitals& vitals) {
    const bool is_oxygen = panel_class == ControlPanelClass::oxygen;
    const Recharge supply = is_oxygen ? Recharge{full_oxygen, oxygen_per_tick}
                                      : world.settings.recharges[static_cast<int>(panel_class) - 1];
    int& level = is_oxygen ? vitals.oxygen : vitals.health;
    if (level >= supply.limit) return false;
    level = std::min(level + supply.per_tick, supply.limit);
    return true;
}

bool controls(const World& world, Index side, ControlPanelClass panel_class, int target) {
    return is_control_panel(world, side) && class_of(world, side) == panel_class &&
           world.level.sides[side].panel_parameter == target;
}

}  // namespace

std::vector<ControlPanel> find_panels(const Level& level, const ScenarioSettings& settings) {
    std::vector<ControlPanel> panels;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        for (const Edge& edge : level.polygons[i].edges) {
            if (edge.side != none && is_control_panel(level.sides[edge.side], settings))
                panels.push_back({edge.side, i});
        }
    }
    return panels;
}

void start_panels(World& world) {
    for (const ControlPanel& panel : world.panels) set_panel_state(world, panel.side, is_on(world, panel.side));
}

bool is_control_panel(const World& world, Index side) {
    return is_control_panel(world.level.sides[side], world.settings);
}

bool use_panel(World& world, Index side, Player& player) {
    assert(is_control_panel(world, side));
    const Index user = index_of(world, player);
    const Side& panel = world.level.sides[side];
    const Index item = world.settings.panels[panel.panel_type].item;
    const bool lacks_item =
        item != none && (panel.flags & Side::item_is_optional) == 0 && count_carried(world, user, item) == 0;
    if ((panel.flags & Side::only_projectiles_toggle) != 0 || lacks_item || !is_lit(world, panel)) {
        raise_panel_event(world, EventKind::panel_refused, side, user);
        return false;
    }
    const ControlPanelClass panel_class = class_of(world, side);
    const bool is_leaving = is_recharger(panel_class) && player.recharging_side == side;
    if (world.hooks != nullptr && !is_leaving) world.hooks->panel_used(world, user, side);
    if (is_recharger(panel_class)) {
        stop_recharging(world, player);
        if (!is_leaving) player.recharging_side = side;
    } else if (panel_class == ControlPanelClass::terminal) {
        open_terminal(world, user, side, player.reading);
    } else if (panel_class != ControlPanelClass::pattern_buffer) {
        if (toggle_switch(world, side)) spend_item(world, user, item);
    } else if (world.ticks - player.last_save_tick >= ticks_between_saves) {
        player.last_save_tick = world.ticks;
        raise_panel_event(world, EventKind::panel_on, side, user);
        raise_panel_event(world, EventKind::save_requested, side, user);
    }
    disable_if_single_use(world, side);
    return true;
}

void shoot_panel(World& world, Index side, Handle<Projectile> projectile) {
    if (!is_control_panel(world, side)) return;
    const Side& panel = world.level.sides[side];
    const ControlPanelClass panel_class = class_of(world, side);
    const bool is_switch =
        panel_class >= ControlPanelClass::light_switch && panel_class <= ControlPanelClass::tag_switch;
    if (!is_switch || world.settings.panels[panel.panel_type].item != none || !is_lit(world, panel)) return;
    if (world.hooks != nullptr) world.hooks->switch_shot(world, projectile, side);
    toggle_switch(world, side);
    disable_if_single_use(world, side);
}

void stop_recharging(World& world, Player& player) {
    const Index side = std::exchange(player.recharging_side, none);
    if (side != none && world.hooks != nullptr) world.hooks->panel_left(world, index_of(world, player), side);
}

void advance_rechargers(World& world) {
    for (Player& player : world.players) {
        if (player.recharging_side == none) continue;
        if (!player.is_alive() || !recharge(world, class_of(world, player.recharging_side), player.vitals))
            stop_recharging(world, player);
    }
    for (const ControlPanel& panel : world.panels) {
        if (!is_recharger(class_of(world, panel.side))) continue;
        set_panel_state(world, panel.side,
                        std::ranges::count(world.players, panel.side, &Player::recharging_side) > 0);
    }
}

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
        return controls(world, panel.side, ControlPanelClass::tag_switch, tag) && is_on(world, panel.side);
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

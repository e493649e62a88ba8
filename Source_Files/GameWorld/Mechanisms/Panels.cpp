#include "GameWorld/Mechanisms/Panels.h"

#include <algorithm>

#include "GameWorld/Mechanisms/Switching.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

constexpr int oxygen_per_tick = 30;

PanelClass class_of(const World& world, Index side) {
    return world.settings.panels[world.level.sides[side].panel_type].panel_class;
}

bool is_recharger(PanelClass panel_class) {
    return panel_class <= PanelClass::triple_shield;
}

bool is_on(const World& world, Index side) {
    const Index target = world.level.sides[side].panel_parameter;
    const Index platform = platform_in(world.level, target);
    switch (class_of(world, side)) {
        case PanelClass::light_switch: return is_index_of(target, world.lights) && world.lights[target].is_on();
        case PanelClass::platform_switch: return platform != none && world.platforms[platform].is_active;
        case PanelClass::tag_switch: return (world.level.sides[side].flags & Side::switch_is_on) != 0;
        default: return false;
    }
}

bool answers_the_action_key(const World& world, const Side& side) {
    const Fixed light = intensity_of(world.lights, side.primary.light);
    const auto has = [&](std::uint16_t flag) { return (side.flags & flag) != 0; };
    // The player carries nothing yet, so a slot that insists on its item stays as it is.
    const bool lacks_item = world.settings.panels[side.panel_type].item != none && !has(Side::item_is_optional);
    return !has(Side::only_shots_work_it) && !lacks_item &&
           (!has(Side::needs_bright_light) || light > 3 * fixed_one / 4) &&
           (!has(Side::needs_half_light) || light > fixed_one / 2);
}

void throw_switch(World& world, Index side) {
    const Side& panel = world.level.sides[side];
    const int target = panel.panel_parameter;
    const bool on = !is_on(world, side);
    const PanelClass panel_class = class_of(world, side);
    if (panel_class == PanelClass::light_switch) switch_light(world, target, on);
    if (panel_class == PanelClass::platform_switch) switch_platform(world, platform_in(world.level, target), on);

    const bool is_filled_slot = world.settings.panels[panel.panel_type].item != none && !on;
    if (panel_class == PanelClass::tag_switch && !is_filled_slot &&
        (switch_tag(world, target, on) || target == 0)) {
        show_panel(world, side, on);
    }
}

/// Returns whether the player can take more.
bool recharge(const World& world, PanelClass panel_class, Vitals& vitals) {
    const bool is_oxygen = panel_class == PanelClass::oxygen;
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
            if (edge.side == none || !is_panel(world, edge.side)) continue;
            world.panels.push_back({edge.side, i});
            show_panel(world, edge.side, is_on(world, edge.side));
        }
    }
}

bool is_panel(const World& world, Index side) {
    const Side& panel = world.level.sides[side];
    return (panel.flags & Side::is_panel) != 0 && is_index_of(panel.panel_type, world.settings.panels);
}

bool use_panel(World& world, Index side, Player& player) {
    Side& panel = world.level.sides[side];
    if (!answers_the_action_key(world, panel)) return false;
    if (is_recharger(class_of(world, side))) {
        player.recharging_side = player.recharging_side == side ? none : side;
    } else {
        throw_switch(world, side);
    }
    if ((panel.flags & Side::works_once) != 0) panel.flags &= static_cast<std::uint16_t>(~Side::is_panel);
    return true;
}

void advance_rechargers(World& world) {
    for (Player& player : world.players) {
        if (player.recharging_side == none) continue;
        if (!player.is_alive() || !recharge(world, class_of(world, player.recharging_side), player.vitals))
            player.recharging_side = none;
    }
    for (const Panel& panel : world.panels) {
        if (!is_recharger(class_of(world, panel.side))) continue;
        const auto uses_it = [&](const Player& player) { return player.recharging_side == panel.side; };
        show_panel(world, panel.side, std::any_of(world.players.begin(), world.players.end(), uses_it));
    }
}

}  // namespace talus

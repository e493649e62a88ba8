#include "GameWorld/Mechanisms/Platforms.h"

#include <utility>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Occupants.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/World/LevelChange.h"
#include "GameWorld/World/TickHooks.h"

namespace talus {
namespace {

using enum PlatformFlag;

/// Limits the recursion when neighbouring platforms activate each other.
constexpr int max_chain_depth = 1000;

bool set_active(World& world, Index platform, bool on, Index parent, int depth);

void raise_platform_event(World& world, EventKind kind, Index platform, bool is_extending) {
    const Index polygon = world.level.platforms[platform].polygon;
    world.events.push_back(
        {kind, platform, spot_on_floor(world.level, polygon, fine_centre_of(world.level.polygons[polygon].corners)),
         none, is_extending ? 1 : 0});
}

/// Raises an event when the platform starts or stops moving.
void set_moving(World& world, Index platform, bool is_moving) {
    PlatformState& state = world.platforms[platform];
    if (std::exchange(state.is_moving, is_moving) != is_moving)
        raise_platform_event(world, is_moving ? EventKind::platform_started : EventKind::platform_stopped, platform,
                             state.is_extending);
}

void switch_neighbours(World& world, Index index, bool on, int depth) {
    const Platform& platform = world.level.platforms[index];
    for (const Edge& edge : world.level.polygons[platform.polygon].edges) {
        const Index neighbour = platform_in(world.level, edge.neighbour);
        if (neighbour == none ||
            (platform.has(does_not_activate_parent) && neighbour == world.platforms[index].parent))
            continue;
        set_active(world, neighbour, on, index, depth + 1);
    }
}

bool set_active(World& world, Index platform, bool on, Index parent, int depth) {
    const Platform& definition = world.level.platforms[platform];
    PlatformState& state = world.platforms[platform];
    if (state.is_active == on || state.was_just_switched || (on && state.has_run && definition.has(runs_once)) ||
        depth > max_chain_depth) {
        return false;
    }
    state.is_active = on;
    world.path_finder.invalidate(definition.polygon);
    if (!on) set_moving(world, platform, false);
    state.was_just_switched = true;
    if (on) {
        state.has_run = true;
        state.parent = parent;
        state.waiting = definition.has(pauses_before_starting) ? definition.pause_ticks : 0;
    }
    if (definition.has(on ? activates_light : deactivates_light)) {
        const Polygon& polygon = world.level.polygons[definition.polygon];
        for (const FloorOrCeiling* part : {&polygon.floor, &polygon.ceiling})
            switch_light(world, part->texturing.light, on);
    }
    if (definition.has(on ? starts_neighbours_on_starting : starts_neighbours_on_stopping))
        switch_neighbours(world, platform, true, depth);
    if (definition.has(on ? stops_neighbours_on_starting : stops_neighbours_on_stopping))
        switch_neighbours(world, platform, false, depth);
    sync_switches(world, ControlPanelClass::platform_switch, definition.polygon, on);
    if (world.hooks != nullptr) world.hooks->platform_switched(world, platform);
    return true;
}

const PlatformType& type_of(const World& world, const Platform& platform) {
    return world.settings.platforms[is_index_of(platform.type, world.settings.platforms) ? platform.type : 0];
}

/// Whether an actor whose centre is in the polygon blocks the move. A crushing platform also damages it.
bool is_blocked(World& world, const Platform& platform, Units change_in_gap, CrushFunction crush) {
    if (change_in_gap >= 0) return false;
    bool blocked = false;
    for (const Cylinder& body : occupants_of(world, platform.polygon)) {
        if (world.level.polygons[platform.polygon].headroom_at(body.base.position) + to_fine(change_in_gap) >
            body.height)
            continue;
        if (platform.has(crushes)) crush(world, type_of(world, platform).crush_damage, body.actor);
        blocked = true;
    }
    return blocked;
}

/// Raises an event if the floor or the ceiling is about to cross the media's surface.
void report_splashes(World& world, Index platform, Units floor_change, Units ceiling_change) {
    const Polygon& polygon = world.level.polygons[world.level.platforms[platform].polygon];
    const FinePoint centre = fine_centre_of(polygon.corners);
    const std::optional<Fine> surface = media_height_at(polygon, world.medias, centre);
    for (const auto& [part, change] :
         {std::pair(&polygon.floor, floor_change), std::pair(&polygon.ceiling, ceiling_change)}) {
        const Fine height = part->surface.height_at(centre);
        if (surface && (height < *surface) != (height + to_fine(change) < *surface))
            raise_platform_event(world, EventKind::platform_splashed, platform, change < 0);
    }
}

void move_platform(World& world, Index index, Units floor_change, Units ceiling_change) {
    change_level(world, MovePlatform{index, floor_change, ceiling_change});
    for (Player& player : world.players) {
        if (player.polygon != index || player.support.polygon != index) continue;
        // A rider is put exactly on the floor. Anyone else meets the platform as a step.
        const bool rides = player.feet <= player.support.floor && floor_change != 0;
        player.support.floor += to_fine(floor_change);
        player.support.ceiling += to_fine(ceiling_change);
        if (!rides) continue;
        player.feet = player.support.floor;
        player.vertical_speed = std::max(player.vertical_speed, 0);
    }
}

void reach_end(World& world, Index index) {
    const Platform& platform = world.level.platforms[index];
    PlatformState& state = world.platforms[index];
    const bool is_back_at_first_end = state.is_extending == platform.has(starts_extended);
    set_moving(world, index, false);
    state.is_extending = !state.is_extending;
    state.waiting = platform.pause_ticks;
    if (platform.has(starts_neighbours_at_each_end)) switch_neighbours(world, index, true, 0);
    if (platform.has(stops_at_each_end) || (platform.has(stops_at_first_end) && is_back_at_first_end)) {
        set_active(world, index, false, none, 0);
    }
}

}  // namespace

PlatformState start_platform(const Platform& platform) {
    return {.is_active = platform.has(starts_active),
            .is_extending = !platform.has(starts_extended),
            .has_run = platform.has(starts_active)};
}

void advance_platform(World& world, Index platform, CrushFunction crush) {
    const Platform& definition = world.level.platforms[platform];
    PlatformState& state = world.platforms[platform];
    state.was_just_switched = false;
    if (!state.is_active) return;
    state.waiting = std::max(state.waiting - 1, 0);
    if (state.waiting > 0) return;

    // The distances left for the floor and the ceiling, in the direction of travel.
    const Polygon& polygon = world.level.polygons[definition.polygon];
    const int direction = state.is_extending ? 1 : -1;
    const Units floor_left = direction * ((state.is_extending ? definition.floor.high : definition.floor.low) -
                                          polygon.floor.current_flat_height());
    const Units ceiling_left =
        direction * (polygon.ceiling.current_flat_height() -
                     (state.is_extending ? definition.ceiling.low : definition.ceiling.high));
    const Units speed =
        std::max(definition.speed_per_tick, 0) / (!state.is_extending && definition.has(retracts_slowly) ? 4 : 1);
    const bool arrives = (definition.has(moves_floor) && floor_left <= speed) ||
                         (definition.has(moves_ceiling) && ceiling_left <= speed);
    const Units floor_change = definition.has(moves_floor) ? direction * (arrives ? floor_left : speed) : 0;
    const Units ceiling_change = definition.has(moves_ceiling) ? -direction * (arrives ? ceiling_left : speed) : 0;

    if (is_blocked(world, definition, ceiling_change - floor_change, crush)) {
        if (std::exchange(state.is_moving, false))
            raise_platform_event(world, EventKind::platform_blocked, platform, state.is_extending);
        if (definition.has(reverses_when_blocked)) state.is_extending = !state.is_extending;
        return;
    }
    set_moving(world, platform, true);
    report_splashes(world, platform, floor_change, ceiling_change);
    move_platform(world, definition.polygon, floor_change, ceiling_change);
    if (arrives) reach_end(world, platform);
}

bool switch_platform(World& world, Index platform, bool on) {
    if (platform == none || (!on && world.level.platforms[platform].has(cannot_be_stopped))) return false;
    return set_active(world, platform, on, none, 0);
}

bool is_usable_door(const World& world, Index platform) {
    const Platform& definition = world.level.platforms[platform];
    const PlatformState& state = world.platforms[platform];
    return definition.has(is_door) && !(definition.has(runs_once) && state.has_run);
}

void use_door(World& world, Index platform, Index player) {
    const Platform& definition = world.level.platforms[platform];
    PlatformState& state = world.platforms[platform];
    const Index key = type_of(world, definition).key_item;
    const bool can_start = !state.is_active && (key == none || count_carried(world, player, key) > 0);
    const bool can_hurry = state.is_active && !definition.has(cannot_be_stopped) &&
                           (state.waiting > 0 || definition.has(reverses_when_blocked));
    if (!definition.has(is_player_controllable) || (!can_start && !can_hurry)) {
        raise_platform_event(world, EventKind::platform_refused, platform, state.is_extending);
    } else if (can_start) {
        if (switch_platform(world, platform, true)) spend_item(world, player, key);
    } else if (std::exchange(state.waiting, 0) == 0) {
        state.is_extending = !state.is_extending;
        state.is_moving = false;
    }
}

}  // namespace talus

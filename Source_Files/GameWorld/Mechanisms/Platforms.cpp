#include "GameWorld/State/Platform.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/Occupants.h"
#include "GameWorld/Mechanisms/Switches.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

using enum PlatformFlag;

/// A chain of neighbours that start each other is followed this far in one tick, to bound the stack.
constexpr int longest_chain = 1000;

bool set_active(World& world, Index platform, bool on, Index starter, int depth);

void report(World& world, EventKind kind, Index platform, bool is_extending) {
    const Index polygon = world.level.platforms[platform].polygon;
    world.events.push_back(
        {kind, platform, spot_on_floor(world.level, polygon, fine_centre_of(world.level.polygons[polygon].corners)),
         none, is_extending ? 1 : 0});
}

/// Tells of its starting and stopping.
void set_moving(World& world, Index platform, bool is_moving) {
    PlatformState& state = world.platforms[platform];
    if (std::exchange(state.is_moving, is_moving) != is_moving)
        report(world, is_moving ? EventKind::platform_started : EventKind::platform_stopped, platform,
               state.is_extending);
}

void command_neighbours(World& world, Index index, bool on, int depth) {
    const Platform& platform = world.level.platforms[index];
    for (const Edge& edge : world.level.polygons[platform.polygon].edges) {
        const Index neighbour = platform_in(world.level, edge.neighbour);
        if (neighbour == none ||
            (platform.has(does_not_activate_parent) && neighbour == world.platforms[index].starter))
            continue;
        set_active(world, neighbour, on, index, depth + 1);
    }
}

bool set_active(World& world, Index platform, bool on, Index starter, int depth) {
    const Platform& rules = world.level.platforms[platform];
    PlatformState& state = world.platforms[platform];
    if (state.is_active == on || state.was_just_switched || (on && state.has_run && rules.has(runs_once)) ||
        depth > longest_chain) {
        return false;
    }
    state.is_active = on;
    world.path_finder.invalidate(rules.polygon);
    if (!on) set_moving(world, platform, false);
    state.was_just_switched = true;
    if (on) {
        state.has_run = true;
        state.starter = starter;
        state.waiting = rules.has(pauses_before_starting) ? rules.pause_ticks : 0;
    }
    if (rules.has(on ? activates_light : deactivates_light)) {
        const Polygon& polygon = world.level.polygons[rules.polygon];
        for (const FloorOrCeiling* cap : {&polygon.floor, &polygon.ceiling})
            switch_light(world, cap->texturing.light, on);
    }
    if (rules.has(on ? starts_neighbours_on_starting : starts_neighbours_on_stopping))
        command_neighbours(world, platform, true, depth);
    if (rules.has(on ? stops_neighbours_on_starting : stops_neighbours_on_stopping))
        command_neighbours(world, platform, false, depth);
    sync_switches(world, ControlPanelClass::platform_switch, rules.polygon, on);
    return true;
}

const PlatformType& type_of(const World& world, const Platform& platform) {
    return world.settings.platforms[is_index_of(platform.type, world.settings.platforms) ? platform.type : 0];
}

/// Hurts those in the way, if the platform crushes. Only a body whose centre is in the polygon counts.
bool is_blocked(World& world, const Platform& platform, Units change_in_gap) {
    if (change_in_gap >= 0) return false;
    bool blocked = false;
    for (const Cylinder& body : occupants_of(world, platform.polygon)) {
        if (world.level.polygons[platform.polygon].headroom_at(body.base.position) + to_fine(change_in_gap) >
            body.height)
            continue;
        if (platform.has(crushes)) apply_damage(world, {type_of(world, platform).crush_damage}, body.actor);
        blocked = true;
    }
    return blocked;
}

/// Tells of a floor or a ceiling that is about to go through the surface of its liquid.
void report_splashes(World& world, Index platform, Units floor_change, Units ceiling_change) {
    const Polygon& polygon = world.level.polygons[world.level.platforms[platform].polygon];
    const FinePoint centre = fine_centre_of(polygon.corners);
    const std::optional<Fine> surface = media_height_at(polygon, world.medias, centre);
    for (const auto& [cap, change] :
         {std::pair(&polygon.floor, floor_change), std::pair(&polygon.ceiling, ceiling_change)}) {
        const Fine height = cap->surface.height_at(centre);
        if (surface && (height < *surface) != (height + to_fine(change) < *surface))
            report(world, EventKind::platform_splashed, platform, change < 0);
    }
}

void move_caps(World& world, Index index, Units floor_change, Units ceiling_change) {
    Polygon& polygon = world.level.polygons[index];
    world.path_finder.invalidate(index);
    for (const auto& [cap, change] :
         {std::pair(&polygon.floor, floor_change), std::pair(&polygon.ceiling, ceiling_change)}) {
        cap->travel += change;
        cap->surface.raise(to_fine(change));
    }
    for (const Edge& edge : polygon.edges) update_line_solidity(world.level, edge.line);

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

void arrive(World& world, Index index) {
    const Platform& platform = world.level.platforms[index];
    PlatformState& state = world.platforms[index];
    const bool is_back_at_first_end = state.is_extending == platform.has(starts_extended);
    set_moving(world, index, false);
    state.is_extending = !state.is_extending;
    state.waiting = platform.pause_ticks;
    if (platform.has(starts_neighbours_at_each_end)) command_neighbours(world, index, true, 0);
    if (platform.has(stops_at_each_end) || (platform.has(stops_at_first_end) && is_back_at_first_end)) {
        set_active(world, index, false, none, 0);
    }
}

bool floods_now(const Level& level, Index polygon) {
    const Index platform = platform_in(level, polygon);
    return platform != none && level.platforms[platform].has(floods) && extension_of(level, platform) == 0;
}

}  // namespace

PlatformState start_platform(const Platform& platform) {
    return {.is_active = platform.has(starts_active),
            .is_extending = !platform.has(starts_extended),
            .has_run = platform.has(starts_active)};
}

void advance_platform(World& world, Index platform) {
    const Platform& rules = world.level.platforms[platform];
    PlatformState& state = world.platforms[platform];
    state.was_just_switched = false;
    if (!state.is_active) return;
    state.waiting = std::max(state.waiting - 1, 0);
    if (state.waiting > 0) return;

    // How far each cap has still to go, counted in the direction of travel.
    const Polygon& polygon = world.level.polygons[rules.polygon];
    const int way = state.is_extending ? 1 : -1;
    const Units floor_left =
        way * ((state.is_extending ? rules.floor.high : rules.floor.low) - polygon.floor.nominal_height());
    const Units ceiling_left =
        way * (polygon.ceiling.nominal_height() - (state.is_extending ? rules.ceiling.low : rules.ceiling.high));
    const Units speed =
        std::max(rules.speed_per_tick, 0) / (!state.is_extending && rules.has(retracts_slowly) ? 4 : 1);
    const bool arrives =
        (rules.has(moves_floor) && floor_left <= speed) || (rules.has(moves_ceiling) && ceiling_left <= speed);
    const Units floor_change = rules.has(moves_floor) ? way * (arrives ? floor_left : speed) : 0;
    const Units ceiling_change = rules.has(moves_ceiling) ? -way * (arrives ? ceiling_left : speed) : 0;

    if (is_blocked(world, rules, ceiling_change - floor_change)) {
        if (std::exchange(state.is_moving, false))
            report(world, EventKind::platform_blocked, platform, state.is_extending);
        if (rules.has(reverses_when_blocked)) state.is_extending = !state.is_extending;
        return;
    }
    set_moving(world, platform, true);
    report_splashes(world, platform, floor_change, ceiling_change);
    move_caps(world, rules.polygon, floor_change, ceiling_change);
    if (arrives) arrive(world, platform);
}

bool switch_platform(World& world, Index platform, bool on) {
    if (platform == none || (!on && world.level.platforms[platform].has(cannot_be_stopped))) return false;
    return set_active(world, platform, on, none, 0);
}

bool is_usable_door(const World& world, Index platform) {
    const Platform& rules = world.level.platforms[platform];
    const PlatformState& state = world.platforms[platform];
    return rules.has(is_door) && !(rules.has(runs_once) && state.has_run);
}

void use_door(World& world, Index platform, Index player) {
    const Platform& rules = world.level.platforms[platform];
    PlatformState& state = world.platforms[platform];
    const Index key = type_of(world, rules).key_item;
    const bool can_start = !state.is_active && (key == none || count_carried(world, player, key) > 0);
    const bool can_hurry =
        state.is_active && !rules.has(cannot_be_stopped) && (state.waiting > 0 || rules.has(reverses_when_blocked));
    if (!rules.has(is_player_controllable) || (!can_start && !can_hurry)) {
        report(world, EventKind::platform_refused, platform, state.is_extending);
    } else if (can_start) {
        if (switch_platform(world, platform, true)) spend_item(world, player, key);
    } else if (std::exchange(state.waiting, 0) == 0) {
        state.is_extending = !state.is_extending;
        state.is_moving = false;
    }
}

Fixed extension_of(const Level& level, Index platform) {
    const Platform& rules = level.platforms[platform];
    const Polygon& polygon = level.polygons[rules.polygon];
    const TravelRange& travel = rules.has(moves_floor) ? rules.floor : rules.ceiling;
    const std::int64_t gone = rules.has(moves_floor) ? polygon.floor.nominal_height() - travel.low
                                                     : travel.high - polygon.ceiling.nominal_height();
    return travel.high <= travel.low ? 0
                                     : static_cast<Fixed>(std::clamp<std::int64_t>(
                                           gone * fixed_one / (travel.high - travel.low), 0, fixed_one));
}

Index flooder_of(const Level& level, Index polygon) {
    if (!floods_now(level, polygon)) return none;
    std::vector<Index> reached{polygon};
    for (Index next = 0; next < count_of(reached); ++next) {
        for (const Edge& edge : level.polygons[reached[next]].edges) {
            if (edge.neighbour == none) continue;
            if (level.polygons[edge.neighbour].is_harmful()) return edge.neighbour;
            if (floods_now(level, edge.neighbour) &&
                std::count(reached.begin(), reached.end(), edge.neighbour) == 0) {
                reached.push_back(edge.neighbour);
            }
        }
    }
    return none;
}

}  // namespace talus

#include "bot/UseTask.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Collision/LineWalk.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr Fine panel_distance = wu(1.1);
constexpr Fine door_distance = wu(2);
constexpr int max_ticks_at_panel = 30 * ticks_per_second;

std::optional<ControlPanelClass> class_of(const World& world, const Usable& usable) {
    if (usable.side == none) return std::nullopt;
    return world.settings.panels[world.level.sides[usable.side].panel_type].panel_class;
}

}  // namespace

std::vector<Usable> usables_of(const World& world) {
    std::vector<Usable> usables;
    for (const ControlPanel& panel : world.panels) {
        const Polygon& polygon = world.level.polygons[panel.polygon];
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            if (polygon.edges[i].side != panel.side) continue;
            const Segment wall = edge_of(polygon.corners, i);
            usables.push_back({panel.polygon, panel.side, wall.point_at(1, 2),
                               unit_vector({-wall.direction().y, wall.direction().x})});
        }
    }
    for (const Platform& platform : world.level.platforms) {
        if (platform.has(PlatformFlag::is_door) && platform.has(PlatformFlag::is_player_controllable))
            usables.push_back(
                {platform.polygon, none, fine_centre_of(world.level.polygons[platform.polygon].corners)});
    }
    return usables;
}

bool is_recharger(const World& world, const Usable& usable) {
    return class_of(world, usable).value_or(ControlPanelClass::terminal) <= ControlPanelClass::triple_shield;
}

int shield_from(const World& world, const Usable& usable) {
    const ControlPanelClass kind = class_of(world, usable).value_or(ControlPanelClass::oxygen);
    if (kind == ControlPanelClass::oxygen || kind > ControlPanelClass::triple_shield) return 0;
    return std::max(world.settings.recharges[static_cast<int>(kind) - 1].limit - world.players[0].vitals.health, 0);
}

int oxygen_from(const World& world, const Usable& usable) {
    return class_of(world, usable) == ControlPanelClass::oxygen ? full_oxygen - world.players[0].vitals.oxygen : 0;
}

NavGoal UseTask::goal(const World& world) const {
    const auto accepts = [&world, usable = usable_](const Waypoint& place) {
        const FinePoint just_short = usable.position + scaled(usable.outward, 1, 100);
        const Traversal trace = traverse(world.level, place.polygon, place.position, just_short);
        if (trace.polygon != usable.polygon || !trace.stayed_inside || is_steep(world, place)) return false;
        if (usable.side == none) return place.polygon != usable.polygon;
        const Fine rise = floor_at(world, {usable.polygon, just_short}) - floor_at(world, place);
        return std::abs(rise) < wu(0.9) &&
               dot(unit_vector(place.position - usable.position), usable.outward) / fixed_one > to_fixed(0.75);
    };
    // After a second without a response, move closer.
    const Fine radius =
        (usable_.side == none ? door_distance : panel_distance) * (ticks_there_ > ticks_per_second ? 6 : 10) / 10;
    return {usable_.position, radius, accepts, longest_detour_};
}

bool UseTask::has_responded(const World& world) const {
    if (usable_.side == none) return world.platforms[platform_in(world.level, usable_.polygon)].is_active;
    return world.players[0].reading.is_open() || std::ranges::any_of(world.events, [&](const Event& event) {
               return event.kind == EventKind::teleported_out || event.kind == EventKind::terminal_opened ||
                      ((event.kind == EventKind::panel_on || event.kind == EventKind::panel_off) &&
                       event.subject == usable_.side);
           });
}

TaskStatus UseTask::advance(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input) {
    const Player& player = world.players[0];
    // A stray shot may already have destroyed a one-use switch.
    if (usable_.side != none && !is_control_panel(world, usable_.side)) return {true};
    const bool recharges = is_recharger(world, usable_);
    if (recharges && (use_position_ || longest_detour_) && shield_from(world, usable_) == 0 &&
        oxygen_from(world, usable_) < ticks_per_second)
        return {true};
    if (recharges && player.recharging_side == usable_.side) {
        has_just_pressed_ = false;
        return {};
    }
    if (std::exchange(has_just_pressed_, false)) {
        if (!recharges && has_responded(world)) return {true};
        use_position_.reset();
        follower_ = {};
        ticks_there_ += 2 * ticks_per_second;
    }
    if (ticks_there_ > max_ticks_at_panel) return {false, "it does not answer the action key", true};

    if (use_position_ && length_of(*use_position_ - player.position) > wu(0.6)) {
        use_position_.reset();
        follower_ = {};
    }
    if (!use_position_) {
        TaskStatus walk = follower_.advance(world, grid, goal(world), is_aiming, random, input);
        if (!walk.is_done) return walk;
        use_position_ = player.position;
    }
    drive(world, {}, input);
    if (is_aiming) return {};
    if (usable_.side == none && has_responded(world)) return {true};
    const bool faces_it =
        std::abs(angle_delta(to_whole_angle(player.yaw), angle_of(usable_.position - player.position))) < 6;
    if (!faces_it) face(world, usable_.position, input);
    has_just_pressed_ = faces_it && player.yaw_rate == 0 && !player.held_action && (player.is_still || !recharges);
    if (has_just_pressed_) input.hold(ActionFlag::action);
    if (faces_it) ++ticks_there_;
    return {};
}

}  // namespace talus::bot

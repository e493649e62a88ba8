#include "GameWorld/Mechanisms/Mission.h"

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/World/Actors.h"
#include "GameWorld/World/LevelChange.h"

namespace talus {
namespace {

/// An extermination may leave this many aliens.
constexpr int max_survivors = 8;
constexpr int ticks_between_looks = 4;
/// Half of the 80 degree view.
constexpr Angle half_view = 57;

bool is_repaired(const World& world, const Side& side) {
    if (world.settings.panels[side.panel_type].panel_class != ControlPanelClass::platform_switch)
        return (side.flags & Side::switch_is_on) != 0;
    const Index platform = platform_in(world.level, side.panel_parameter);
    return platform == none || (world.platforms[platform].has_run &&
                                (!world.platforms[platform].is_active ||
                                 world.level.platforms[platform].has(PlatformFlag::cannot_be_stopped)));
}

bool is_repair_done(const World& world) {
    const bool only_last = (world.level.mission & Level::repair_of_last_switch) != 0;
    if (!only_last && (world.level.mission & Level::repair) == 0) return true;
    bool all_done = true;
    Index last = none;
    for (const ControlPanel& panel : world.panels) {
        const Side& side = world.level.sides[panel.side];
        // A destroyed switch can no longer be repaired, so it does not count.
        if ((side.flags & Side::is_repair_objective) == 0 || !is_control_panel(world, panel.side)) continue;
        all_done = all_done && is_repaired(world, side);
        last = std::max(last, panel.side);
    }
    return only_last && last != none ? is_repaired(world, world.level.sides[last]) : all_done;
}

bool is_extermination_done(const World& world) {
    if ((world.level.mission & Level::extermination) == 0) return true;
    const std::vector<Index>& must_kill = world.settings.play.must_kill;
    const bool spares_none = (world.level.environment & Level::rebellion) != 0;
    int aliens = 0;
    for (const Monster& monster : world.monsters) {
        if (!monster.exists()) continue;
        if (spares_none || std::ranges::count(must_kill, monster.type) > 0) return false;
        if (has(type_of(world, monster), MonsterFlag::is_alien)) ++aliens;
    }
    return aliens <= max_survivors;
}

bool is_retrieval_done(const World& world) {
    const auto is_special = [&](const Item& item) {
        return world.settings.play.items[item.type].kind == ItemKind::special;
    };
    return (world.level.mission & Level::retrieval) == 0 || std::ranges::none_of(world.items, is_special);
}

/// A 2D test: heights hide nothing.
bool can_see_point(const Level& level, const Player& player, Index polygon, Point place) {
    const Segment sight{to_units(player.position), place};
    const auto edge_of_view = [&](Angle turn) {
        return Point{cosine(to_whole_angle(player.yaw) + turn), sine(to_whole_angle(player.yaw) + turn)};
    };
    if (cross(edge_of_view(-half_view), sight.direction()) < 0 ||
        cross(edge_of_view(half_view), sight.direction()) > 0)
        return false;
    const auto is_opaque = [&](const Edge& edge) { return !level.lines[edge.line].transparent; };
    return polygon_reached(level, player.polygon, sight, polygon, is_opaque) == polygon;
}

}  // namespace

bool is_mission_finished(const World& world) {
    const auto is_unexplored = [](const Polygon& polygon) { return polygon.type == PolygonType::must_be_explored; };
    const bool must_explore = (world.level.mission & (Level::exploration | Level::exploration_by_sight)) != 0;
    return is_repair_done(world) && is_extermination_done(world) && is_retrieval_done(world) &&
           !(must_explore && std::ranges::any_of(world.level.polygons, is_unexplored));
}

MissionState mission_of(const World& world) {
    if (!is_mission_finished(world)) return MissionState::unfinished;
    const bool is_rescue = (world.level.mission & (Level::rescue | Level::marathon_1_rescue)) != 0;
    return is_rescue && 2 * world.population.dead_civilians > world.population.civilians ? MissionState::failed
                                                                                         : MissionState::finished;
}

void explore_by_sight(World& world) {
    if ((world.level.mission & Level::exploration_by_sight) == 0 || world.ticks % ticks_between_looks != 0) return;
    for (Index i = 0; i < count_of(world.level.polygons); ++i) {
        const Polygon& polygon = world.level.polygons[i];
        if (polygon.type != PolygonType::must_be_explored) continue;
        // A polygon is sampled at its centre and just inside each corner.
        const Point centre = centre_of(polygon.corners);
        for (const Player& player : world.players) {
            const auto sees = [&](Point corner) {
                return can_see_point(world.level, player, i, corner + scaled(centre - corner, 1, 16));
            };
            if (sees(centre) || std::ranges::any_of(polygon.corners, sees)) change_level(world, MarkExplored{i});
        }
    }
}

}  // namespace talus

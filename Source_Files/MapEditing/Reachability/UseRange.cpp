#include "MapEditing/Reachability/UseRange.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

// In WU.
constexpr double pick_up_reach = 0.75;
constexpr double clearance = units_to_world(wall_clearance);

/// Bounds the work where very many thin polygons meet. The finest terrain has about 300 within a panel's reach.
constexpr Index max_polygons_near = 400;
constexpr Index max_polygons_for_panels = 100'000;

/// Whether `accepts_point(sample, distance)` is true at some point of a polygon that has headroom and is within
/// `reach` of `place`.
bool any_point_near(const HeightSampler& sampler, Index polygon, WorldPoint place, double reach,
                    const auto& accepts_point) {
    const Outline outline = sampler.level().polygons[polygon].corners;
    const auto accepts_at = [&](WorldPoint p) {
        const double distance = distance_between(p, place);
        if (distance > reach) return false;
        const HeightSample sample = sampler.at(polygon, p);
        return sample.headroom() >= sampler.headroom_needed_in(polygon) && accepts_point(sample, distance);
    };
    if (contains(outline, world_to_units(place)) && accepts_at(place)) return true;
    for (Index i = 0; i < count_of(outline); ++i) {
        if (accepts_at(to_world(edge_of(outline, i).nearest_to(world_to_units(place))))) return true;
    }
    const Box bounds = bounds_of(outline);
    if (!sampler.level().polygons[polygon].is_sloped() || !is_longer_than(bounds.high - bounds.low, wall_clearance))
        return false;
    constexpr int rings = 6;
    constexpr int spokes = 16;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const double turn = 2 * std::numbers::pi * spoke / spokes;
        const WorldPoint rim{place.x + reach * std::cos(turn), place.y + reach * std::sin(turn)};
        for (int ring = 1; ring <= rings; ++ring) {
            const WorldPoint p = point_between(place, rim, (ring - 0.01) / rings);
            if (contains(outline, world_to_units(p)) && accepts_at(p)) return true;
        }
    }
    return false;
}

}  // namespace

std::vector<PanelLocation> panels_in(const Level& level, const ScenarioSettings& settings) {
    std::vector<PanelLocation> panels;
    for (Index polygon = 0; polygon < count_of(level.polygons); ++polygon) {
        const std::vector<Edge>& edges = level.polygons[polygon].edges;
        for (Index edge = 0; edge < count_of(edges); ++edge) {
            if (edges[edge].side == none) continue;
            const Side& side = level.sides[edges[edge].side];
            if ((side.flags & Side::is_control_panel) != 0 && is_index_of(side.panel_type, settings.panels))
                panels.push_back({polygon, edge,
                                  to_world(edge_of(level.polygons[polygon].corners, edge).point_at(1, 2)), &side,
                                  &settings.panels[side.panel_type], &settings});
        }
    }
    for (PanelLocation& panel : panels)
        panel.max_polygons = std::clamp(max_polygons_for_panels / count_of(panels), 8, max_polygons_near);
    return panels;
}

// The action key measures from the player's middle to the middle of the wall, or of the opening in it.
std::vector<Index> polygons_to_press_from(const HeightSampler& sampler, const PanelLocation& panel) {
    const Polygon& own = sampler.level().polygons[panel.polygon];
    const WorldPoint middle = panel.middle;
    const Index behind = own.edges[panel.edge].neighbour;
    const HeightSample front = sampler.at(panel.polygon, middle);
    const HeightSample back = behind == none ? front : sampler.at(behind, middle);
    const double height = sampler.metrics().height;
    // The range of foot heights at which the two middles are level.
    const double lowest =
        (std::max(front.low, back.low) + std::min(front.lowest_ceiling, back.lowest_ceiling) - height) / 2;
    const double highest = (std::max(front.high, back.high) + std::min(front.ceiling, back.ceiling) - height) / 2;
    const double reach = units_to_world(panel.settings->panel_reach);

    std::vector<Index> polygons = polygons_within(sampler.level(), panel.polygon, world_to_units(middle),
                                                  world_to_units(reach + clearance), panel.max_polygons);
    std::erase_if(polygons, [&](Index polygon) {
        // A ledge holds the player for a little way past its edge, and a wall keeps them as far off.
        const double overhang = polygon == panel.polygon ? 0 : clearance;
        return !any_point_near(sampler, polygon, middle, reach + overhang,
                               [&](const HeightSample& here, double away) {
                                   const double across = std::max(away - overhang, behind == none ? clearance : 0);
                                   const double up = std::max({lowest - here.high, here.low - highest, 0.0});
                                   return std::hypot(across, up * panel.settings->reach_height_weight) < reach;
                               });
    });
    return polygons;
}

bool has_floor_to_jump_from(const HeightSampler& sampler, const PanelLocation& panel) {
    constexpr double longest_panel_jump = 6;
    constexpr double grenade_jump = 0.75;
    const Level& level = sampler.level();
    const WorldPoint middle = panel.middle;
    const double lowest_feet = sampler.at(panel.polygon, middle).low - sampler.metrics().height - grenade_jump;
    return std::ranges::any_of(polygons_within(level, panel.polygon, world_to_units(middle),
                                               world_to_units(longest_panel_jump), panel.max_polygons),
                               [&](Index polygon) {
                                   return any_point_near(
                                       sampler, polygon, middle, longest_panel_jump,
                                       [&](const HeightSample& here, double) { return here.high >= lowest_feet; });
                               });
}

bool can_pick_up(const HeightSampler& sampler, const std::vector<bool>& is_reached, Index polygon,
                 WorldPoint place) {
    // An item rests no higher than it is placed, and one in the air may be meant for a jump.
    const double lowest_feet = sampler.at(polygon, place).low - sampler.metrics().height;
    const auto touches_from = [&](Index from) {
        return is_reached[from] &&
               any_point_near(sampler, from, place, pick_up_reach,
                              [&](const HeightSample& here, double) { return here.high >= lowest_feet; });
    };
    return touches_from(polygon) ||
           std::ranges::any_of(polygons_within(sampler.level(), polygon, world_to_units(place),
                                               world_to_units(pick_up_reach), max_polygons_near),
                               touches_from);
}

}  // namespace talus

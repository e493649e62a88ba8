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
constexpr Index most_polygons_round = 400;
constexpr Index most_polygons_for_panels = 100'000;

/// The polygons within `distance` of a point, through any line with a polygon behind it; the first is `polygon`.
std::vector<Index> polygons_round(const Level& level, Index polygon, WorldPoint place, double distance,
                                  Index most = most_polygons_round) {
    std::vector<Index> found{polygon};
    for (Index next = 0; next < count_of(found) && count_of(found) < most; ++next) {
        const Polygon& own = level.polygons[found[next]];
        for (Index i = 0; i < count_of(own.edges); ++i) {
            const Index neighbour = own.edges[i].neighbour;
            if (neighbour != none &&
                edge_of(own.corners, i).is_nearer_than(world_to_units(distance), world_to_units(place)) &&
                std::ranges::find(found, neighbour) == found.end())
                found.push_back(neighbour);
        }
    }
    return found;
}

/// Whether `suits(sounding, distance)` holds at some point of a polygon, within `reach` of `place`, that has room.
template <typename Suits>
bool has_place_near(const HeightSampler& sampler, Index polygon, WorldPoint place, double reach,
                    const Suits& suits) {
    const Outline outline = sampler.level().polygons[polygon].corners;
    const auto suits_at = [&](WorldPoint p) {
        const double distance = distance_between(p, place);
        if (distance > reach) return false;
        const HeightSample sounding = sampler.at(polygon, p);
        return sounding.headroom() >= sampler.height_in(polygon) && suits(sounding, distance);
    };
    if (contains(outline, world_to_units(place)) && suits_at(place)) return true;
    for (Index i = 0; i < count_of(outline); ++i) {
        if (suits_at(to_world(edge_of(outline, i).nearest_to(world_to_units(place))))) return true;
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
            if (contains(outline, world_to_units(p)) && suits_at(p)) return true;
        }
    }
    return false;
}

}  // namespace

std::vector<PanelSite> panels_in(const Level& level, const ScenarioSettings& settings) {
    std::vector<PanelSite> panels;
    for (Index polygon = 0; polygon < count_of(level.polygons); ++polygon) {
        const std::vector<Edge>& edges = level.polygons[polygon].edges;
        for (Index edge = 0; edge < count_of(edges); ++edge) {
            if (edges[edge].side == none) continue;
            const Side& side = level.sides[edges[edge].side];
            if ((side.flags & Side::is_control_panel) != 0 && is_index_of(side.panel_type, settings.panels))
                panels.push_back({polygon, edge, &side, &settings.panels[side.panel_type]});
        }
    }
    for (PanelSite& panel : panels)
        panel.most_polygons = std::clamp(most_polygons_for_panels / count_of(panels), 8, most_polygons_round);
    return panels;
}

// The action key measures from the player's middle to the middle of the wall, or of the opening in it.
std::vector<Index> polygons_to_press_from(const HeightSampler& sampler, const ScenarioSettings& settings,
                                          const PanelSite& panel) {
    const Polygon& own = sampler.level().polygons[panel.polygon];
    const WorldPoint middle = to_world(edge_of(own.corners, panel.edge).point_at(1, 2));
    const Index behind = own.edges[panel.edge].neighbour;
    const HeightSample front = sampler.at(panel.polygon, middle);
    const HeightSample back = behind == none ? front : sampler.at(behind, middle);
    const double height = sampler.explorer().height;
    // The heights of the feet that put the two middles level.
    const double lowest =
        (std::max(front.low, back.low) + std::min(front.lowest_ceiling, back.lowest_ceiling) - height) / 2;
    const double highest = (std::max(front.high, back.high) + std::min(front.ceiling, back.ceiling) - height) / 2;
    const double reach = units_to_world(settings.panel_reach);

    std::vector<Index> polygons =
        polygons_round(sampler.level(), panel.polygon, middle, reach + clearance, panel.most_polygons);
    std::erase_if(polygons, [&](Index polygon) {
        // A ledge holds the player for a little way past its edge, and a wall keeps them as far off.
        const double overhang = polygon == panel.polygon ? 0 : clearance;
        return !has_place_near(sampler, polygon, middle, reach + overhang,
                               [&](const HeightSample& here, double away) {
                                   const double across = std::max(away - overhang, behind == none ? clearance : 0);
                                   const double up = std::max({lowest - here.high, here.low - highest, 0.0});
                                   return std::hypot(across, up * settings.reach_height_weight) < reach;
                               });
    });
    return polygons;
}

bool has_floor_to_leap_from(const HeightSampler& sampler, const PanelSite& panel) {
    constexpr double longest_panel_jump = 6;
    constexpr double grenade_jump = 0.75;
    const Level& level = sampler.level();
    const WorldPoint middle = to_world(edge_of(level.polygons[panel.polygon].corners, panel.edge).point_at(1, 2));
    const double lowest_feet = sampler.at(panel.polygon, middle).low - sampler.explorer().height - grenade_jump;
    return std::ranges::any_of(
        polygons_round(level, panel.polygon, middle, longest_panel_jump, panel.most_polygons), [&](Index polygon) {
            return has_place_near(sampler, polygon, middle, longest_panel_jump,
                                  [&](const HeightSample& here, double) { return here.high >= lowest_feet; });
        });
}

bool can_pick_up(const HeightSampler& sampler, const std::vector<bool>& is_reached, Index polygon,
                 WorldPoint place) {
    // It lies no higher than it is placed, and one in the air may be meant for a leap.
    const double lowest_feet = sampler.at(polygon, place).low - sampler.explorer().height;
    const auto touches_from = [&](Index from) {
        return is_reached[from] &&
               has_place_near(sampler, from, place, pick_up_reach,
                              [&](const HeightSample& here, double) { return here.high >= lowest_feet; });
    };
    return touches_from(polygon) ||
           std::ranges::any_of(polygons_round(sampler.level(), polygon, place, pick_up_reach), touches_from);
}

}  // namespace talus

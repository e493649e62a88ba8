#include "MapEditing/Reachability/ClosedRoutes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "MapEditing/Findings/Finding.h"
#include "MapEditing/Geometry/Regions.h"

namespace talus {

std::string describe(const ClosedRoute& route) {
    const auto rounded = [](double value) { return check::format_number(value, 2); };
    const LineCrossing& crossing = route.crossing;
    const std::string what =
        route.obstacle == Obstacle::step
            ? fmt::format("a step of {} WU from polygon {} up to", rounded(route.size), crossing.from)
            : fmt::format("headroom of {} WU from polygon {} into", rounded(route.size), crossing.from);
    return fmt::format("{} polygon {}, on line {} at {},{}", what, crossing.to, crossing.line,
                       rounded(crossing.place.x), rounded(crossing.place.y));
}

bool is_flattened(const FloorOrCeiling& floor_or_ceiling) {
    return floor_or_ceiling.is_sloped() && (!floor_or_ceiling.keeps_flat_height || floor_or_ceiling.is_animated);
}

bool has_flattened_surfaces(const Level& sloped) {
    return std::ranges::any_of(sloped.polygons, [](const Polygon& polygon) {
        return is_flattened(polygon.floor) || is_flattened(polygon.ceiling);
    });
}

std::vector<ClosedRoute> closed_routes(const Level& sloped, const Reachability& with_slopes, const Level& flat,
                                       const PlayerMetrics& metrics) {
    assert(sloped.polygons.size() == flat.polygons.size());
    const HeightSampler sampler(flat, metrics);
    std::vector<ClosedRoute> routes;
    for (const LineCrossing& crossing : with_slopes.crossings) {
        const Opening opening(sampler.at(crossing.from, crossing.place), sampler.at(crossing.to, crossing.place));
        const auto is_flattened_here = [&](FloorOrCeiling Polygon::*floor_or_ceiling) {
            return is_flattened(sloped.polygons[crossing.from].*floor_or_ceiling) ||
                   is_flattened(sloped.polygons[crossing.to].*floor_or_ceiling);
        };
        const bool is_due_to_flattening = is_flattened_here(&Polygon::floor) ||
                                          (opening.is_step_climbable() && is_flattened_here(&Polygon::ceiling));
        if (!is_due_to_flattening || sampler.passes(crossing.from, crossing.to, opening)) continue;
        routes.push_back(opening.is_step_climbable()
                             ? ClosedRoute{crossing, Obstacle::headroom, std::max(opening.headroom, 0.0)}
                             : ClosedRoute{crossing, Obstacle::step, opening.step});
    }
    return routes;
}

bool has_short_detour(const HeightSampler& flat, const LineCrossing& crossing) {
    constexpr Units farthest = 3 * units_per_world;
    // Bounds the work on finely divided terrain.
    constexpr Index max_polygons = 64;
    const Level& level = flat.level();
    std::vector<Index> found{crossing.from};
    for (Index next = 0; next < count_of(found) && count_of(found) < max_polygons; ++next) {
        const Index from = found[next];
        const Polygon& polygon = level.polygons[from];
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Index to = polygon.edges[i].neighbour;
            if (!is_portal(level, polygon.edges[i]) || std::ranges::find(found, to) != found.end() ||
                !edge_of(polygon.corners, i).is_nearer_than(farthest, world_to_units(crossing.place)) ||
                !flat.passes(from, to, Opening(flat.at(from, crossing.place), flat.at(to, crossing.place))))
                continue;
            if (to == crossing.to) return true;
            found.push_back(to);
        }
    }
    return false;
}

std::vector<CutOffRegion> cut_off_regions(const Level& flat, const Reachability& with_slopes,
                                          const Reachability& without, const std::vector<ClosedRoute>& routes) {
    std::vector<CutOffRegion> found;
    for (const bool is_one_way : {false, true}) {
        std::vector<bool> is_lost(flat.polygons.size());
        for (Index i = 0; i < count_of(is_lost); ++i) {
            is_lost[i] = is_one_way ? with_slopes.can_return_to_start[i] && without.is_stood_in[i] &&
                                          !without.can_return_to_start[i]
                                    : with_slopes.is_stood_in[i] && !without.is_reached[i];
        }
        std::vector<Index> part_of(is_lost.size(), none);
        for (std::vector<Index>& region : connected_regions(flat, is_lost)) {
            for (const Index polygon : region) part_of[polygon] = count_of(found);
            found.push_back({std::move(region), is_one_way});
        }
        for (const ClosedRoute& route : routes) {
            const Index inside = is_one_way ? route.crossing.from : route.crossing.to;
            const Index outside = is_one_way ? route.crossing.to : route.crossing.from;
            if (part_of[inside] != none && !is_lost[outside] && (is_one_way || without.is_reached[outside]))
                found[part_of[inside]].routes.push_back(route);
        }
    }
    std::ranges::stable_sort(
        found, [](const CutOffRegion& a, const CutOffRegion& b) { return a.polygons.size() > b.polygons.size(); });
    return found;
}

void erase_never_open(const Level& sloped, const Physics& physics, const ScenarioSettings& settings,
                      std::vector<CutOffRegion>& parts) {
    if (std::ranges::none_of(parts, [](const CutOffRegion& part) { return part.routes.empty(); })) return;
    Level with_stairs = sloped;
    bool has_stairs = false;
    for (Polygon& polygon : with_stairs.polygons) {
        for (FloorOrCeiling* const floor_or_ceiling : {&polygon.floor, &polygon.ceiling}) {
            if (!floor_or_ceiling->is_sloped() || is_flattened(*floor_or_ceiling)) continue;
            floor_or_ceiling->surface = Surface(floor_or_ceiling->current_flat_height());
            has_stairs = true;
        }
    }
    if (!has_stairs) return;
    const Reachability reach = find_reachability(with_stairs, physics, settings, TrapSearch::off);
    std::erase_if(parts, [&](const CutOffRegion& part) {
        const std::vector<bool>& is_open = part.is_one_way ? reach.can_return_to_start : reach.is_stood_in;
        return part.routes.empty() && std::ranges::none_of(part.polygons, [&](Index i) { return is_open[i]; });
    });
}

}  // namespace talus

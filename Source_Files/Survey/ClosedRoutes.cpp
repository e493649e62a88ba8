#include "Survey/ClosedRoutes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Survey/Regions.h"

namespace talus {

std::string describe(const ClosedRoute& route) {
    const auto rounded = [](double value) { return std::round(value * 100) / 100 + 0.0; };
    const LineCrossing& crossing = route.crossing;
    const std::string what =
        route.obstacle == Obstacle::step
            ? fmt::format("a step of {} WU from polygon {} up to", rounded(route.size), crossing.from)
            : fmt::format("headroom of {} WU from polygon {} into", rounded(route.size), crossing.from);
    return fmt::format("{} polygon {}, on line {} at {},{}", what, crossing.to, crossing.line,
                       rounded(crossing.place.x), rounded(crossing.place.y));
}

std::vector<ClosedRoute> closed_routes(const Reach& with_slopes, const Level& flat, const Explorer& explorer) {
    const Soundings soundings(flat, explorer);
    std::vector<ClosedRoute> routes;
    for (const LineCrossing& crossing : with_slopes.crossings) {
        const Opening opening(soundings.at(crossing.from, crossing.place),
                              soundings.at(crossing.to, crossing.place));
        if (soundings.passes(crossing.from, crossing.to, opening)) continue;
        routes.push_back(opening.is_low_enough()
                             ? ClosedRoute{crossing, Obstacle::headroom, std::max(opening.headroom, 0.0)}
                             : ClosedRoute{crossing, Obstacle::step, opening.step});
    }
    return routes;
}

std::vector<ClosedRoute> closed_routes(const Level& sloped, const Level& flat) {
    return closed_routes(reach_of(sloped), flat);
}

std::vector<CutOff> cut_offs(const Level& flat, const Reach& with_slopes, const Reach& without,
                             const std::vector<ClosedRoute>& routes) {
    std::vector<CutOff> found;
    for (const bool is_one_way : {false, true}) {
        std::vector<bool> is_lost(flat.polygons.size());
        for (Index i = 0; i < count_of(is_lost); ++i) {
            is_lost[i] = is_one_way ? with_slopes.leads_back[i] && without.is_stood_in[i] && !without.leads_back[i]
                                    : with_slopes.is_stood_in[i] && !without.is_reached[i];
        }
        std::vector<Index> part_of(is_lost.size(), none);
        for (std::vector<Index>& region : regions_of(flat, is_lost)) {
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
    std::stable_sort(found.begin(), found.end(),
                     [](const CutOff& a, const CutOff& b) { return a.polygons.size() > b.polygons.size(); });
    return found;
}

}  // namespace talus

#include "MapEditing/Ramps/Staircases.h"

#include <algorithm>
#include <limits>
#include <set>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus {
namespace {

bool is_lift(const Level& level, const Polygon& polygon) {
    return polygon.type == PolygonType::platform &&
           level.platforms[polygon.parameter].has(PlatformFlag::moves_floor);
}

/// Whether a player could walk through the edge, if its step were low enough and any door were open.
bool is_walkable_portal(const Level& level, const Polygon& near, const Edge& edge) {
    if (!is_portal(level, edge)) return false;
    const Polygon& far = level.polygons[edge.neighbour];
    const Units sill = std::max(near.floor.current_flat_height(), far.floor.current_flat_height());
    return far.type == PolygonType::platform ||
           std::min(near.ceiling.current_flat_height(), far.ceiling.current_flat_height()) - sill >= player_height;
}

class StaircaseFinder {
public:
    StaircaseFinder(const Level& level, const StaircaseLimits& rules, const std::vector<bool>& landings)
        : level_(level), rules_(rules), flat_of_(level.polygons.size(), none) {
        for (Index i = 0; i < count_of(flat_of_); ++i) {
            if (flat_of_[i] == none) add_flat(i, landings);
        }
        // A flat that proves to be a landing changes its neighbours' risers, so repeat until nothing changes.
        for (bool is_settled = false; !is_settled;) {
            is_settled = true;
            for (Index flat = 0; flat < count_of(flats_); ++flat) {
                if (!is_tread_[flat]) continue;
                flats_[flat].risers = risers_of(flat);
                is_tread_[flat] = is_shallow(flats_[flat]);
                is_settled = is_settled && is_tread_[flat];
            }
        }
    }

    std::vector<Staircase> staircases() const {
        std::vector<Staircase> found;
        std::vector<Index> places(flats_.size(), none);
        for (Index first = 0; first < count_of(flats_); ++first) {
            if (!is_tread_[first] || places[first] != none) continue;
            places[first] = 0;
            Staircase staircase{flats_[first]};
            std::set<Units> heights;
            for (Index next = 0; next < count_of(staircase); ++next) {
                heights.insert(staircase[next].height);
                for (Index i = 0; i < count_of(staircase[next].risers); ++i) {
                    const Index flat = staircase[next].risers[i].tread;
                    if (flat == none) continue;
                    if (places[flat] == none) {
                        places[flat] = count_of(staircase);
                        staircase.push_back(flats_[flat]);
                    }
                    staircase[next].risers[i].tread = places[flat];
                }
            }
            if (count_of(heights) + 1 >= rules_.min_steps) found.push_back(std::move(staircase));
        }
        return found;
    }

private:
    /// Records a flat, which is the polygons of one height that join `start`, and its smallest steps down and up.
    void add_flat(Index start, const std::vector<bool>& landings) {
        Tread flat{{start}, level_.polygons[start].floor.current_flat_height()};
        TravelRange least{-max_step_height - 1, max_step_height + 1};
        bool may_slope = true;
        flat_of_[start] = count_of(flats_);
        for (Index next = 0; next < count_of(flat.polygons); ++next) {
            const Polygon& polygon = level_.polygons[flat.polygons[next]];
            may_slope = may_slope && !landings[flat.polygons[next]] && !polygon.detached &&
                        !polygon.floor.is_shaped && polygon.type != PolygonType::platform &&
                        twice_the_area(polygon.corners) > 0;
            for (const Edge& edge : polygon.edges) {
                if (edge.neighbour != none && is_lift(level_, level_.polygons[edge.neighbour])) may_slope = false;
                if (!is_walkable_portal(level_, polygon, edge)) continue;
                const FloorOrCeiling& beyond = level_.polygons[edge.neighbour].floor;
                const Units step = beyond.current_flat_height() - flat.height;
                if (beyond.is_shaped) may_slope = false;
                if (step < 0) least.low = std::max(least.low, step);
                if (step > 0) least.high = std::min(least.high, step);
                if (step != 0 || flat_of_[edge.neighbour] != none) continue;
                flat_of_[edge.neighbour] = count_of(flats_);
                flat.polygons.push_back(edge.neighbour);
            }
        }
        is_tread_.push_back(may_slope && least.low >= -max_step_height && least.high <= max_step_height);
        least_steps_.push_back(least);
        flats_.push_back(std::move(flat));
    }

    std::vector<Riser> risers_of(Index flat) const {
        std::vector<Riser> risers;
        for (const Index index : flats_[flat].polygons) {
            for (const Edge& edge : level_.polygons[index].edges) {
                if (!is_walkable_portal(level_, level_.polygons[index], edge)) continue;
                const Index other = flat_of_[edge.neighbour];
                const Units step = flats_[other].height - flats_[flat].height;
                const auto is_least = [&](Index of, Units rise) {
                    return rise == (rise > 0 ? least_steps_[of].high : least_steps_[of].low);
                };
                if (step != 0 && is_least(flat, step) && (!is_tread_[other] || is_least(other, -step)))
                    risers.push_back({edge.line, step > 0, is_tread_[other] ? other : none, flats_[other].height});
            }
        }
        return without_flanks(std::move(risers));
    }

    /// A landing may wrap round the sides of the first or last tread. Those edges run to the opposite riser.
    std::vector<Riser> without_flanks(std::vector<Riser> risers) const {
        const std::vector<Riser> all = risers;
        const auto is_flank = [&](const Riser& riser) {
            return riser.tread == none && std::any_of(all.begin(), all.end(), [&](const Riser& other) {
                       const std::array<Index, 2>& ours = level_.lines[riser.line].points;
                       const std::array<Index, 2>& theirs = level_.lines[other.line].points;
                       return other.leads_up != riser.leads_up &&
                              std::find_first_of(ours.begin(), ours.end(), theirs.begin(), theirs.end()) !=
                                  ours.end();
                   });
        };
        for (const bool up : {false, true}) {
            const auto is_front = [&](const Riser& riser) { return riser.leads_up == up && !is_flank(riser); };
            if (std::any_of(all.begin(), all.end(), is_front))
                std::erase_if(risers, [&](const Riser& riser) { return riser.leads_up == up && is_flank(riser); });
        }
        return risers;
    }

    bool is_shallow(const Tread& tread) const {
        for (const Index polygon : tread.polygons) {
            for (const Point corner : level_.polygons[polygon].corners) {
                if (nearest_riser(level_, tread, false, corner).second +
                        nearest_riser(level_, tread, true, corner).second >
                    rules_.max_tread_depth)
                    return false;
            }
        }
        return true;
    }

    const Level& level_;
    StaircaseLimits rules_;
    std::vector<Index> flat_of_;
    std::vector<Tread> flats_;
    std::vector<TravelRange> least_steps_;
    std::vector<bool> is_tread_;
};

}  // namespace

std::vector<Staircase> find_staircases(const Level& level, const StaircaseLimits& rules,
                                       const std::vector<bool>& landings) {
    return StaircaseFinder(level, rules, landings).staircases();
}

std::pair<const Riser*, double> nearest_riser(const Level& level, const Tread& tread, bool leads_up, Point place) {
    std::pair<const Riser*, double> nearest{nullptr, std::numeric_limits<float>::max()};
    for (const Riser& riser : tread.risers) {
        if (riser.leads_up != leads_up) continue;
        const double distance = static_cast<double>(length_of(
                                    level.segment_of(level.lines[riser.line]).nearest_to(place) - to_fine(place))) /
                                fine_per_unit;
        if (distance < nearest.second) nearest = {&riser, distance};
    }
    return nearest;
}

}  // namespace talus

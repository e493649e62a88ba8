#include "MapEditing/Release/ContourCuts.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include "Core/Error.h"
#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus {
namespace {

constexpr Fine standing_room = to_fine(player_height);
/// Heights this close count as one; corners are rounded to map units.
constexpr Fine slack = to_fine(3);
constexpr Fine finest_step = fine_per_world / 16;
/// On a steeper grade a body reaches over two usual treads at once, so it gets these lower steps.
constexpr Fixed grade_for_low_steps = to_fixed(0.75);
constexpr Fine low_step = fine_per_world / 10;
/// Nothing is cut that is smaller than this both ways.
constexpr Units smallest_piece = units_per_world / 8;
/// A crossing this near to a corner is at the corner.
constexpr Units corner_reach = 4;

/// Evenly spaced heights, shared by all the polygons of one ramp so that their steps line up.
struct Ladder {
    Fine low = 0;
    double spacing = 1;

    /// Those strictly inside a range, from its middle outward.
    std::vector<Fine> rungs_in(HeightRange range) const {
        std::vector<Fine> rungs;
        const auto rise_to = [this](std::int64_t rung) { return static_cast<double>(rung) * spacing; };
        for (auto rung = static_cast<std::int64_t>(std::ceil((range.low + slack - low) / spacing));
             low + rise_to(rung) < range.high - slack; ++rung)
            rungs.push_back(low + static_cast<Fine>(round_to_integer(rise_to(rung))));
        const Fine middle = range.low + (range.high - range.low) / 2;
        std::stable_sort(rungs.begin(), rungs.end(),
                         [&](Fine a, Fine b) { return std::abs(a - middle) < std::abs(b - middle); });
        return rungs;
    }
};

/// A place on a polygon's boundary.
struct Crossing {
    Index edge = 0;
    FinePoint place;
};

/// A twisted piece is given new vertices at its corners, so those alone bound it.
HeightRange range_of(const Surface& surface, Outline outline) {
    if (surface.is_curved()) return surface.range_over(outline);
    HeightRange range{surface.height_at(outline.front()), surface.height_at(outline.front())};
    for (const Point corner : outline) range.include(surface.height_at(corner));
    return range;
}

Fine span_of(HeightRange range) {
    return range.high - range.low;
}

Fixed grade_of(const Polygon& polygon) {
    return length_of(polygon.floor.surface.gradient_at(fine_centre_of(polygon.corners)));
}

/// Whether flat heights would leave a player, with steps to climb, too little room where the slopes leave enough.
bool would_shut(const Polygon& polygon, Fine step) {
    Fine most = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (const Point corner : polygon.corners) most = std::max(most, polygon.headroom_at(to_fine(corner)));
    const Fine flat = range_of(polygon.ceiling.surface, polygon.corners).low -
                      range_of(polygon.floor.surface, polygon.corners).high;
    return most > standing_room && flat < standing_room + step;
}

/// The least headroom that a player does not need, of that at the middle and at each way in at the foot or the top.
Fine spare_headroom(const Level& level, const Polygon& polygon) {
    Fine least = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Segment edge = edge_of(polygon.corners, i);
        if (!is_portal(level, polygon.edges[i]) || span_of(polygon.floor.surface.range_along(edge)) > slack)
            continue;
        const Fine highest =
            std::max({polygon.headroom_at(to_fine(edge.from)), polygon.headroom_at(edge.point_at(1, 2)),
                      polygon.headroom_at(to_fine(edge.to))});
        if (highest > standing_room) least = std::min(least, highest);
    }
    return least - standing_room;
}

/// Where `height` changes sign round the outline.
template <typename Height>
std::vector<Crossing> crossings_of(Outline outline, int samples, const Height& height) {
    constexpr int finest = 1 << 20;
    std::vector<Crossing> found;
    for (Index i = 0; i < count_of(outline); ++i) {
        const Segment edge = edge_of(outline, i);
        const auto is_above = [&](int along) { return height(edge.point_at(along, finest)) > 0; };
        for (int sample = 0; sample < samples; ++sample) {
            int from = finest / samples * sample;
            int to = from + finest / samples;
            if (is_above(from) == is_above(to)) continue;
            while (to - from > 1) (is_above((from + to) / 2) == is_above(from) ? from : to) = (from + to) / 2;
            found.push_back({i, edge.point_at(from, finest)});
        }
    }
    return found;
}

class Cutter {
public:
    Cutter(Subdivision& subdivision, Fine step)
        : subdivision_(subdivision), level_(subdivision.level()), step_(step) {}

    void cut_all(FloorOrCeiling Polygon::*cap) {
        cap_ = cap;
        std::vector<bool> seen(level_.polygons.size());
        std::vector<std::vector<Index>> ramps;
        for (Index i = 0; i < count_of(seen); ++i) {
            if (!seen[i] && needs_cutting(i, step_for(i))) ramps.push_back(ramp_from(i, seen));
        }
        for (const std::vector<Index>& ramp : ramps) {
            HeightRange range = range_over(ramp.front());
            Fine step = step_;
            bool is_curved = false;
            for (const Index polygon : ramp) {
                range.include(range_over(polygon));
                step = std::min(step, step_for(polygon));
                is_curved = is_curved || surface_of(polygon).is_curved();
            }
            // A straight cut strays from a curved contour, and needs room for that.
            const double most = is_curved ? 0.75 * step : step;
            const Ladder ladder{range.low, span_of(range) / std::max(std::ceil((span_of(range) - 2) / most), 1.0)};
            for (const Index polygon : ramp) cut_up(polygon, ladder, step);
        }
    }

private:
    const Surface& surface_of(Index polygon) const { return (level_.polygons[polygon].*cap_).surface; }
    HeightRange range_over(Index polygon) const {
        return range_of(surface_of(polygon), level_.polygons[polygon].corners);
    }

    /// Lower steps are needed under a low sloped roof, and where a body would reach over two treads at once.
    Fine step_for(Index index) const {
        const Polygon& polygon = level_.polygons[index];
        const Fine spare = spare_headroom(level_, polygon);
        Fine step = step_;
        if (polygon.ceiling.is_shaped && polygon.floor.is_shaped && spare > 0)
            step = std::min(step, std::max(spare / 3, finest_step));
        if (grade_of(polygon) > grade_for_low_steps && !is_too_steep(polygon)) step = std::min(step, low_step);
        return step;
    }

    bool is_too_steep(const Polygon& polygon) const {
        const std::int64_t friction = polygon.friction.value_or(level_.slope_settings.friction);
        return grade_of(polygon) >
               std::max<std::int64_t>(friction * level_.slope_settings.grip_of(0) / fixed_one, fixed_one) + 1;
    }

    bool needs_cutting(Index index, Fine step) const {
        const Polygon& polygon = level_.polygons[index];
        const FloorOrCeiling& cap = polygon.*cap_;
        if (!cap.is_shaped || cap.keeps_flat_height || cap.surface.has_waves() || !subdivision_.may_cut(index))
            return false;
        const Box bounds = bounds_of(polygon.corners);
        if (std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y) < smallest_piece) return false;
        return span_of(range_over(index)) > step + slack &&
               (would_shut(polygon, step) || (cap_ == &Polygon::floor && !is_too_steep(polygon)));
    }

    /// The polygons that need cutting and join this one without a step.
    std::vector<Index> ramp_from(Index start, std::vector<bool>& seen) const {
        std::vector<Index> ramp{start};
        seen[start] = true;
        for (Index next = 0; next < count_of(ramp); ++next) {
            const Polygon& polygon = level_.polygons[ramp[next]];
            for (Index i = 0; i < count_of(polygon.edges); ++i) {
                const Index other = polygon.edges[i].neighbour;
                if (other == none || seen[other] || !needs_cutting(other, step_for(other))) continue;
                const Segment edge = edge_of(polygon.corners, i);
                const auto meets_at = [&](Point p) {
                    return std::abs(surface_of(other).height_at(p) - (polygon.*cap_).surface.height_at(p)) <=
                           seam_tolerance;
                };
                // Where the join is level, each side can have steps of its own size.
                if (!meets_at(edge.from) || !meets_at(edge.to) ||
                    span_of(surface_of(other).range_along(edge)) <= slack)
                    continue;
                seen[other] = true;
                ramp.push_back(other);
            }
        }
        return ramp;
    }

    void cut_up(Index start, const Ladder& ladder, Fine step) {
        // A curved surface that has no straight contour is halved, but only so many times.
        constexpr int most_halvings = 8;
        std::vector<std::pair<Index, int>> waiting{{start, 0}};
        while (!waiting.empty()) {
            auto [polygon, halvings] = waiting.back();
            waiting.pop_back();
            if (!needs_cutting(polygon, step)) continue;
            if (count_of(level_.polygons) >= max_records)
                throw FormatError("it would need more than 32767 polygons");
            Index piece = none;
            for (const Fine rung : ladder.rungs_in(range_over(polygon))) {
                if (piece == none) piece = cut_along_contour(polygon, rung, step);
            }
            if (piece == none && surface_of(polygon).is_curved() && halvings++ < most_halvings)
                piece = halve(polygon);
            if (piece != none) waiting.insert(waiting.end(), {{polygon, halvings}, {piece, halvings}});
        }
    }

    Index cut_along_contour(Index polygon, Fine height, Fine step) {
        const Surface& surface = surface_of(polygon);
        const std::vector<Crossing> found =
            crossings_of(level_.polygons[polygon].corners, surface.is_curved() ? 16 : 1,
                         [&](FinePoint p) { return surface.height_at(p) - height; });
        // Of a ridge's or a saddle's several crossings, the two that the contour joins.
        std::optional<std::pair<Crossing, Crossing>> best;
        Fine least = surface.is_curved() ? step / 4 : std::numeric_limits<Fine>::max();
        for (Index a = 0; a < count_of(found); ++a) {
            for (Index b = a + 1; b < count_of(found); ++b) {
                const Fine stray =
                    std::abs(surface.height_at(midpoint_of(found[a].place, found[b].place)) - height);
                if (found[a].edge == found[b].edge || stray >= least) continue;
                least = stray;
                best = {found[a], found[b]};
            }
        }
        return best ? cut_between(polygon, best->first, best->second) : none;
    }

    Index halve(Index polygon) {
        const Outline outline = level_.polygons[polygon].corners;
        const Box bounds = bounds_of(outline);
        const bool is_wide = bounds.high.x - bounds.low.x > bounds.high.y - bounds.low.y;
        const FinePoint middle = midpoint_of(to_fine(bounds.low), to_fine(bounds.high));
        const std::vector<Crossing> found =
            crossings_of(outline, 1, [&](FinePoint p) { return is_wide ? p.x - middle.x : p.y - middle.y; });
        return found.size() == 2 ? cut_between(polygon, found[0], found[1]) : none;
    }

    /// The map point near `wanted` that bends the edge least, and never into the polygon beyond it.
    static Point point_on(const Segment& edge, FinePoint wanted) {
        const Point near = to_units(wanted + FinePoint{fine_per_unit / 2, fine_per_unit / 2});
        const double length = length_of(edge.direction());
        Point best = near;
        double least = std::numeric_limits<double>::max();
        for (Units dx = -2; dx <= 2; ++dx) {
            for (Units dy = -2; dy <= 2; ++dy) {
                const Point place = near + Point{dx, dy};
                const double cost = 4 * static_cast<double>(edge.side_of(place)) / length +
                                    static_cast<double>(length_of(to_fine(place) - wanted)) / fine_per_unit;
                if (edge.side_of(place) < 0 || cost >= least) continue;
                least = cost;
                best = place;
            }
        }
        return best;
    }

    /// Where the cut will end: a new point, or the nearer corner if that is close or the line must stay whole.
    Point end_of_cut(const Polygon& polygon, const Crossing& crossing) const {
        const Segment edge = edge_of(polygon.corners, crossing.edge);
        const Point place = point_on(edge, crossing.place);
        const Point corner = length_of(place - edge.from) < length_of(place - edge.to) ? edge.from : edge.to;
        return length_of(place - corner) > corner_reach &&
                       subdivision_.may_split(polygon.edges[crossing.edge].line, place)
                   ? place
                   : corner;
    }

    /// The new piece, or `none` if the cut would run along the boundary. `first` is on the earlier edge.
    Index cut_between(Index index, const Crossing& first, const Crossing& second) {
        const Polygon& polygon = level_.polygons[index];
        const Segment chord{end_of_cut(polygon, first), end_of_cut(polygon, second)};
        const std::int64_t margin = corner_reach * std::int64_t{length_of(chord.direction())};
        const auto has_corner_at = [&](int sign) {
            return std::any_of(polygon.corners.begin(), polygon.corners.end(),
                               [&](Point p) { return sign * chord.side_of(p) > margin; });
        };
        if (!has_corner_at(1) || !has_corner_at(-1)) return none;

        const auto corner_at = [&](Point place) {
            return static_cast<Index>(std::find(polygon.corners.begin(), polygon.corners.end(), place) -
                                      polygon.corners.begin());
        };
        // The later edge goes first, so that the earlier keeps its number.
        for (const auto& [crossing, place] : {std::pair(second, chord.to), std::pair(first, chord.from)}) {
            const Index line = polygon.edges[crossing.edge].line;
            if (is_index_of(corner_at(place), polygon.corners)) continue;
            if (!subdivision_.may_split(line, place)) return none;
            subdivision_.split_line(line, place);
        }
        const Index from = corner_at(chord.from);
        const Index to = corner_at(chord.to);
        return subdivision_.is_diagonal(index, from, to) ? subdivision_.cut(index, from, to) : none;
    }

    Subdivision& subdivision_;
    const Level& level_;
    Fine step_;
    FloorOrCeiling Polygon::*cap_ = &Polygon::floor;
};

}  // namespace

void cut_into_strips(Subdivision& subdivision, Fine step) {
    Cutter cutter(subdivision, step);
    cutter.cut_all(&Polygon::floor);
    cutter.cut_all(&Polygon::ceiling);
    subdivision.make_valid();
}

}  // namespace talus

#include "MapEditing/Release/ContourCuts.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "Core/Error.h"
#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Geometry/FloodFill.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus {
namespace {

constexpr Fine standing_room = to_fine(player_height);
/// Heights this close count as equal, since corners are rounded to map units.
constexpr Fine height_tolerance = to_fine(3);
constexpr Fine finest_step = fine_per_world / 16;
/// Above this grade a body spans two ordinary treads at once, so the ramp gets steps of `low_step`.
constexpr Fixed grade_for_low_steps = to_fixed(0.75);
constexpr Fine low_step = fine_per_world / 10;
/// A polygon that is smaller than this in both x and y is not cut.
constexpr Units smallest_piece = units_per_world / 8;
/// A cut that would end this near a corner ends at the corner.
constexpr Units corner_snap_distance = 4;

/// Evenly spaced heights, shared by all the polygons of one ramp so that their steps line up.
struct ContourHeights {
    Fine low = 0;
    double spacing = 1;

    /// The heights strictly inside `range`, those nearest its middle first.
    std::vector<Fine> heights_in(HeightRange range) const {
        std::vector<Fine> heights;
        const auto rise_to = [this](std::int64_t n) { return static_cast<double>(n) * spacing; };
        for (auto n = static_cast<std::int64_t>(std::ceil((range.low + height_tolerance - low) / spacing));
             low + rise_to(n) < range.high - height_tolerance; ++n)
            heights.push_back(low + static_cast<Fine>(round_to_integer(rise_to(n))));
        const Fine middle = range.low + (range.high - range.low) / 2;
        std::ranges::stable_sort(heights, {}, [&](Fine height) { return std::abs(height - middle); });
        return heights;
    }
};

struct BoundaryPoint {
    Index edge = 0;
    FinePoint place;
};

/// The heights that a piece will span. A twisted piece gets new vertices at its corners, so only those count.
HeightRange strip_range_of(const Surface& surface, Outline outline) {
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

/// Whether flat heights would leave too little headroom to climb a step, where the slopes leave enough.
bool would_block_player(const Polygon& polygon, Fine step) {
    Fine most = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (const Point corner : polygon.corners) most = std::max(most, polygon.headroom_at(to_fine(corner)));
    const Fine flat = strip_range_of(polygon.ceiling.surface, polygon.corners).low -
                      strip_range_of(polygon.floor.surface, polygon.corners).high;
    return most > standing_room && flat < standing_room + step;
}

/// The headroom beyond the player's height: the least of that at the centre and at each level portal.
Fine spare_headroom(const Level& level, const Polygon& polygon) {
    Fine least = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Segment edge = edge_of(polygon.corners, i);
        if (!is_portal(level, polygon.edges[i]) ||
            span_of(polygon.floor.surface.range_along(edge)) > height_tolerance)
            continue;
        const Fine highest =
            std::max({polygon.headroom_at(to_fine(edge.from)), polygon.headroom_at(edge.point_at(1, 2)),
                      polygon.headroom_at(to_fine(edge.to))});
        if (highest > standing_room) least = std::min(least, highest);
    }
    return least - standing_room;
}

/// The points on the outline where `height` changes sign, by bisection of `samples` intervals on each edge.
template <typename Height>
std::vector<BoundaryPoint> crossings_of(Outline outline, int samples, const Height& height) {
    constexpr int finest = 1 << 20;
    std::vector<BoundaryPoint> found;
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

class ContourCutter {
public:
    ContourCutter(Subdivision& subdivision, Fine step)
        : subdivision_(subdivision), level_(subdivision.level()), step_(step) {}

    void cut_all(FloorOrCeiling Polygon::*part) {
        part_ = part;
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
            // A straight cut strays from a curved contour, so curved ramps get a margin.
            const double most = is_curved ? 0.75 * step : step;
            const ContourHeights contours{range.low,
                                          span_of(range) / std::max(std::ceil((span_of(range) - 2) / most), 1.0)};
            for (const Index polygon : ramp) cut_polygon(polygon, contours, step);
        }
    }

private:
    const Surface& surface_of(Index polygon) const { return (level_.polygons[polygon].*part_).surface; }
    HeightRange range_over(Index polygon) const {
        return strip_range_of(surface_of(polygon), level_.polygons[polygon].corners);
    }

    /// The step height for one polygon. It is lower under a low sloped ceiling, and on a steep grade.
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
        const FloorOrCeiling& part = polygon.*part_;
        if (!part.is_shaped || part.keeps_flat_height || part.surface.has_waves() || !subdivision_.may_cut(index))
            return false;
        const Box bounds = bounds_of(polygon.corners);
        if (std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y) < smallest_piece) return false;
        return span_of(range_over(index)) > step + height_tolerance &&
               (would_block_player(polygon, step) || (part_ == &Polygon::floor && !is_too_steep(polygon)));
    }

    /// The polygons that need cutting and continue the surface of `start` with no step.
    std::vector<Index> ramp_from(Index start, std::vector<bool>& seen) const {
        return flood_fill(level_, start, seen, [&](Index polygon, Index i) {
            const Index other = level_.polygons[polygon].edges[i].neighbour;
            const Segment edge = edge_of(level_.polygons[polygon].corners, i);
            const auto meets_at = [&](Point p) {
                return std::abs(surface_of(other).height_at(p) - surface_of(polygon).height_at(p)) <=
                       seam_tolerance;
            };
            // Where the shared edge is level, each side can have steps of its own size.
            return needs_cutting(other, step_for(other)) && meets_at(edge.from) && meets_at(edge.to) &&
                   span_of(surface_of(other).range_along(edge)) > height_tolerance;
        });
    }

    void cut_polygon(Index start, const ContourHeights& contours, Fine step) {
        // A curved surface with no straight contour is halved instead, up to this many times.
        constexpr int max_halvings = 8;
        std::vector<std::pair<Index, int>> waiting{{start, 0}};
        while (!waiting.empty()) {
            auto [polygon, halvings] = waiting.back();
            waiting.pop_back();
            if (!needs_cutting(polygon, step)) continue;
            if (count_of(level_.polygons) >= max_records)
                throw FormatError("it would need more than 32767 polygons");
            Index piece = none;
            for (const Fine height : contours.heights_in(range_over(polygon))) {
                if (piece == none) piece = cut_along_contour(polygon, height, step);
            }
            if (piece == none && surface_of(polygon).is_curved() && halvings++ < max_halvings)
                piece = halve(polygon);
            if (piece != none) waiting.insert(waiting.end(), {{polygon, halvings}, {piece, halvings}});
        }
    }

    Index cut_along_contour(Index polygon, Fine height, Fine step) {
        const Surface& surface = surface_of(polygon);
        const std::vector<BoundaryPoint> found =
            crossings_of(level_.polygons[polygon].corners, surface.is_curved() ? 16 : 1,
                         [&](FinePoint p) { return surface.height_at(p) - height; });
        // A ridge or a saddle has more than two crossings. Take the pair whose chord follows the contour best.
        std::optional<std::pair<BoundaryPoint, BoundaryPoint>> best;
        Fine least = surface.is_curved() ? step / 4 : std::numeric_limits<Fine>::max();
        for (Index a = 0; a < count_of(found); ++a) {
            for (Index b = a + 1; b < count_of(found); ++b) {
                const Fine error =
                    std::abs(surface.height_at(midpoint_of(found[a].place, found[b].place)) - height);
                if (found[a].edge == found[b].edge || error >= least) continue;
                least = error;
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
        const std::vector<BoundaryPoint> found =
            crossings_of(outline, 1, [&](FinePoint p) { return is_wide ? p.x - middle.x : p.y - middle.y; });
        return found.size() == 2 ? cut_between(polygon, found[0], found[1]) : none;
    }

    /// The integer point near `wanted` that bends the edge least, and never bends it into the polygon beyond.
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

    /// Where a cut ends: at a new point, or at the nearer corner if that is close or the line may not be split.
    Point end_of_cut(const Polygon& polygon, const BoundaryPoint& crossing) const {
        const Segment edge = edge_of(polygon.corners, crossing.edge);
        const Point place = point_on(edge, crossing.place);
        const Point corner = length_of(place - edge.from) < length_of(place - edge.to) ? edge.from : edge.to;
        return length_of(place - corner) > corner_snap_distance &&
                       subdivision_.may_split(polygon.edges[crossing.edge].line, place)
                   ? place
                   : corner;
    }

    /// Returns the new piece, or `none` if the cut would follow the boundary. `first` is on the earlier edge.
    Index cut_between(Index index, const BoundaryPoint& first, const BoundaryPoint& second) {
        const Polygon& polygon = level_.polygons[index];
        assert(first.edge <= second.edge);
        const Segment chord{end_of_cut(polygon, first), end_of_cut(polygon, second)};
        const std::int64_t margin = corner_snap_distance * std::int64_t{length_of(chord.direction())};
        const auto has_corner_at = [&](int sign) {
            return std::ranges::any_of(polygon.corners, [&](Point p) { return sign * chord.side_of(p) > margin; });
        };
        if (!has_corner_at(1) || !has_corner_at(-1)) return none;

        const auto corner_at = [&](Point place) {
            return static_cast<Index>(std::ranges::find(polygon.corners, place) - polygon.corners.begin());
        };
        // Split the later edge first, so that the earlier one keeps its index.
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
    FloorOrCeiling Polygon::*part_ = &Polygon::floor;
};

}  // namespace

void cut_into_strips(Subdivision& subdivision, Fine step) {
    ContourCutter cutter(subdivision, step);
    cutter.cut_all(&Polygon::floor);
    cutter.cut_all(&Polygon::ceiling);
    subdivision.make_valid();
}

}  // namespace talus

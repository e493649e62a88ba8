#include "MapEditing/Records/Subdivision.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>
#include <tuple>

#include "Core/Error.h"
#include "Files/Map/MapFormat.h"

namespace talus {
namespace {

using namespace map_format;

/// The items from `first` to `last` inclusive, wrapping at the end.
template <typename Item>
std::vector<Item> ring_slice(const std::vector<Item>& ring, Index first, Index last) {
    std::vector<Item> run{ring[first]};
    while (first != last) run.push_back(ring[first = (first + 1) % count_of(ring)]);
    return run;
}

int count_reflex_corners(Outline outline) {
    int dents = 0;
    for (Index i = 0; i < count_of(outline); ++i) {
        if (edge_of(outline, i).side_of(outline[(i + 2) % count_of(outline)]) < 0) ++dents;
    }
    return dents;
}

/// An estimate of the cuts that an outline needs to become convex with at most eight corners.
int cuts_needed(Outline outline) {
    constexpr int corners_lost_by_a_cut = max_corners - 2;
    return std::max(count_reflex_corners(outline), (count_of(outline) - 3) / corners_lost_by_a_cut);
}

bool is_well_formed(const Level& level, Index index) {
    const Polygon& polygon = level.polygons[index];
    return !polygon.detached && twice_the_area(polygon.corners) > 0 && is_convex(polygon.corners) &&
           std::ranges::all_of(polygon.edges, [&](const Edge& edge) {
               return std::ranges::count(level.lines[edge.line].polygons, index) == 1;
           });
}

std::int64_t distance_squared_to(Outline outline, Point place) {
    if (contains(outline, place)) return 0;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (Index i = 0; i < count_of(outline); ++i) {
        const FinePoint gap = edge_of(outline, i).nearest_to(place) - to_fine(place);
        least = std::min(least, dot(gap, gap) + 1);
    }
    return least;
}

}  // namespace

Subdivision::Subdivision(Level level)
    : level_(std::move(level)),
      polygon_parents_(level_.polygons.size()),
      changed_(level_.polygons.size()),
      line_parents_(level_.lines.size()) {
    std::iota(polygon_parents_.begin(), polygon_parents_.end(), 0);
    std::iota(line_parents_.begin(), line_parents_.end(), 0);
    for (Index i = 0; i < count_of(level_.sides); ++i) side_origins_.push_back({i});
    for (Index i = 0; i < count_of(level_.polygons); ++i) {
        old_centres_.push_back(centre_of(level_.polygons[i].corners));
        is_frozen_.push_back(!is_well_formed(level_, i));
    }
    // A twisted surface is tied to one polygon's corners, so the pieces of a moving one would not move together.
    for (const Motion& motion : level_.motions) {
        for (const MotionTarget& target : motion.targets) {
            if (!motion.key_ticks.empty() && std::ranges::any_of(target.poses, &Surface::is_twisted))
                is_frozen_[target.polygon] = true;
        }
    }
    for (Index i = 0; i < count_of(level_.polygons); ++i) {
        const PolygonType type = level_.polygons[i].type;
        is_uncuttable_.push_back(is_frozen_[i] || type == PolygonType::platform ||
                                 type == PolygonType::must_be_explored);
    }
}

std::vector<std::vector<Index>> Subdivision::pieces() const {
    std::vector<std::vector<Index>> all(old_centres_.size());
    for (Index i = 0; i < count_of(polygon_parents_); ++i) all[polygon_parents_[i]].push_back(i);
    return all;
}

bool Subdivision::may_split(Index line, Point place) const {
    const Line& whole = level_.lines[line];
    for (int face = 0; face < 2; ++face) {
        if (whole.sides[face] != none && (level_.sides[whole.sides[face]].flags & Side::is_control_panel) != 0)
            return false;
        const Index index = whole.polygons[face];
        if (index == none) continue;
        if (!is_index_of(index, level_.polygons) || is_frozen_[parent_of(index)]) return false;
        const Polygon& polygon = level_.polygons[index];
        const auto edge = std::ranges::find(polygon.edges, line, &Edge::line);
        if (edge == polygon.edges.end()) return false;
        std::vector<Point> corners = polygon.corners;
        corners.insert(corners.begin() + (edge - polygon.edges.begin()) + 1, place);
        if (!may_cut(index) && cuts_needed(corners) > 0) return false;
    }
    return true;
}

Index Subdivision::copy_side(Index side) {
    if (side == none) return none;
    level_.sides.push_back(Side(level_.sides[side]));
    side_origins_.push_back(SideOrigin(side_origins_[side]));
    return count_of(level_.sides) - 1;
}

void Subdivision::reconnect(Index polygon) {
    rebuild_polygon_edges(level_, polygon);
    for (const Edge& edge : level_.polygons[polygon].edges) {
        if (edge.neighbour != none) rebuild_polygon_edges(level_, edge.neighbour);
    }
    changed_[polygon] = true;
}

Index Subdivision::split_line(Index line, Point place) {
    const Index point = count_of(level_.points);
    const Index added = count_of(level_.lines);
    const Segment whole = level_.segment_of(level_.lines[line]);
    level_.points.push_back(place);
    Line rest = level_.lines[line];
    level_.lines[line].points[1] = rest.points[0] = point;
    rest.sides = {copy_side(rest.sides[0]), copy_side(rest.sides[1])};
    level_.lines.push_back(rest);
    line_parents_.push_back(Index{line_parents_[line]});

    // A side's texture starts at its own left end, which for the second side is the end of the line.
    if (rest.sides[0] != none) side_origins_[rest.sides[0]].shift += length_of(place - whole.from);
    if (rest.sides[1] != none) side_origins_[level_.lines[line].sides[1]].shift += length_of(whole.to - place);
    for (int face = 0; face < 2; ++face) {
        if (rest.polygons[face] == none) continue;
        std::vector<Edge>& edges = level_.polygons[rest.polygons[face]].edges;
        const auto edge = std::ranges::find(edges, line, &Edge::line);
        assert(edge != edges.end());
        edges.insert(face == 0 ? edge + 1 : edge, {.line = added});
        reconnect(rest.polygons[face]);
    }
    return point;
}

bool Subdivision::is_diagonal(Index polygon, Index first, Index second) const {
    const std::vector<Point>& corners = level_.polygons[polygon].corners;
    const auto lies_beyond = [&](Index from, Index to) {
        const std::vector<Point> run = ring_slice(corners, from, to);
        const Segment chord{run.back(), run.front()};
        const std::int64_t margin = 2 * std::int64_t{length_of(chord.direction())};
        return run.size() > 2 && margin > 0 &&
               std::all_of(run.begin() + 1, run.end() - 1, [&](Point p) { return chord.side_of(p) > 0; }) &&
               std::any_of(run.begin(), run.end(), [&](Point p) { return chord.side_of(p) > margin; });
    };
    return lies_beyond(first, second) && lies_beyond(second, first);
}

Index Subdivision::cut(Index polygon, Index first, Index second) {
    assert(is_diagonal(polygon, first, second));
    const Polygon whole = level_.polygons[polygon];
    if (Segment{whole.corners[second], whole.corners[first]}.side_of(old_centres_[parent_of(polygon)]) < 0)
        std::swap(first, second);
    const Index piece = count_of(level_.polygons);
    const Index line = count_of(level_.lines);
    level_.lines.push_back({.points = {whole.edges[second].point, whole.edges[first].point},
                            .polygons = {polygon, piece},
                            .transparent = true});
    line_parents_.push_back(none);
    level_.polygons.push_back(whole);
    polygon_parents_.push_back(parent_of(polygon));
    changed_.push_back(true);

    level_.polygons[polygon].edges = ring_slice(whole.edges, first, second);
    level_.polygons[piece].edges = ring_slice(whole.edges, second, first);
    level_.polygons[polygon].edges.back().line = level_.polygons[piece].edges.back().line = line;
    for (const Edge& edge : level_.polygons[piece].edges) {
        if (edge.line != line) std::ranges::replace(level_.lines[edge.line].polygons, polygon, piece);
    }
    reconnect(polygon);
    reconnect(piece);
    return piece;
}

void Subdivision::make_valid() {
    for (Index polygon = 0; polygon < count_of(level_.polygons); ++polygon) {
        while (changed_[polygon] && cuts_needed(level_.polygons[polygon].corners) > 0) {
            const std::vector<Point>& corners = level_.polygons[polygon].corners;
            // Prefer the cut that leaves the fewest faults, and then the one whose narrower piece is widest.
            std::optional<std::tuple<int, int, std::int64_t, Index, Index>> best;
            for (Index first = 0; first < count_of(corners); ++first) {
                for (Index second = first + 2; second < count_of(corners); ++second) {
                    if (!is_diagonal(polygon, first, second)) continue;
                    const std::vector<Point> one = ring_slice(corners, first, second);
                    const std::vector<Point> other = ring_slice(corners, second, first);
                    const std::int64_t width = std::min(twice_the_area(one), twice_the_area(other)) /
                                               length_of(corners[second] - corners[first]);
                    const std::tuple cost(count_reflex_corners(one) + count_reflex_corners(other),
                                          cuts_needed(one) + cuts_needed(other), -width, first, second);
                    if (!best || cost < *best) best = cost;
                }
            }
            if (!best && count_of(corners) <= max_corners) break;
            if (!best)
                throw FormatError("polygon " + std::to_string(parent_of(polygon)) + " is too thin to be cut");
            cut(polygon, std::get<3>(*best), std::get<4>(*best));
        }
    }
}

void Subdivision::write_polygon(const Record& record, Index polygon) const {
    const Polygon& piece = level_.polygons[polygon];
    record.set(polygon_field::corner_count, count_of(piece.edges));
    for (Index i = 0; i < max_corners; ++i) {
        const Edge edge = is_index_of(i, piece.edges) ? piece.edges[i] : Edge{};
        record.set(polygon_field::points + 2 * i, edge.point);
        record.set(polygon_field::lines + 2 * i, edge.line);
        record.set(polygon_field::adjacent_polygons + 2 * i, edge.neighbour);
        record.set(polygon_field::sides + 2 * i, edge.side);
    }
    record.set_32_bits(polygon_field::area, twice_the_area(piece.corners) / 2);
    record.set(polygon_field::centre, centre_of(piece.corners));
}

void Subdivision::reassign_polygons(LevelRecords& records, const RecordType& array, int polygon_field,
                                    int place_field) const {
    const std::vector<std::vector<Index>> all = pieces();
    for (Index i = 0; i < records.count(array); ++i) {
        const Record record = records.at(array, i);
        if (!is_index_of(record.get(polygon_field), all)) continue;
        const std::vector<Index>& candidates = all[record.get(polygon_field)];
        const auto distance = [&](Index candidate) {
            return distance_squared_to(level_.polygons[candidate].corners, record.point(place_field));
        };
        record.set(polygon_field, std::ranges::min(candidates, {}, distance));
    }
}

void Subdivision::write_to(LevelRecords& records) const {
    // Marathon 1 has only the long form of point record, and computes its other fields at load.
    const bool has_short_points = records.count(editor_points) > 0;
    const RecordType& points = has_short_points ? editor_points : merged_points;
    for (Index i = records.count(points); i < count_of(level_.points); ++i)
        records.add(points).set(has_short_points ? 0 : merged_point_field::position, level_.points[i]);
    for (Index i = records.count(map_format::sides); i < count_of(level_.sides); ++i)
        records.add(map_format::sides, side_origins_[i].parent);
    for (Index i = records.count(map_format::polygons); i < count_of(level_.polygons); ++i)
        records.add(map_format::polygons, parent_of(i));
    for (Index i = records.count(map_format::lines); i < count_of(level_.lines); ++i) {
        const Record record = records.add(map_format::lines, line_parents_[i]);
        if (line_parents_[i] == none) record.set(line_field::flags, line_is_transparent);
    }
    for (Index i = 0; i < count_of(level_.sides); ++i) {
        const Record record = records.at(map_format::sides, i);
        for (const auto piece : {side_field::primary, side_field::secondary, side_field::transparent})
            record.set(piece.offset, record.get(piece.offset) + side_origins_[i].shift);
    }
    for (Index index = 0; index < count_of(level_.polygons); ++index) {
        const std::vector<Edge>& edges = level_.polygons[index].edges;
        const auto has_new_neighbour = [&](const Edge& edge) {
            return edge.neighbour != none && changed_[edge.neighbour];
        };
        if (!changed_[index] && std::ranges::none_of(edges, has_new_neighbour)) continue;
        write_polygon(records.at(map_format::polygons, index), index);
        for (const Edge& edge : changed_[index] ? edges : std::vector<Edge>{}) {
            const Line& line = level_.lines[edge.line];
            const Record record = records.at(map_format::lines, edge.line);
            record.set(line_field::points, line.points[0], line.points[1]);
            record.set(line_field::length, std::min(length_of(level_.segment_of(line).direction()), max_records));
            record.set(line_field::sides, line.sides[0], line.sides[1]);
            record.set(line_field::polygons, line.polygons[0], line.polygons[1]);
            if (edge.side != none)
                records.at(map_format::sides, edge.side).set(side_field::polygon, index, edge.line);
        }
    }
    reassign_polygons(records, map_format::objects, object_field::polygon, object_field::position);
    reassign_polygons(records, map_format::annotations, annotation_field::polygon, annotation_field::position);
}

}  // namespace talus

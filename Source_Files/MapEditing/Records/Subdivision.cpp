#include "MapEditing/Records/Subdivision.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include "Core/Error.h"
#include "Files/Map/MapFormat.h"

namespace talus {
namespace {

/// From one corner round to another, with both.
template <typename Item>
std::vector<Item> run_of(const std::vector<Item>& ring, Index first, Index last) {
    std::vector<Item> run{ring[first]};
    while (first != last) run.push_back(ring[first = (first + 1) % count_of(ring)]);
    return run;
}

int dents_in(Outline outline) {
    int dents = 0;
    for (Index i = 0; i < count_of(outline); ++i) {
        if (edge_of(outline, i).side_of(outline[(i + 2) % count_of(outline)]) < 0) ++dents;
    }
    return dents;
}

/// About how many more cuts an outline needs.
int faults_of(Outline outline) {
    constexpr int corners_lost_by_a_cut = max_corners - 2;
    return std::max(dents_in(outline), (count_of(outline) - 3) / corners_lost_by_a_cut);
}

bool is_sound(const Level& level, Index index) {
    const Polygon& polygon = level.polygons[index];
    return !polygon.detached && twice_the_area(polygon.corners) > 0 && is_convex(polygon.corners) &&
           std::all_of(polygon.edges.begin(), polygon.edges.end(), [&](const Edge& edge) {
               const std::array<Index, 2>& owners = level.lines[edge.line].polygons;
               return std::count(owners.begin(), owners.end(), index) == 1;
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
        kept_as_it_is_.push_back(!is_sound(level_, i));
    }
    // A twisted surface belongs to one polygon's corners, and the pieces of one would not move as one.
    for (const Motion& motion : level_.motions) {
        for (const MotionTarget& target : motion.targets) {
            const auto is_twisted = [](const Surface& pose) { return pose.is_twisted(); };
            if (!motion.key_ticks.empty() && std::any_of(target.poses.begin(), target.poses.end(), is_twisted))
                kept_as_it_is_[target.polygon] = true;
        }
    }
    for (Index i = 0; i < count_of(level_.polygons); ++i) {
        const PolygonType type = level_.polygons[i].type;
        kept_whole_.push_back(kept_as_it_is_[i] || type == PolygonType::platform ||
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
        if (!is_index_of(index, level_.polygons) || kept_as_it_is_[parent_of(index)]) return false;
        const Polygon& polygon = level_.polygons[index];
        const auto edge =
            std::find_if(polygon.edges.begin(), polygon.edges.end(), [&](const Edge& e) { return e.line == line; });
        if (edge == polygon.edges.end()) return false;
        std::vector<Point> corners = polygon.corners;
        corners.insert(corners.begin() + (edge - polygon.edges.begin()) + 1, place);
        if (!may_cut(index) && faults_of(corners) > 0) return false;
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

    // Each face's texture starts at its own left, which for the second face is the line's end.
    if (rest.sides[0] != none) side_origins_[rest.sides[0]].shift += length_of(place - whole.from);
    if (rest.sides[1] != none) side_origins_[level_.lines[line].sides[1]].shift += length_of(whole.to - place);
    for (int face = 0; face < 2; ++face) {
        if (rest.polygons[face] == none) continue;
        std::vector<Edge>& edges = level_.polygons[rest.polygons[face]].edges;
        const auto edge = std::find_if(edges.begin(), edges.end(), [&](const Edge& e) { return e.line == line; });
        edges.insert(face == 0 ? edge + 1 : edge, {.line = added});
        reconnect(rest.polygons[face]);
    }
    return point;
}

bool Subdivision::is_diagonal(Index polygon, Index first, Index second) const {
    const std::vector<Point>& corners = level_.polygons[polygon].corners;
    const auto lies_beyond = [&](Index from, Index to) {
        const std::vector<Point> run = run_of(corners, from, to);
        const Segment chord{run.back(), run.front()};
        const std::int64_t margin = 2 * std::int64_t{length_of(chord.direction())};
        return run.size() > 2 && margin > 0 &&
               std::all_of(run.begin() + 1, run.end() - 1, [&](Point p) { return chord.side_of(p) > 0; }) &&
               std::any_of(run.begin(), run.end(), [&](Point p) { return chord.side_of(p) > margin; });
    };
    return lies_beyond(first, second) && lies_beyond(second, first);
}

Index Subdivision::cut(Index polygon, Index first, Index second) {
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

    level_.polygons[polygon].edges = run_of(whole.edges, first, second);
    level_.polygons[piece].edges = run_of(whole.edges, second, first);
    level_.polygons[polygon].edges.back().line = level_.polygons[piece].edges.back().line = line;
    for (const Edge& edge : level_.polygons[piece].edges) {
        std::array<Index, 2>& owners = level_.lines[edge.line].polygons;
        if (edge.line != line) std::replace(owners.begin(), owners.end(), polygon, piece);
    }
    reconnect(polygon);
    reconnect(piece);
    return piece;
}

void Subdivision::make_valid() {
    for (Index polygon = 0; polygon < count_of(level_.polygons); ++polygon) {
        while (changed_[polygon] && faults_of(level_.polygons[polygon].corners) > 0) {
            const std::vector<Point>& corners = level_.polygons[polygon].corners;
            // The cut that mends the most, and then the one whose narrower piece is widest.
            std::optional<std::tuple<int, int, std::int64_t, Index, Index>> best;
            for (Index first = 0; first < count_of(corners); ++first) {
                for (Index second = first + 2; second < count_of(corners); ++second) {
                    if (!is_diagonal(polygon, first, second)) continue;
                    const std::vector<Point> one = run_of(corners, first, second);
                    const std::vector<Point> other = run_of(corners, second, first);
                    const std::int64_t width = std::min(twice_the_area(one), twice_the_area(other)) /
                                               length_of(corners[second] - corners[first]);
                    const std::tuple cost(dents_in(one) + dents_in(other), faults_of(one) + faults_of(other),
                                          -width, first, second);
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
    record.set(polygon_records::corner_count, count_of(piece.edges));
    for (Index i = 0; i < max_corners; ++i) {
        const Edge edge = is_index_of(i, piece.edges) ? piece.edges[i] : Edge{};
        record.set(polygon_records::points + 2 * i, edge.point);
        record.set(polygon_records::lines + 2 * i, edge.line);
        record.set(polygon_records::neighbours + 2 * i, edge.neighbour);
        record.set(polygon_records::sides + 2 * i, edge.side);
    }
    record.set_32_bits(polygon_records::area, twice_the_area(piece.corners) / 2);
    record.set(polygon_records::centre, centre_of(piece.corners));
}

void Subdivision::rehouse(LevelRecords& records, const RecordArray& array, int polygon_field,
                          int place_field) const {
    const std::vector<std::vector<Index>> all = pieces();
    for (Index i = 0; i < records.count(array); ++i) {
        const Record record = records.at(array, i);
        if (!is_index_of(record.get(polygon_field), all)) continue;
        const std::vector<Index>& homes = all[record.get(polygon_field)];
        const auto distance = [&](Index home) {
            return distance_squared_to(level_.polygons[home].corners, record.point(place_field));
        };
        record.set(polygon_field, *std::min_element(homes.begin(), homes.end(),
                                                    [&](Index a, Index b) { return distance(a) < distance(b); }));
    }
}

void Subdivision::write_to(LevelRecords& records) const {
    // Marathon 1 has only the longer kind of point, and works out the rest of it at load.
    const bool has_short_points = records.count(editor_points::array) > 0;
    const RecordArray& points = has_short_points ? editor_points::array : merged_points::array;
    for (Index i = records.count(points); i < count_of(level_.points); ++i)
        records.add(points).set(has_short_points ? 0 : merged_points::place, level_.points[i]);
    for (Index i = records.count(side_records::array); i < count_of(level_.sides); ++i)
        records.add(side_records::array, side_origins_[i].parent);
    for (Index i = records.count(polygon_records::array); i < count_of(level_.polygons); ++i)
        records.add(polygon_records::array, parent_of(i));
    for (Index i = records.count(line_records::array); i < count_of(level_.lines); ++i) {
        const Record record = records.add(line_records::array, line_parents_[i]);
        if (line_parents_[i] == none) record.set(line_records::flags, map_format::line_is_transparent);
    }
    for (Index i = 0; i < count_of(level_.sides); ++i) {
        const Record record = records.at(side_records::array, i);
        for (const auto piece : {side_records::primary, side_records::secondary, side_records::transparent_texture})
            record.set(piece.offset, record.get(piece.offset) + side_origins_[i].shift);
    }
    for (Index index = 0; index < count_of(level_.polygons); ++index) {
        const std::vector<Edge>& edges = level_.polygons[index].edges;
        const auto has_new_neighbour = [&](const Edge& edge) {
            return edge.neighbour != none && changed_[edge.neighbour];
        };
        if (!changed_[index] && std::none_of(edges.begin(), edges.end(), has_new_neighbour)) continue;
        write_polygon(records.at(polygon_records::array, index), index);
        for (const Edge& edge : changed_[index] ? edges : std::vector<Edge>{}) {
            const Line& line = level_.lines[edge.line];
            const Record record = records.at(line_records::array, edge.line);
            record.set(line_records::points, line.points[0], line.points[1]);
            record.set(line_records::length, std::min(length_of(level_.segment_of(line).direction()), max_records));
            record.set(line_records::sides, line.sides[0], line.sides[1]);
            record.set(line_records::polygons, line.polygons[0], line.polygons[1]);
            if (edge.side != none)
                records.at(side_records::array, edge.side).set(side_records::polygon, index, edge.line);
        }
    }
    rehouse(records, object_records::array, object_records::polygon, object_records::place);
    rehouse(records, label_records::array, label_records::polygon, label_records::place);
}

}  // namespace talus

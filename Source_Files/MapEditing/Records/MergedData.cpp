#include "MapEditing/Records/MergedData.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "Core/Error.h"
#include "Files/Map/MapFormat.h"
#include "GameWorld/Collision/Limits.h"
#include "Map/Junction.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Records/MapIndexes.h"

namespace talus {
namespace {

using namespace map_format;

/// Recomputes an endpoint's flags, heights and supporting polygon from the lines and polygons that meet at it.
void refresh_point(const Record& record, const Junction& junction, const Level& flat, LevelRecords& records) {
    constexpr int solid = 1, changes_height = 2, transparent = 4;
    int any = 0;
    int all = line_is_transparent;
    for (const Index line : junction.lines) {
        any |= records.at(map_format::lines, line).get(line_field::flags);
        all &= records.at(map_format::lines, line).get(line_field::flags);
    }
    record.set_flags(merged_point_field::flags, solid, (any & line_is_solid) != 0);
    record.set_flags(merged_point_field::flags, changes_height, (any & line_changes_floor) != 0);
    record.set_flags(merged_point_field::flags, transparent, all != 0);
    if (junction.polygons.empty()) return;

    Index support = junction.polygons.front();
    Units ceiling = flat.polygons[support].ceiling.flat_height;
    for (const Index polygon : junction.polygons) {
        if (flat.polygons[polygon].floor.flat_height > flat.polygons[support].floor.flat_height) support = polygon;
        ceiling = std::min(ceiling, flat.polygons[polygon].ceiling.flat_height);
    }
    const Units floor = flat.polygons[support].floor.flat_height;
    if (record.point(merged_point_field::highest_floor) == Point{floor, ceiling}) return;
    record.set(merged_point_field::highest_floor, floor, ceiling);
    record.set(merged_point_field::supporting_polygon, support);
}

bool comes_near(const Segment& segment, Outline outline) {
    return is_near_an_edge(segment.from, outline, wall_clearance) ||
           is_near_an_edge(segment.to, outline, wall_clearance) || std::ranges::any_of(outline, [&](Point corner) {
               return segment.is_nearer_than(wall_clearance, corner);
           });
}

/// The lines that a body in the polygon could touch. The search goes through portals, since polygons may overlap.
std::vector<Index> lines_within_reach(const Level& flat, Index polygon) {
    std::vector<Index> lines;
    std::vector<Index> polygons{polygon};
    for (Index next = 0; next < count_of(polygons); ++next) {
        for (const Edge& edge : flat.polygons[polygons[next]].edges) {
            const Line& line = flat.lines[edge.line];
            if (std::ranges::count(lines, edge.line) > 0 ||
                !comes_near(flat.segment_of(line), flat.polygons[polygon].corners))
                continue;
            lines.push_back(edge.line);
            if (is_portal(flat, edge) && std::ranges::count(polygons, edge.neighbour) == 0)
                polygons.push_back(edge.neighbour);
        }
    }
    return lines;
}

/// Adds the lines and points that have become obstacles to a polygon's lists. Stale entries are harmless, and stay.
void extend_obstacles(LevelRecords& records, const Level& flat, Index polygon, const std::vector<bool>& touched) {
    const std::vector<Index> near = lines_within_reach(flat, polygon);
    if (std::ranges::none_of(near, [&](Index line) { return touched[line]; })) return;

    const Record record = records.at(map_format::polygons, polygon);
    Index at = record.get_unsigned(polygon_field::first_exclusion_zone);
    const auto read_list = [&](int count_field) {
        std::vector<Index> list(std::max(record.get(count_field), 0));
        for (Index& entry : list) entry = records.at(map_indices, at++).get(0);
        return list;
    };
    std::vector<Index> lines = read_list(polygon_field::line_exclusion_zones);
    std::vector<Index> points = read_list(polygon_field::point_exclusion_zones);
    const std::size_t old_size = lines.size() + points.size();

    const Polygon& from = flat.polygons[polygon];
    for (const Index index : near) {
        const Line& line = flat.lines[index];
        if (!may_block(flat, line, from)) continue;
        // The index of a line that is approached from its left is stored with its bits inverted.
        if (std::ranges::none_of(lines, [&](Index entry) { return entry == index || entry == ~index; }))
            lines.push_back(flat.segment_of(line).side_of(centre_of(from.corners)) > 0 ? index : ~index);
        for (const Index point : line.points) {
            if (std::ranges::count(points, point) == 0 &&
                is_near_an_edge(flat.points[point], from.corners, wall_clearance - 1))
                points.push_back(point);
        }
    }
    if (lines.size() + points.size() == old_size) return;
    record.set(polygon_field::first_exclusion_zone, records.count(map_indices));
    record.set(polygon_field::line_exclusion_zones, count_of(lines), count_of(points));
    for (const std::vector<Index>* list : {&lines, &points}) {
        for (const Index entry : *list) records.add(map_indices).set(0, entry);
    }
}

/// Some merging tools truncate the map indexes. Appending would then give the missing entries wrong values.
bool has_complete_indexes(LevelRecords& records, const Level& flat) {
    for (Index i = 0; i < count_of(flat.polygons); ++i) {
        const Record record = records.at(map_format::polygons, i);
        const int obstacles_end = record.get_unsigned(polygon_field::first_exclusion_zone) +
                                  std::max(record.get(polygon_field::line_exclusion_zones), 0) +
                                  std::max(record.get(polygon_field::point_exclusion_zones), 0);
        if (std::max(obstacles_end, record.get_unsigned(polygon_field::sound_sources) + 1) >
            records.count(map_indices))
            return false;
    }
    // A table of exactly the size that Marathon allocates was truncated at that size.
    const Index room_in_marathon = 32 * count_of(flat.polygons) + 1024;
    return records.count(map_indices) != room_in_marathon;
}

/// Stores a side's exclusion zone, the strip along the wall that bodies keep out of, if it has none yet.
void store_exclusion_zone(const Record& side, const Segment& edge) {
    if (side.point(side_field::exclusion_zone + 8) != side.point(side_field::exclusion_zone + 12)) return;
    const Point along = edge.direction();
    const Point inward = scaled(Point{-along.y, along.x}, wall_clearance, std::max(length_of(along), 1));
    int field = side_field::exclusion_zone;
    for (const Point corner : {edge.from + inward, edge.to + inward, edge.from, edge.to})
        side.set(std::exchange(field, field + 4), corner);
}

}  // namespace

bool is_merged(const LevelRecords& records, const Level& level) {
    return !level.is_marathon_1 && records.count(editor_points) == 0;
}

void set_explicit_travel(const Record& platform, TravelRange travel) {
    platform.set(editor_platform_field::lowest, travel.low == none ? none - 1 : travel.low);
    platform.set(editor_platform_field::highest, travel.high == none ? 0 : travel.high);
}

void unmerge(LevelRecords& records, const Level& flat) {
    records.remove(map_indices.tag);
    records.replace(merged_points.tag, editor_points.tag);
    for (const Point point : flat.points) records.add(editor_points).set(0, point);
    for (Index i = 0; i < count_of(flat.lines); ++i) {
        if (!flat.lines[i].follows_platform) continue;
        records.at(map_format::lines, i).set_flags(line_field::flags, line_is_solid, false);
        records.at(map_format::lines, i).set_flags(line_field::flags, line_is_transparent, true);
    }
    if (records.entry().find(editor_platforms.tag)) return;
    records.replace(merged_platforms.tag, editor_platforms.tag);
    for (const Platform& platform : flat.platforms) {
        const Record record = records.add(editor_platforms);
        record.set(editor_platform_field::type, platform.type);
        record.set(editor_platform_field::speed, platform.speed_per_tick);
        record.set(editor_platform_field::pause, platform.pause_ticks);
        record.set_32_bits(editor_platform_field::flags, platform.flags);
        record.set(editor_platform_field::polygon, platform.polygon);
        record.set(editor_platform_field::tag, platform.tag);
        set_explicit_travel(record,
                            {(platform.has(PlatformFlag::moves_floor) ? platform.floor : platform.ceiling).low,
                             (platform.has(PlatformFlag::moves_ceiling) ? platform.ceiling : platform.floor).high});
    }
}

void refresh_merged_data(LevelRecords& records, const Level& flat, const std::vector<bool>& touched) {
    assert(touched.size() == flat.lines.size());
    const std::vector<Junction> junctions = find_junctions(flat);
    for (Index i = 0; i < count_of(flat.lines); ++i) {
        const Line& line = flat.lines[i];
        if (!touched[i] || !line.follows_platform) continue;
        records.at(map_format::lines, i).set_flags(line_field::flags, line_is_solid, line.solid);
        records.at(map_format::lines, i).set_flags(line_field::flags, line_is_transparent, line.transparent);
    }
    for (const Polygon& polygon : flat.polygons) {
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            if (!touched[edge.line]) continue;
            if (edge.side != none)
                store_exclusion_zone(records.at(map_format::sides, edge.side), edge_of(polygon.corners, i));
            for (const Index point : flat.lines[edge.line].points)
                refresh_point(records.at(merged_points, point), junctions[point], flat, records);
        }
    }
    if (!has_complete_indexes(records, flat)) return unmerge(records, flat);
    try {
        for (Index i = 0; i < count_of(flat.polygons); ++i) {
            if (!flat.polygons[i].detached) extend_obstacles(records, flat, i, touched);
        }
    } catch (const FormatError&) {
        unmerge(records, flat);
    }
}

}  // namespace talus

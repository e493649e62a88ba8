#include "MapEditing/Records/MapIndexes.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

constexpr Units projectile_reach = 3 * units_per_world / 4;

/// Counting stops here, so that a level in which everything is near everything else is answered quickly.
constexpr int max_counted = 10 * max_map_indexes;

/// Counts what Aleph One lists for a polygon: the lines and points that a body in it might touch, the polygons that
/// a shot might reach, and the end of its list of sounds. Like that engine it searches through shared lines, into
/// polygons whose heights meet the first one's, so another storey does not count.
class MapIndexCounter {
public:
    explicit MapIndexCounter(const Level& level)
        : level_(level),
          polygon_seen_from_(level.polygons.size(), none),
          line_seen_from_(level.lines.size(), none),
          point_seen_from_(level.points.size(), none) {}

    int entries_for(Index origin) {
        const Polygon& own = level_.polygons[origin];
        int entries = 1;
        std::vector<Index> found{origin};
        polygon_seen_from_[origin] = origin;
        for (std::size_t next = 0; next < found.size(); ++next) {
            const Polygon& other = level_.polygons[found[next]];
            if (other.floor.flat_height > own.ceiling.flat_height ||
                other.ceiling.flat_height < own.floor.flat_height)
                continue;
            bool is_near = false;
            for (const Edge& edge : other.edges) {
                const Line& line = level_.lines[edge.line];
                const auto has_line_within = [&](Units reach) {
                    return may_block(level_, line, own) && std::ranges::any_of(own.corners, [&](Point corner) {
                               return level_.segment_of(line).is_nearer_than(reach, corner);
                           });
                };
                const auto has_point_within = [&](Units reach) {
                    return is_near_an_edge(level_.points[edge.point], own.corners, reach);
                };
                is_near = is_near || has_point_within(projectile_reach) || has_line_within(projectile_reach);
                if (std::exchange(line_seen_from_[edge.line], origin) != origin && has_line_within(wall_clearance))
                    ++entries;
                if (std::exchange(point_seen_from_[edge.point], origin) != origin &&
                    has_point_within(wall_clearance))
                    ++entries;
            }
            if (!is_near) continue;
            ++entries;
            for (const Edge& edge : other.edges) {
                if (edge.neighbour != none && std::exchange(polygon_seen_from_[edge.neighbour], origin) != origin)
                    found.push_back(edge.neighbour);
            }
        }
        return entries;
    }

private:
    const Level& level_;
    // For each polygon, line and point: the last origin whose search visited it.
    std::vector<Index> polygon_seen_from_;
    std::vector<Index> line_seen_from_;
    std::vector<Index> point_seen_from_;
};

}  // namespace

bool may_block(const Level& level, const Line& line, const Polygon& from) {
    const auto is_tighter = [&](Index i) {
        return i != none && (level.polygons[i].floor.flat_height > from.floor.flat_height ||
                             level.polygons[i].ceiling.flat_height < from.ceiling.flat_height);
    };
    return line.solid || line.follows_platform || is_tighter(line.polygons[0]) || is_tighter(line.polygons[1]);
}

int count_map_indexes(const Level& level) {
    MapIndexCounter counter(level);
    int count = 0;
    for (Index i = 0; i < count_of(level.polygons) && count < max_counted; ++i) {
        if (!level.polygons[i].detached) count += counter.entries_for(i);
    }
    return std::min(count, max_counted);
}

std::optional<std::string> map_index_overflow(const Level& level) {
    const int count = count_map_indexes(level);
    if (count <= max_map_indexes) return std::nullopt;
    return fmt::format(
        "only Talus will open this level: Aleph One's lists of what is near each polygon hold {} entries, and it "
        "needs {} {}",
        max_map_indexes, count == max_counted ? "over" : "about", count);
}

void warn_of_map_index_overflow(const Level& level, const SourceLocation& place, Warnings& warnings) {
    if (const std::optional<std::string> problem = map_index_overflow(level))
        warnings.add(place, fmt::format("{}; use fewer polygons, or larger ones", *problem));
}

}  // namespace talus

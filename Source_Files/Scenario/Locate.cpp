#include "Scenario/Locate.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "Map/PolygonTree.h"

namespace talus {
namespace {

/// Corners are rounded to map units, so a point meant to be on an outer wall may fall just outside.
constexpr Units rounding_reach = 2;

std::vector<Index> polygons_at(const Level& level, Point p) {
    const PolygonTree tree(level);
    std::vector<Index> found = tree.at(level, p);
    if (!found.empty()) return found;

    found = tree.near(Box{p, p}.expanded_by(rounding_reach));
    std::erase_if(
        found, [&](Index polygon) { return !is_near_an_edge(p, level.polygons[polygon].corners, rounding_reach); });
    return found;
}

}  // namespace

Location locate(const Level& level, std::optional<WorldPoint> at, std::optional<Index> polygon,
                const std::string& map_path, Warnings& warnings) {
    if (polygon && !is_index_of(*polygon, level.polygons)) {
        throw InputError({map_path}, fmt::format("the level has no polygon {}", *polygon),
                         fmt::format("Its polygons are numbered from 0 to {}.", level.polygons.size() - 1));
    }
    if (!at) return {polygon.value_or(0), fine_centre_of(level.polygons[polygon.value_or(0)].corners)};

    const bool on_the_map = std::abs(at->x) <= world_limit && std::abs(at->y) <= world_limit;
    const FinePoint position = on_the_map ? world_to_fine(*at) : FinePoint{};
    std::vector<Index> found = on_the_map ? polygons_at(level, to_units(position)) : std::vector<Index>{};
    if (found.empty()) {
        throw InputError({map_path}, fmt::format("{},{} is in no polygon", at->x, at->y),
                         "Give places in world units, of 1024 map units each, with +y to the south.");
    }
    if (polygon) {
        const Outline outline = level.polygons[*polygon].corners;
        if (contains(outline, to_units(position)) || is_near_an_edge(to_units(position), outline, rounding_reach)) {
            return {*polygon, position};
        }
        throw InputError({map_path}, fmt::format("{},{} is not in polygon {}", at->x, at->y, *polygon),
                         fmt::format("It is in {}: give that to --polygon.", fmt::join(found, ", ")));
    }

    // On a line between a room and a closed door or a solid block, prefer the room.
    std::stable_partition(found.begin(), found.end(),
                          [&](Index index) { return level.polygons[index].headroom_at(position) > 0; });
    const auto overlaps_first = [&](Index other) {
        return interiors_overlap(level.polygons[found.front()].corners, level.polygons[other].corners);
    };
    if (std::any_of(found.begin() + 1, found.end(), overlaps_first)) {
        warnings.add({map_path},
                     fmt::format("polygons {} overlap at {},{}; the first is used unless --polygon names another",
                                 fmt::join(found, ", "), at->x, at->y));
    }
    return {found.front(), position};
}

}  // namespace talus

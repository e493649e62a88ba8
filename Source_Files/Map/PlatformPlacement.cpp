#include "Map/PlatformPlacement.h"

#include <algorithm>

namespace talus {
namespace {

/// A slopes file gives a surface as it is at the start, so only the flat ones need moving there.
void start_at(Cap& cap, Units height) {
    cap.travel = height - cap.flat_height;
    if (!cap.is_shaped) cap.surface = Surface(height);
}

/// The range of the polygon's own cap, and of its neighbours' where they meet it.
Travel range_around(const Level& level, const Polygon& polygon, Cap Polygon::*cap) {
    const Fine own = to_fine((polygon.*cap).flat_height);
    HeightRange range{own, own};
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        if (polygon.edges[i].neighbour == none) continue;
        const Surface& surface = (level.polygons[polygon.edges[i].neighbour].*cap).surface;
        const HeightRange along = surface.range_along(edge_of(polygon.corners, i));
        range.include(along.low);
        range.include(along.high);
    }
    const auto nearest_unit = [](Fine height) { return to_units(height + fine_per_unit / 2); };
    return {nearest_unit(range.low), nearest_unit(range.high)};
}

void work_out_travel(const Level& level, Platform& platform) {
    const Polygon& polygon = level.polygons[platform.polygon];
    const Units own_floor = polygon.floor.flat_height;
    const Units own_ceiling = polygon.ceiling.flat_height;
    const bool fills = platform.has(PlatformFlag::fills_polygon);
    Travel floors = range_around(level, polygon, &Polygon::floor);
    Travel ceilings = range_around(level, polygon, &Polygon::ceiling);
    if (fills) {
        // A door goes on until its whole gap is shut, which on a slope is past the flat height.
        const auto true_range = [&](const Cap& cap) { return cap.surface.range_over(polygon.corners); };
        floors.high = std::max(floors.high, -to_units(-true_range(polygon.ceiling).high));
        ceilings.low = std::min(ceilings.low, to_units(true_range(polygon.floor).low));
    }

    platform.floor = {own_floor, own_floor};
    platform.ceiling = {own_ceiling, own_ceiling};
    if (platform.has(PlatformFlag::moves_floor) && platform.has(PlatformFlag::moves_ceiling)) {
        const Units low = platform.lowest.value_or(floors.low);
        const Units high = platform.highest.value_or(ceilings.high);
        const Units meeting = low + (high - low) / 2;
        platform.floor = {low, meeting};
        platform.ceiling = {meeting, high};
        return;
    }
    if (platform.has(PlatformFlag::uses_own_height)) {
        (fills ? floors.low : floors.high) = own_floor;
        (fills ? ceilings.high : ceilings.low) = own_ceiling;
    }
    const auto overridden = [&](Travel automatic) {
        return Travel{platform.lowest.value_or(automatic.low), platform.highest.value_or(automatic.high)};
    };
    if (platform.has(PlatformFlag::moves_floor)) platform.floor = overridden(floors);
    if (platform.has(PlatformFlag::moves_ceiling)) platform.ceiling = overridden(ceilings);
}

}  // namespace

void place_platforms(Level& level) {
    // Each platform sees the earlier ones in position, and the later ones as they were drawn.
    for (const Platform& platform : level.platforms) {
        Polygon& polygon = level.polygons[platform.polygon];
        start_at(polygon.floor, polygon.floor.flat_height);
        start_at(polygon.ceiling, polygon.ceiling.flat_height);
    }
    for (Platform& platform : level.platforms) {
        if (platform.is_merged) continue;
        work_out_travel(level, platform);
        Polygon& polygon = level.polygons[platform.polygon];
        const bool extended = platform.has(PlatformFlag::starts_extended);
        start_at(polygon.floor, extended ? platform.floor.high : platform.floor.low);
        start_at(polygon.ceiling, extended ? platform.ceiling.low : platform.ceiling.high);
    }
    for (Line& line : level.lines) {
        if (!line.follows_platform) continue;
        line.transparent = is_open_between(level.polygons[line.polygons[0]], level.polygons[line.polygons[1]],
                                           level.segment_of(line));
        line.solid = !line.transparent;
    }
}

}  // namespace talus

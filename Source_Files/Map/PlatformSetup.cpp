#include "Map/PlatformSetup.h"

#include <algorithm>

namespace talus {
namespace {

/// Moves only flat surfaces, since a slopes file gives a surface already in its starting position.
void start_at(FloorOrCeiling& plane, Units height) {
    plane.travel = plane.starting_travel = height - plane.flat_height;
    if (!plane.is_shaped) plane.surface = Surface(height);
}

/// The range of flat heights that includes the surface's own, and those at which it would meet each neighbour's.
TravelRange range_around(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*plane) {
    const FloorOrCeiling& own = polygon.*plane;
    HeightRange range;
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        if (polygon.edges[i].neighbour == none) continue;
        const Segment edge = edge_of(polygon.corners, i);
        const HeightRange theirs = (level.polygons[polygon.edges[i].neighbour].*plane).surface.range_along(edge);
        const HeightRange ours = own.surface.range_along(edge);
        range.include(theirs.low - ours.low);
        range.include(theirs.high - ours.high);
    }
    const auto flat_height = [&](Fine change) { return own.flat_height + to_units(change + fine_per_unit / 2); };
    return {flat_height(range.low), flat_height(range.high)};
}

/// Like `range_around`, but ignores slopes.
TravelRange flat_range_around(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*plane) {
    TravelRange range{(polygon.*plane).flat_height, (polygon.*plane).flat_height};
    for (const Edge& edge : polygon.edges) {
        if (edge.neighbour == none) continue;
        const Units height = (level.polygons[edge.neighbour].*plane).current_flat_height();
        range = {std::min(range.low, height), std::max(range.high, height)};
    }
    return range;
}

void calculate_travel(const Level& level, Platform& platform) {
    const Polygon& polygon = level.polygons[platform.polygon];
    const Units own_floor = polygon.floor.flat_height;
    const Units own_ceiling = polygon.ceiling.flat_height;
    const bool fills = platform.has(PlatformFlag::extends_floor_to_ceiling);
    const bool extended = platform.has(PlatformFlag::starts_extended);
    const bool is_split = platform.has(PlatformFlag::moves_floor) && platform.has(PlatformFlag::moves_ceiling);
    // A sloped surface that the map draws at the far end of its travel does not start at its flat height.
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const std::optional<Units> far_end = moves_floor == extended ? platform.lowest : platform.highest;
    const bool is_drawn_at_far_end =
        !is_split && ((platform.has(PlatformFlag::uses_native_heights) && fills == extended) ||
                      far_end == (moves_floor ? own_floor : own_ceiling));
    const auto range_of = [&](FloorOrCeiling Polygon::*plane) {
        return is_drawn_at_far_end && (polygon.*plane).is_shaped ? flat_range_around(level, polygon, plane)
                                                                 : range_around(level, polygon, plane);
    };
    TravelRange floors = range_of(&Polygon::floor);
    TravelRange ceilings = range_of(&Polygon::ceiling);
    if (fills) {
        floors.high = std::max(floors.high, own_ceiling);
        ceilings.low = std::min(ceilings.low, own_floor);
    }
    if (polygon.floor.is_shaped && !is_drawn_at_far_end) (extended ? floors.high : floors.low) = own_floor;
    if (polygon.ceiling.is_shaped && !is_drawn_at_far_end) (extended ? ceilings.low : ceilings.high) = own_ceiling;

    platform.floor = {own_floor, own_floor};
    platform.ceiling = {own_ceiling, own_ceiling};
    if (is_split) {
        const Units low = platform.lowest.value_or(floors.low);
        const Units high = platform.highest.value_or(ceilings.high);
        const Units meeting = low + (high - low) / 2;
        platform.floor = {low, meeting};
        platform.ceiling = {meeting, high};
        return;
    }
    if (platform.has(PlatformFlag::uses_native_heights)) {
        (fills ? floors.low : floors.high) = own_floor;
        (fills ? ceilings.high : ceilings.low) = own_ceiling;
    }
    const auto overridden = [&](TravelRange automatic) {
        return TravelRange{platform.lowest.value_or(automatic.low), platform.highest.value_or(automatic.high)};
    };
    if (moves_floor) platform.floor = overridden(floors);
    if (platform.has(PlatformFlag::moves_ceiling)) platform.ceiling = overridden(ceilings);
}

void move_to_start(const Platform& platform, Polygon& polygon) {
    const bool extended = platform.has(PlatformFlag::starts_extended);
    if (platform.has(PlatformFlag::moves_floor))
        start_at(polygon.floor, extended ? platform.floor.high : platform.floor.low);
    if (platform.has(PlatformFlag::moves_ceiling))
        start_at(polygon.ceiling, extended ? platform.ceiling.low : platform.ceiling.high);
}

Fine widest_gap(const Polygon& polygon) {
    if (polygon.floor.surface.is_curved() || polygon.ceiling.surface.is_curved()) {
        return polygon.ceiling.surface.range_over(polygon.corners).high -
               polygon.floor.surface.range_over(polygon.corners).low;
    }
    Fine widest = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (const Point corner : polygon.corners) widest = std::max(widest, polygon.headroom_at(to_fine(corner)));
    return widest;
}

/// Stops a lift that travels to its ceiling where it first touches the slope, judged at the corners and the centre.
void stop_at_first_touch(Platform& platform, Polygon& polygon) {
    const bool extended = platform.has(PlatformFlag::starts_extended);
    if (!polygon.is_sloped() || !platform.has(PlatformFlag::moves_floor) ||
        platform.has(PlatformFlag::moves_ceiling) || platform.has(PlatformFlag::is_door) ||
        platform.floor.high < polygon.ceiling.current_flat_height() || (extended && polygon.floor.is_shaped))
        return;
    Fine narrowest = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (const Point corner : polygon.corners)
        narrowest = std::min(narrowest, polygon.headroom_at(to_fine(corner)));
    platform.floor.high = std::max(polygon.floor.current_flat_height() + to_units(narrowest), platform.floor.low);
    if (extended) move_to_start(platform, polygon);
}

/// Extends the travel of a door whose flat heights meet, until the whole sloped gap is closed.
void close_whole_gap(Platform& platform, Polygon& polygon) {
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const bool moves_ceiling = platform.has(PlatformFlag::moves_ceiling);
    const Units floor = moves_floor ? platform.floor.high : polygon.floor.current_flat_height();
    const Units ceiling = moves_ceiling ? platform.ceiling.low : polygon.ceiling.current_flat_height();
    if (!polygon.is_sloped() || ceiling > floor ||
        !(moves_ceiling || (moves_floor && platform.has(PlatformFlag::is_door))))
        return;

    const Units still_to_close =
        (floor - polygon.floor.current_flat_height()) + (polygon.ceiling.current_flat_height() - ceiling);
    const Units left_open = -to_units(-widest_gap(polygon)) - still_to_close;
    if (left_open <= 0) return;
    if (moves_floor) platform.floor.high += moves_ceiling ? (left_open + 1) / 2 : left_open;
    if (moves_ceiling) platform.ceiling.low -= moves_floor ? (left_open + 1) / 2 : left_open;
    // A surface from a slopes file stays where it was given, so its flat height must stay too.
    if (!(moves_floor && polygon.floor.is_shaped) && !(moves_ceiling && polygon.ceiling.is_shaped))
        move_to_start(platform, polygon);
}

}  // namespace

void initialize_platforms(Level& level) {
    // Each platform sees the earlier platforms in their starting positions, and the later ones as they were drawn.
    for (const Platform& platform : level.platforms) {
        if (platform.is_merged) continue;
        Polygon& polygon = level.polygons[platform.polygon];
        start_at(polygon.floor, polygon.floor.flat_height);
        start_at(polygon.ceiling, polygon.ceiling.flat_height);
    }
    for (Platform& platform : level.platforms) {
        Polygon& polygon = level.polygons[platform.polygon];
        if (!platform.is_merged) {
            calculate_travel(level, platform);
            move_to_start(platform, polygon);
        }
        stop_at_first_touch(platform, polygon);
        close_whole_gap(platform, polygon);
    }
    for (Index line = 0; line < count_of(level.lines); ++line) update_line_solidity(level, line);
}

}  // namespace talus

#include "Map/PlatformSetup.h"

#include <algorithm>

namespace talus {
namespace {

/// A slopes file gives a surface as it is at the start, so only the flat ones need moving there.
void start_at(FloorOrCeiling& cap, Units height) {
    cap.travel = cap.starting_travel = height - cap.flat_height;
    if (!cap.is_shaped) cap.surface = Surface(height);
}

/// The flat heights at which the polygon's cap would be as it is, or level with a neighbour's where they meet.
TravelRange range_around(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*cap) {
    const FloorOrCeiling& own = polygon.*cap;
    HeightRange range;
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        if (polygon.edges[i].neighbour == none) continue;
        const Segment edge = edge_of(polygon.corners, i);
        const HeightRange theirs = (level.polygons[polygon.edges[i].neighbour].*cap).surface.range_along(edge);
        const HeightRange ours = own.surface.range_along(edge);
        range.include(theirs.low - ours.low);
        range.include(theirs.high - ours.high);
    }
    const auto flat_height = [&](Fine change) { return own.flat_height + to_units(change + fine_per_unit / 2); };
    return {flat_height(range.low), flat_height(range.high)};
}

/// The same by flat heights alone.
TravelRange flat_range_around(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*cap) {
    TravelRange range{(polygon.*cap).flat_height, (polygon.*cap).flat_height};
    for (const Edge& edge : polygon.edges) {
        if (edge.neighbour == none) continue;
        const Units height = (level.polygons[edge.neighbour].*cap).nominal_height();
        range = {std::min(range.low, height), std::max(range.high, height)};
    }
    return range;
}

void work_out_travel(const Level& level, Platform& platform) {
    const Polygon& polygon = level.polygons[platform.polygon];
    const Units own_floor = polygon.floor.flat_height;
    const Units own_ceiling = polygon.ceiling.flat_height;
    const bool fills = platform.has(PlatformFlag::extends_floor_to_ceiling);
    const bool extended = platform.has(PlatformFlag::starts_extended);
    const bool is_split = platform.has(PlatformFlag::moves_floor) && platform.has(PlatformFlag::moves_ceiling);
    // If it is drawn at the far end of its travel, a shaped cap is not at its flat height when it starts.
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const std::optional<Units> far_end = moves_floor == extended ? platform.lowest : platform.highest;
    const bool is_drawn_at_far_end =
        !is_split && ((platform.has(PlatformFlag::uses_native_heights) && fills == extended) ||
                      far_end == (moves_floor ? own_floor : own_ceiling));
    const auto range_of = [&](FloorOrCeiling Polygon::*cap) {
        return is_drawn_at_far_end && (polygon.*cap).is_shaped ? flat_range_around(level, polygon, cap)
                                                               : range_around(level, polygon, cap);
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

/// A lift whose flat heights meet stops where it first touches the ceiling, as judged at its corners and centre.
void stop_at_first_touch(Platform& platform, Polygon& polygon) {
    const bool extended = platform.has(PlatformFlag::starts_extended);
    if (!polygon.is_sloped() || !platform.has(PlatformFlag::moves_floor) ||
        platform.has(PlatformFlag::moves_ceiling) || platform.has(PlatformFlag::is_door) ||
        platform.floor.high < polygon.ceiling.nominal_height() || (extended && polygon.floor.is_shaped))
        return;
    Fine narrowest = polygon.headroom_at(fine_centre_of(polygon.corners));
    for (const Point corner : polygon.corners)
        narrowest = std::min(narrowest, polygon.headroom_at(to_fine(corner)));
    platform.floor.high = std::max(polygon.floor.nominal_height() + to_units(narrowest), platform.floor.low);
    if (extended) move_to_start(platform, polygon);
}

/// A door whose flat heights meet goes on until its whole gap is shut.
void shut_whole_gap(Platform& platform, Polygon& polygon) {
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const bool moves_ceiling = platform.has(PlatformFlag::moves_ceiling);
    const Units floor = moves_floor ? platform.floor.high : polygon.floor.nominal_height();
    const Units ceiling = moves_ceiling ? platform.ceiling.low : polygon.ceiling.nominal_height();
    if (!polygon.is_sloped() || ceiling > floor ||
        !(moves_ceiling || (moves_floor && platform.has(PlatformFlag::is_door))))
        return;

    const Units still_to_close =
        (floor - polygon.floor.nominal_height()) + (polygon.ceiling.nominal_height() - ceiling);
    const Units left_open = -to_units(-widest_gap(polygon)) - still_to_close;
    if (left_open <= 0) return;
    if (moves_floor) platform.floor.high += moves_ceiling ? (left_open + 1) / 2 : left_open;
    if (moves_ceiling) platform.ceiling.low -= moves_floor ? (left_open + 1) / 2 : left_open;
    // A shaped cap stays as it was given, so its flat height must stay too.
    if (!(moves_floor && polygon.floor.is_shaped) && !(moves_ceiling && polygon.ceiling.is_shaped))
        move_to_start(platform, polygon);
}

}  // namespace

void initialize_platforms(Level& level) {
    // Each platform sees the earlier ones in position, and the later ones as they were drawn.
    for (const Platform& platform : level.platforms) {
        if (platform.is_merged) continue;
        Polygon& polygon = level.polygons[platform.polygon];
        start_at(polygon.floor, polygon.floor.flat_height);
        start_at(polygon.ceiling, polygon.ceiling.flat_height);
    }
    for (Platform& platform : level.platforms) {
        Polygon& polygon = level.polygons[platform.polygon];
        if (!platform.is_merged) {
            work_out_travel(level, platform);
            move_to_start(platform, polygon);
        }
        stop_at_first_touch(platform, polygon);
        shut_whole_gap(platform, polygon);
    }
    for (Index line = 0; line < count_of(level.lines); ++line) update_line_solidity(level, line);
}

}  // namespace talus

#include "MapEditing/Records/PlatformHeights.h"

#include <algorithm>

#include "MapEditing/Geometry/FloodFill.h"
#include "MapEditing/Records/MergedData.h"

namespace talus {
namespace {

using namespace map_format;

bool is_shaped(const Polygon& polygon) {
    return !polygon.detached && (polygon.floor.is_shaped || polygon.ceiling.is_shaped);
}

/// The gap between the flat floor and ceiling of a platform that is fully extended.
Units closed_gap(const Platform& platform, const Polygon& polygon) {
    return (platform.has(PlatformFlag::moves_ceiling) ? platform.ceiling.low
                                                      : polygon.ceiling.current_flat_height()) -
           (platform.has(PlatformFlag::moves_floor) ? platform.floor.high : polygon.floor.current_flat_height());
}

/// Adjusts `wanted` so that a platform which stops short of closing still leaves a gap, since one whose flat
/// heights meet counts as shut. The gap is two map units, because a height of -1 cannot be stored.
FlatHeights keep_gap_open(const Platform& platform, const Polygon& polygon, FlatHeights wanted) {
    if (!polygon.ceiling.is_shaped) wanted.ceiling = polygon.ceiling.current_flat_height();
    const Units gap = closed_gap(platform, polygon) + (wanted.ceiling - polygon.ceiling.current_flat_height()) -
                      (wanted.floor - polygon.floor.current_flat_height());
    const Units lacking = std::max(std::min(closed_gap(platform, polygon), 2) - gap, 0);
    return polygon.floor.is_shaped ? FlatHeights{wanted.floor - lacking, wanted.ceiling}
                                   : FlatHeights{wanted.floor, wanted.ceiling + lacking};
}

struct NewTravel {
    TravelRange floor;
    TravelRange ceiling;
};

/// The platform's movement, measured from the new flat heights `start`. A platform that shut before still shuts.
NewTravel travel_from(const Platform& platform, const Polygon& polygon, FlatHeights start) {
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const bool moves_ceiling = platform.has(PlatformFlag::moves_ceiling);
    const bool extended = platform.has(PlatformFlag::starts_extended);
    const auto shifted = [](TravelRange travel, const FloorOrCeiling& part, Units height) {
        const Units distance = part.is_shaped ? height - part.current_flat_height() : 0;
        return TravelRange{storable_height(travel.low + distance), storable_height(travel.high + distance)};
    };
    NewTravel travel{
        moves_floor ? shifted(platform.floor, polygon.floor, start.floor) : TravelRange{start.floor, start.floor},
        moves_ceiling ? shifted(platform.ceiling, polygon.ceiling, start.ceiling)
                      : TravelRange{start.ceiling, start.ceiling}};
    if (!is_shaped(polygon) || closed_gap(platform, polygon) > 0) return travel;

    if (moves_floor && moves_ceiling) {
        if (extended) travel = {platform.floor, platform.ceiling};
        travel.floor.high = travel.ceiling.low = travel.floor.low + (travel.ceiling.high - travel.floor.low) / 2;
    } else if (moves_floor) {
        travel.floor.high = extended ? start.floor : start.ceiling;
    } else if (moves_ceiling) {
        travel.ceiling.low = extended ? start.ceiling : start.floor;
    }
    return {{std::min(travel.floor.low, travel.floor.high), travel.floor.high},
            {travel.ceiling.low, std::max(travel.ceiling.low, travel.ceiling.high)}};
}

std::optional<Record> platform_record(LevelRecords& records, const Platform& platform) {
    const RecordType& array = platform.is_merged ? merged_platforms : editor_platforms;
    for (Index i = 0; i < records.count(array); ++i) {
        if (records.at(array, i).get(platform.is_merged ? merged_platform_field::polygon
                                                        : editor_platform_field::polygon) == platform.polygon)
            return records.at(array, i);
    }
    return std::nullopt;
}

void store_travel(const Record& record, const Platform& platform, const NewTravel& travel, FlatHeights start) {
    if (platform.is_merged) {
        record.set(merged_platform_field::floor_travel, travel.floor.low, travel.floor.high);
        record.set(merged_platform_field::ceiling_travel, travel.ceiling.low, travel.ceiling.high);
        record.set(merged_platform_field::floor, start.floor, start.ceiling);
    } else if (platform.has(PlatformFlag::moves_floor) || platform.has(PlatformFlag::moves_ceiling)) {
        set_explicit_travel(record,
                            {(platform.has(PlatformFlag::moves_floor) ? travel.floor : travel.ceiling).low,
                             (platform.has(PlatformFlag::moves_ceiling) ? travel.ceiling : travel.floor).high});
    }
}

}  // namespace

const Platform* platform_of(const Level& level, const Polygon& polygon) {
    return polygon.type == PolygonType::platform ? &level.platforms[polygon.parameter] : nullptr;
}

FlatHeights starting_flat_heights(const Level& level, const Polygon& polygon, FlatHeightRule rule) {
    const FlatHeights now{polygon.floor.current_flat_height(), polygon.ceiling.current_flat_height()};
    if (!is_shaped(polygon)) return now;
    const FlatHeights wanted = flat_heights_of(polygon, rule);
    const Platform* const platform = platform_of(level, polygon);
    if (platform == nullptr) return wanted;
    if (closed_gap(*platform, polygon) > 0) return keep_gap_open(*platform, polygon, wanted);
    if (!platform->has(PlatformFlag::starts_extended) || !platform->has(PlatformFlag::moves_floor)) return wanted;

    // The halves of a split door meet midway between its ends, wherever its slopes meet.
    if (platform->has(PlatformFlag::moves_ceiling)) {
        const Units middle = platform->floor.low + (platform->ceiling.high - platform->floor.low) / 2;
        return {middle, middle};
    }
    if (polygon.floor.is_shaped) return {wanted.floor, wanted.floor};
    // A flat floor has risen into the sloped ceiling to close the whole gap, and will do so again at load.
    Polygon open = polygon;
    open.floor.surface = Surface(platform->floor.low);
    const Units meeting = flat_heights_of(open, rule).ceiling;
    return {meeting, meeting};
}

FlatHeights stored_flat_heights(const Level& level, const Polygon& polygon, FlatHeights start) {
    const Platform* const platform = platform_of(level, polygon);
    if (platform == nullptr || platform->is_merged) return start;
    const auto drawn = [&](const FloorOrCeiling& part, PlatformFlag moves, Units height) {
        if (!platform->has(moves)) return height;
        return part.is_shaped ? storable_height(height - part.travel) : part.flat_height;
    };
    const FlatHeights heights{drawn(polygon.floor, PlatformFlag::moves_floor, start.floor),
                              drawn(polygon.ceiling, PlatformFlag::moves_ceiling, start.ceiling)};
    return heights.floor <= heights.ceiling || !is_shaped(polygon) ? heights : start;
}

std::vector<bool> polygons_to_flatten(const Level& level) {
    const auto leads_to_automatic_platform = [&](Index polygon, Index edge) {
        const Platform* const next =
            platform_of(level, level.polygons[level.polygons[polygon].edges[edge].neighbour]);
        return next != nullptr && !next->is_merged;
    };
    std::vector<bool> is_found(level.polygons.size());
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        if (is_shaped(level.polygons[i])) flood_fill(level, i, is_found, leads_to_automatic_platform);
    }
    return is_found;
}

bool write_travel(LevelRecords& records, const Level& level, const Polygon& polygon, FlatHeights start) {
    const Platform* const platform = platform_of(level, polygon);
    const std::optional<Record> record = platform != nullptr ? platform_record(records, *platform) : std::nullopt;
    if (record) store_travel(*record, *platform, travel_from(*platform, polygon, start), start);
    return record.has_value();
}

}  // namespace talus

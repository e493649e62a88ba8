#include "MapEditing/Records/PlatformHeights.h"

#include <algorithm>

#include "MapEditing/Records/MergedData.h"

namespace talus {
namespace {

bool is_shaped(const Polygon& polygon) {
    return !polygon.detached && (polygon.floor.is_shaped || polygon.ceiling.is_shaped);
}

/// Between the flat heights, when it is fully extended.
Units least_gap(const Platform& platform, const Polygon& polygon) {
    return (platform.has(PlatformFlag::moves_ceiling) ? platform.ceiling.low : polygon.ceiling.nominal_height()) -
           (platform.has(PlatformFlag::moves_floor) ? platform.floor.high : polygon.floor.nominal_height());
}

/// A platform whose flat heights meet is taken to shut, so those of one that stops short must stay apart. One map
/// unit would do, but for a height of -1, which cannot be stored.
FlatHeights kept_apart(const Platform& platform, const Polygon& polygon, FlatHeights wanted) {
    if (!polygon.ceiling.is_shaped) wanted.ceiling = polygon.ceiling.nominal_height();
    const Units gap = least_gap(platform, polygon) + (wanted.ceiling - polygon.ceiling.nominal_height()) -
                      (wanted.floor - polygon.floor.nominal_height());
    const Units lacking = std::max(std::min(least_gap(platform, polygon), 2) - gap, 0);
    return polygon.floor.is_shaped ? FlatHeights{wanted.floor - lacking, wanted.ceiling}
                                   : FlatHeights{wanted.floor, wanted.ceiling + lacking};
}

struct NewTravel {
    TravelRange floor;
    TravelRange ceiling;
};

/// The same movement, measured from the new flat heights. What shut before, shuts still.
NewTravel travel_from(const Platform& platform, const Polygon& polygon, FlatHeights start) {
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const bool moves_ceiling = platform.has(PlatformFlag::moves_ceiling);
    const bool extended = platform.has(PlatformFlag::starts_extended);
    const auto shifted = [](TravelRange travel, const FloorOrCeiling& cap, Units height) {
        const Units distance = cap.is_shaped ? height - cap.nominal_height() : 0;
        return TravelRange{storable_height(travel.low + distance), storable_height(travel.high + distance)};
    };
    NewTravel travel{
        moves_floor ? shifted(platform.floor, polygon.floor, start.floor) : TravelRange{start.floor, start.floor},
        moves_ceiling ? shifted(platform.ceiling, polygon.ceiling, start.ceiling)
                      : TravelRange{start.ceiling, start.ceiling}};
    if (!is_shaped(polygon) || least_gap(platform, polygon) > 0) return travel;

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

std::optional<Record> record_of(LevelRecords& records, const Platform& platform) {
    const RecordArray& array = platform.is_merged ? merged_platforms::array : editor_platforms::array;
    for (Index i = 0; i < records.count(array); ++i) {
        if (records.at(array, i).get(platform.is_merged ? merged_platforms::polygon : editor_platforms::polygon) ==
            platform.polygon)
            return records.at(array, i);
    }
    return std::nullopt;
}

void store_travel(const Record& record, const Platform& platform, const NewTravel& travel, FlatHeights start) {
    if (platform.is_merged) {
        record.set(merged_platforms::floor_travel, travel.floor.low, travel.floor.high);
        record.set(merged_platforms::ceiling_travel, travel.ceiling.low, travel.ceiling.high);
        record.set(merged_platforms::floor, start.floor, start.ceiling);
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
    const FlatHeights now{polygon.floor.nominal_height(), polygon.ceiling.nominal_height()};
    if (!is_shaped(polygon)) return now;
    const FlatHeights wanted = flat_heights_of(polygon, rule);
    const Platform* const platform = platform_of(level, polygon);
    if (platform == nullptr) return wanted;
    if (least_gap(*platform, polygon) > 0) return kept_apart(*platform, polygon, wanted);
    if (!platform->has(PlatformFlag::starts_extended) || !platform->has(PlatformFlag::moves_floor)) return wanted;

    // The leaves of a split door meet half-way between its ends, wherever its slopes do.
    if (platform->has(PlatformFlag::moves_ceiling)) {
        const Units middle = platform->floor.low + (platform->ceiling.high - platform->floor.low) / 2;
        return {middle, middle};
    }
    if (polygon.floor.is_shaped) return {wanted.floor, wanted.floor};
    // A flat leaf has gone on into the slope to shut the whole gap, and will do so again.
    Polygon open = polygon;
    open.floor.surface = Surface(platform->floor.low);
    const Units meeting = flat_heights_of(open, rule).ceiling;
    return {meeting, meeting};
}

FlatHeights stored_flat_heights(const Level& level, const Polygon& polygon, FlatHeights start) {
    const Platform* const platform = platform_of(level, polygon);
    if (platform == nullptr || platform->is_merged) return start;
    const auto drawn = [&](const FloorOrCeiling& cap, PlatformFlag moves, Units height) {
        if (!platform->has(moves)) return height;
        return cap.is_shaped ? storable_height(height - cap.travel) : cap.flat_height;
    };
    const FlatHeights heights{drawn(polygon.floor, PlatformFlag::moves_floor, start.floor),
                              drawn(polygon.ceiling, PlatformFlag::moves_ceiling, start.ceiling)};
    return heights.floor <= heights.ceiling || !is_shaped(polygon) ? heights : start;
}

std::vector<bool> polygons_to_flatten(const Level& level) {
    std::vector<bool> touched(level.polygons.size());
    std::vector<Index> found;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        touched[i] = is_shaped(level.polygons[i]);
        if (touched[i]) found.push_back(i);
    }
    for (Index next = 0; next < count_of(found); ++next) {
        for (const Edge& edge : level.polygons[found[next]].edges) {
            if (edge.neighbour == none || touched[edge.neighbour]) continue;
            const Platform* const platform = platform_of(level, level.polygons[edge.neighbour]);
            if (platform == nullptr || platform->is_merged) continue;
            touched[edge.neighbour] = true;
            found.push_back(edge.neighbour);
        }
    }
    return touched;
}

bool write_travel(LevelRecords& records, const Level& level, const Polygon& polygon, FlatHeights start) {
    const Platform* const platform = platform_of(level, polygon);
    const std::optional<Record> record = platform != nullptr ? record_of(records, *platform) : std::nullopt;
    if (record) store_travel(*record, *platform, travel_from(*platform, polygon, start), start);
    return record.has_value();
}

}  // namespace talus

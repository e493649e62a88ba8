#include "map/rewrite/Flattening.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include "MML/SlopesPatch.h"
#include "map/rewrite/EntryText.h"
#include "map/rewrite/MergedForm.h"
#include "map/rewrite/Sides.h"

namespace talus {
namespace {

bool is_shaped(const Polygon& polygon) {
    return !polygon.detached && (polygon.floor.is_shaped || polygon.ceiling.is_shaped);
}

const Platform* platform_of(const Level& level, const Polygon& polygon) {
    return polygon.type == PolygonType::platform ? &level.platforms[polygon.parameter] : nullptr;
}

/// Where each polygon's caps are to be at the start of the level.
FlatHeights starting_heights(const Level& level, const Polygon& polygon, FlatHeightRule rule) {
    const FlatHeights now{polygon.floor.nominal_height(), polygon.ceiling.nominal_height()};
    if (!is_shaped(polygon)) return now;
    FlatHeights wanted = flat_heights_of(polygon, rule);
    const Platform* const platform = platform_of(level, polygon);
    if (platform == nullptr || !platform->has(PlatformFlag::starts_extended) || !platform->has(PlatformFlag::moves_floor)) return wanted;
    // The leaves of a split door meet half-way between its ends, wherever its slopes do.
    if (platform->has(PlatformFlag::moves_ceiling)) {
        const Units middle = now.floor + (now.ceiling - now.floor) / 2;
        return {middle, middle};
    }
    // A flat leaf that has gone on into a slope, to shut the whole gap, will do so again.
    if (!polygon.floor.is_shaped) wanted.floor = wanted.ceiling = std::min(now.floor, to_units(polygon.ceiling.surface.envelope_over(polygon.corners).low));
    if (!polygon.floor.is_shaped && now.floor < now.ceiling) wanted.ceiling = flat_heights_of(polygon, rule).ceiling;
    return wanted;
}

struct NewTravel {
    Travel floor;
    Travel ceiling;
};

/// The same movement, measured from the new flat heights. What shut before, shuts still.
NewTravel travel_from(const Platform& platform, const Polygon& polygon, FlatHeights start) {
    const bool moves_floor = platform.has(PlatformFlag::moves_floor);
    const bool moves_ceiling = platform.has(PlatformFlag::moves_ceiling);
    const bool extended = platform.has(PlatformFlag::starts_extended);
    const auto shifted = [](Travel travel, const Cap& cap, Units height) {
        const Units distance = cap.is_shaped ? height - cap.nominal_height() : 0;
        return Travel{storable_height(travel.low + distance), storable_height(travel.high + distance)};
    };
    NewTravel travel{moves_floor ? shifted(platform.floor, polygon.floor, start.floor) : Travel{start.floor, start.floor},
                     moves_ceiling ? shifted(platform.ceiling, polygon.ceiling, start.ceiling) : Travel{start.ceiling, start.ceiling}};
    if (!is_shaped(polygon)) return travel;
    const bool shuts = (moves_floor ? platform.floor.high : polygon.floor.nominal_height()) >= (moves_ceiling ? platform.ceiling.low : polygon.ceiling.nominal_height());
    if (moves_floor && moves_ceiling) {
        if (extended) travel = {platform.floor, platform.ceiling};
        travel.floor.high = travel.ceiling.low = travel.floor.low + (travel.ceiling.high - travel.floor.low) / 2;
    } else if (moves_floor && (extended || shuts)) {
        travel.floor.high = extended ? start.floor : start.ceiling;
    } else if (moves_ceiling && (extended || shuts)) {
        travel.ceiling.low = extended ? start.ceiling : start.floor;
    }
    return {{std::min(travel.floor.low, travel.floor.high), travel.floor.high}, {travel.ceiling.low, std::max(travel.ceiling.low, travel.ceiling.high)}};
}

std::optional<Record> record_of(LevelRecords& records, const Platform& platform) {
    const RecordArray& array = platform.is_merged ? merged_platforms::array : editor_platforms::array;
    for (Index i = 0; i < records.count(array); ++i) {
        if (records.at(array, i).get(platform.is_merged ? merged_platforms::polygon : editor_platforms::polygon) == platform.polygon) return records.at(array, i);
    }
    return std::nullopt;
}

void write_travel(const Record& record, const Platform& platform, const NewTravel& travel, FlatHeights start) {
    if (platform.is_merged) {
        record.set(merged_platforms::floor_travel, travel.floor.low, travel.floor.high);
        record.set(merged_platforms::ceiling_travel, travel.ceiling.low, travel.ceiling.high);
        record.set(merged_platforms::floor, start.floor, start.ceiling);
    } else if (platform.has(PlatformFlag::moves_floor) || platform.has(PlatformFlag::moves_ceiling)) {
        set_explicit_travel(record, {(platform.has(PlatformFlag::moves_floor) ? travel.floor : travel.ceiling).low, (platform.has(PlatformFlag::moves_ceiling) ? travel.ceiling : travel.floor).high});
    }
}

/// What the polygon's record should hold. An editor's platform is drawn anywhere along its travel.
FlatHeights drawn_heights(const Level& level, const Polygon& polygon, FlatHeights start) {
    const Platform* const platform = platform_of(level, polygon);
    if (platform == nullptr || platform->is_merged) return start;
    const auto drawn = [&](const Cap& cap, PlatformFlag moves, Units height) {
        if (!platform->has(moves)) return height;
        return cap.is_shaped ? storable_height(height - cap.travel) : cap.flat_height;
    };
    const FlatHeights heights{drawn(polygon.floor, PlatformFlag::moves_floor, start.floor), drawn(polygon.ceiling, PlatformFlag::moves_ceiling, start.ceiling)};
    return heights.floor <= heights.ceiling || !is_shaped(polygon) ? heights : start;
}

/// The sloped polygons, and the platforms whose automatic travel could read one, even by way of another platform.
std::vector<bool> touched_polygons(const Level& level) {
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

bool rests_on_flat_height(const SurfaceSlope& slope) {
    return !slope.shape.equation && slope.shape.vertices.empty();
}

/// A surface with no equation of its own rests on the map's flat height. Where that changes, this writes the old
/// one into the slopes file.
class Pinner {
public:
    Pinner(const Level& flat, const Level& sloped, const std::vector<FlatHeights>& starts) : flat_(flat), sloped_(sloped), starts_(starts) {}

    void operator()(const SlopesEntry& entry) const {
        if (entry.slopes.floor) pin(entry, SurfaceKind::floor, *entry.slopes.floor);
        if (entry.slopes.ceiling) pin(entry, SurfaceKind::ceiling, *entry.slopes.ceiling);
        // A plain ceiling is raised too, where the floor's highest point is above it.
        if (entry.slopes.floor && !entry.slopes.ceiling) pin(entry, SurfaceKind::ceiling, {}, true);
    }

private:
    void pin(const SlopesEntry& entry, SurfaceKind kind, SurfaceSlope slope, bool only_if_plain = false) const {
        if (!rests_on_flat_height(slope)) return;
        const bool is_floor = kind == SurfaceKind::floor;
        const auto cap = is_floor ? &Polygon::floor : &Polygon::ceiling;
        std::map<Units, std::vector<Index>> by_height;
        bool any_moves = false;
        for (const Index index : entry.polygons) {
            const Polygon& polygon = sloped_.polygons[index];
            const Platform* const platform = platform_of(sloped_, polygon);
            const bool is_plain = !(polygon.*cap).is_shaped;
            if (is_plain ? platform != nullptr && platform->has(is_floor ? PlatformFlag::moves_floor : PlatformFlag::moves_ceiling) : only_if_plain) continue;
            const Units old = (flat_.polygons[index].*cap).nominal_height();
            const bool moves = old != (is_floor ? starts_[index].floor : starts_[index].ceiling);
            if (moves || !is_plain) by_height[old].push_back(index);
            any_moves = any_moves || moves;
        }
        if (!any_moves) return;
        const std::vector<const XmlElement*> written = entry.element.children_named(surface_names[static_cast<int>(kind)]);
        if (!written.empty() && by_height.begin()->second == entry.polygons) {
            entry.text.set_attribute(*written.back(), "b", number_text(units_to_world(by_height.begin()->first)));
            return;
        }
        for (const auto& [height, polygons] : by_height) {
            slope.shape.equation = Equation{.b = units_to_world(height)};
            entry.text.insert_after(entry.element, entry_text(polygons, entry.slopes.corners.empty() ? Outline{} : flat_.polygons[polygons.front()].corners, kind, slope));
        }
    }

    const Level& flat_;
    const Level& sloped_;
    const std::vector<FlatHeights>& starts_;
};

/// Slopes in a resource fork cannot be rewritten, so those that rest on a flat height would move with it.
void require_same_surfaces(const Level& before, const Level& after, const std::string& file, int number) {
    for (Index i = 0; i < count_of(before.polygons); ++i) {
        const FinePoint centre = fine_centre_of(before.polygons[i].corners);
        for (const auto cap : {&Polygon::floor, &Polygon::ceiling}) {
            const Cap& old = before.polygons[i].*cap;
            const bool is_plain_leaf = !old.is_shaped && before.polygons[i].type == PolygonType::platform;
            if (is_plain_leaf || old.surface.height_at(centre) == (after.polygons[i].*cap).surface.height_at(centre)) continue;
            throw InputError({file}, fmt::format("level {}: a new flat height would move a surface of polygon {}", number, i), "Give its floor and its ceiling each a b attribute, or vertices.");
        }
    }
}

}  // namespace

Flattened flatten_level(Workpiece& work, int number, FlatHeightRule rule) {
    const Level before = work.level(number);
    const std::vector<bool> touched = touched_polygons(before);
    if (std::count(touched.begin(), touched.end(), true) == 0) return {};
    const Level flat_before = work.flat_level(number);
    LevelRecords& records = work.records(number);

    Flattened done;
    std::vector<FlatHeights> starts;
    std::vector<bool> touched_lines(before.lines.size());
    for (Index i = 0; i < count_of(before.polygons); ++i) {
        const Polygon& polygon = before.polygons[i];
        const FlatHeights start = starts.emplace_back(starting_heights(before, polygon, rule));
        if (!touched[i]) continue;
        const FlatHeights drawn = drawn_heights(before, polygon, start);
        done.heights += (drawn.floor != polygon.floor.flat_height ? 1 : 0) + (drawn.ceiling != polygon.ceiling.flat_height ? 1 : 0);
        records.at(polygon_records::array, i).set(polygon_records::floor, drawn.floor, drawn.ceiling);
        for (const Edge& edge : polygon.edges) touched_lines[edge.line] = true;

        const Platform* const platform = platform_of(before, polygon);
        if (const std::optional<Record> record = platform != nullptr ? record_of(records, *platform) : std::nullopt) {
            write_travel(*record, *platform, travel_from(*platform, polygon, start), start);
            ++done.platforms;
        }
    }
    work.edit_slopes(number, flat_before, Pinner(flat_before, before, starts));

    const Level after = work.level(number);
    require_same_surfaces(before, after, work.scenario().map().path(), number);
    done.wall_pieces = refit_walls(records, {before, after, work.flat_level(number)}, touched_lines);
    if (is_merged(records, before)) refresh_merged_data(records, work.flat_level(number), touched_lines);
    return done;
}

}  // namespace talus

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "MML/Slopes/ElementSpec.h"
#include "MapEditing/Records/MergedData.h"
#include "MapEditing/Records/PlatformHeights.h"
#include "MapEditing/Records/Sides.h"
#include "MapEditing/Release/OpenPoses.h"
#include "MapEditing/Release/Release.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

bool rests_on_flat_height(const SurfaceSlope& slope) {
    return !slope.shape.equation && slope.shape.vertices.empty();
}

/// A surface with no equation or vertices is based on the map's flat height. Where that height changes, this writes
/// the old one into the slopes text, so that the surface stays where it was.
class BaseHeightPinner {
public:
    BaseHeightPinner(const Level& flat, const Level& sloped, const std::vector<FlatHeights>& starts)
        : flat_(flat), sloped_(sloped), starts_(starts) {}

    void operator()(const SlopesEntry& entry) const {
        if (entry.slopes.floor) pin(entry, SurfaceKind::floor, *entry.slopes.floor);
        if (entry.slopes.ceiling) pin(entry, SurfaceKind::ceiling, *entry.slopes.ceiling);
        // Flattening also raises an unsloped ceiling, where the floor's highest point is above it.
        if (entry.slopes.floor && !entry.slopes.ceiling) pin(entry, SurfaceKind::ceiling, {}, true);
    }

private:
    void pin(const SlopesEntry& entry, SurfaceKind kind, SurfaceSlope slope, bool only_if_unsloped = false) const {
        if (!rests_on_flat_height(slope)) return;
        const bool is_floor = kind == SurfaceKind::floor;
        const auto part = is_floor ? &Polygon::floor : &Polygon::ceiling;
        std::map<Units, std::vector<Index>> by_height;
        bool any_moves = false;
        for (const Index index : entry.polygons) {
            const Polygon& polygon = sloped_.polygons[index];
            const Platform* const platform = platform_of(sloped_, polygon);
            const bool is_unsloped = !(polygon.*part).is_shaped;
            if (is_unsloped ? platform != nullptr &&
                                  platform->has(is_floor ? PlatformFlag::moves_floor : PlatformFlag::moves_ceiling)
                            : only_if_unsloped)
                continue;
            const Units old = (flat_.polygons[index].*part).current_flat_height();
            const bool moves = old != (is_floor ? starts_[index].floor : starts_[index].ceiling);
            if (moves || !is_unsloped) by_height[old].push_back(index);
            any_moves = any_moves || moves;
        }
        if (!any_moves) return;
        const std::vector<const XmlElement*> written = surface_elements(entry.element, kind);
        if (!written.empty() && by_height.begin()->second == entry.polygons) {
            entry.text.set_attribute(*written.back(), "b", number_text(units_to_world(by_height.begin()->first)));
            return;
        }
        for (const auto& [height, polygons] : by_height) {
            slope.shape.equation = Equation{.b = units_to_world(height)};
            entry.text.insert_after(
                entry.element,
                polygon_element_text(
                    polygons, entry.slopes.corners.empty() ? Outline{} : flat_.polygons[polygons.front()].corners,
                    kind, slope));
        }
    }

    const Level& flat_;
    const Level& sloped_;
    const std::vector<FlatHeights>& starts_;
};

/// Throws if flattening has moved a surface. Slopes in a resource fork cannot be rewritten, so one that is based on
/// a flat height moves with it.
void require_same_surfaces(const Level& before, const Level& after, const std::string& file, int number) {
    for (Index i = 0; i < count_of(before.polygons); ++i) {
        const FinePoint centre = fine_centre_of(before.polygons[i].corners);
        for (const auto part : {&Polygon::floor, &Polygon::ceiling}) {
            const FloorOrCeiling& old = before.polygons[i].*part;
            const bool is_flat_platform = !old.is_shaped && before.polygons[i].type == PolygonType::platform;
            if (is_flat_platform ||
                old.surface.height_at(centre) == (after.polygons[i].*part).surface.height_at(centre))
                continue;
            throw InputError(
                {file}, fmt::format("level {}: a new flat height would move a surface of polygon {}", number, i),
                "Give its floor and its ceiling each a b attribute, or vertices.");
        }
    }
}

/// Replaces a surface with a level one at `height`. Returns the change in its flat height.
Units level_off(FloorOrCeiling& part, Units height) {
    const Units change = height - part.current_flat_height();
    part.flat_height += change;
    part.surface = Surface(height);
    part.is_shaped = part.is_animated = false;
    return change;
}

}  // namespace

bool flatten(EditableLevel& level, FlatHeightRule rule, MovingPose pose, ReleaseCounts& counts) {
    const Level before = level.sloped();
    const std::vector<bool> touched = polygons_to_flatten(before);
    if (std::ranges::count(touched, true) == 0) return false;
    const Level flat_before = level.flat();
    LevelRecords& records = level.records();
    Level posed = before;
    const SurfaceSet reposed = pose == MovingPose::open ? take_open_poses(posed) : SurfaceSet{};

    std::vector<FlatHeights> starts;
    std::vector<bool> touched_lines(before.lines.size());
    counts.explicit_platforms = 0;
    for (Index i = 0; i < count_of(before.polygons); ++i) {
        const Polygon& polygon = posed.polygons[i];
        const FlatHeights start = starts.emplace_back(starting_flat_heights(posed, polygon, rule));
        if (!touched[i]) continue;
        const FlatHeights stored = stored_flat_heights(posed, polygon, start);
        counts.changed_heights += (stored.floor != polygon.floor.flat_height ? 1 : 0) +
                                  (stored.ceiling != polygon.ceiling.flat_height ? 1 : 0);
        records.at(map_format::polygons, i).set(map_format::polygon_field::floor, stored.floor, stored.ceiling);
        for (const Edge& edge : polygon.edges) touched_lines[edge.line] = true;
        counts.explicit_platforms += write_travel(records, posed, polygon, start) ? 1 : 0;
    }
    level.edit_slopes(flat_before, BaseHeightPinner(flat_before, before, starts));

    const Level after = level.sloped();
    require_same_surfaces(before, after, level.map().path(), level.number());
    counts.added_wall_textures += refit_walls(records, {before, after, level.flat()}, touched_lines);
    if (is_merged(records, before)) refresh_merged_data(records, level.flat(), touched_lines);
    keep_flat_heights(level, reposed);
    return !reposed.empty();
}

void make_travel_explicit(EditableLevel& level) {
    const Level sloped = level.sloped();
    if (is_merged(level.records(), sloped)) return;
    const Level flat = level.flat();
    const std::vector<bool> touched = polygons_to_flatten(sloped);
    std::vector<FlatHeights> starts;
    for (Index i = 0; i < count_of(sloped.polygons); ++i) {
        const Polygon& polygon = sloped.polygons[i];
        starts.push_back({polygon.floor.current_flat_height(), polygon.ceiling.current_flat_height()});
        if (touched[i]) write_travel(level.records(), sloped, polygon, starts.back());
    }
    level.edit_slopes(flat, BaseHeightPinner(flat, sloped, starts));
}

Level preview_flattened(Level level) {
    std::vector<FlatHeights> changes;
    changes.reserve(level.polygons.size());
    for (Polygon& polygon : level.polygons) {
        FlatHeights heights{polygon.floor.current_flat_height(), polygon.ceiling.current_flat_height()};
        if (polygon.floor.is_shaped || polygon.ceiling.is_shaped) heights = flat_heights_of(polygon);
        changes.push_back({level_off(polygon.floor, heights.floor), level_off(polygon.ceiling, heights.ceiling)});
        polygon.media_surface = {};
        polygon.friction.reset();
    }
    for (Platform& platform : level.platforms) {
        const FlatHeights& change = changes[platform.polygon];
        platform.floor = {platform.floor.low + change.floor, platform.floor.high + change.floor};
        platform.ceiling = {platform.ceiling.low + change.ceiling, platform.ceiling.high + change.ceiling};
    }
    level.motions.clear();
    level.slope_settings = {};
    for (Index line = 0; line < count_of(level.lines); ++line) update_line_solidity(level, line);
    return level;
}

}  // namespace talus

#include "MapEditing/Release/Flatten.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include "MML/Slopes/ElementSpec.h"
#include "MapEditing/Records/MergedData.h"
#include "MapEditing/Records/PlatformHeights.h"
#include "MapEditing/Records/Sides.h"
#include "MapEditing/Release/OpenPoses.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

bool rests_on_flat_height(const SurfaceSlope& slope) {
    return !slope.shape.equation && slope.shape.vertices.empty();
}

/// A surface with no equation of its own rests on the map's flat height. Where that changes, this writes the old
/// one into the slopes file.
class Pinner {
public:
    Pinner(const Level& flat, const Level& sloped, const std::vector<FlatHeights>& starts)
        : flat_(flat), sloped_(sloped), starts_(starts) {}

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
            if (is_plain ? platform != nullptr &&
                               platform->has(is_floor ? PlatformFlag::moves_floor : PlatformFlag::moves_ceiling)
                         : only_if_plain)
                continue;
            const Units old = (flat_.polygons[index].*cap).nominal_height();
            const bool moves = old != (is_floor ? starts_[index].floor : starts_[index].ceiling);
            if (moves || !is_plain) by_height[old].push_back(index);
            any_moves = any_moves || moves;
        }
        if (!any_moves) return;
        const std::vector<const XmlElement*> written =
            entry.element.children_named(surface_names[static_cast<int>(kind)]);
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

/// Slopes in a resource fork cannot be rewritten, so those that rest on a flat height would move with it.
void require_same_surfaces(const Level& before, const Level& after, const std::string& file, int number) {
    for (Index i = 0; i < count_of(before.polygons); ++i) {
        const FinePoint centre = fine_centre_of(before.polygons[i].corners);
        for (const auto cap : {&Polygon::floor, &Polygon::ceiling}) {
            const FloorOrCeiling& old = before.polygons[i].*cap;
            const bool is_plain_leaf = !old.is_shaped && before.polygons[i].type == PolygonType::platform;
            if (is_plain_leaf ||
                old.surface.height_at(centre) == (after.polygons[i].*cap).surface.height_at(centre))
                continue;
            throw InputError(
                {file}, fmt::format("level {}: a new flat height would move a surface of polygon {}", number, i),
                "Give its floor and its ceiling each a b attribute, or vertices.");
        }
    }
}

/// What the second half of flattening needs to know of the first.
struct NewHeights {
    Level before;
    std::vector<bool> touched_lines;
    /// The moving surfaces whose heights are not those of their rest pose.
    CapSet kept;
};

/// Nothing if the level has no slopes.
std::optional<NewHeights> write_heights(EditableMap& work, int number, FlatHeightRule rule, MovingPose pose,
                                        ReleaseCounts& changes) {
    NewHeights done{work.level(number)};
    const Level& before = done.before;
    const std::vector<bool> touched = polygons_to_flatten(before);
    if (std::count(touched.begin(), touched.end(), true) == 0) return std::nullopt;
    const Level flat_before = work.flat_level(number);
    LevelRecords& records = work.records(number);
    Level posed = before;
    if (pose == MovingPose::open) done.kept = take_open_poses(posed);

    std::vector<FlatHeights> starts;
    done.touched_lines.resize(before.lines.size());
    int platforms = 0;
    for (Index i = 0; i < count_of(before.polygons); ++i) {
        const Polygon& polygon = posed.polygons[i];
        const FlatHeights start = starts.emplace_back(starting_flat_heights(posed, polygon, rule));
        if (!touched[i]) continue;
        const FlatHeights drawn = stored_flat_heights(posed, polygon, start);
        changes.heights += (drawn.floor != polygon.floor.flat_height ? 1 : 0) +
                           (drawn.ceiling != polygon.ceiling.flat_height ? 1 : 0);
        records.at(polygon_records::array, i).set(polygon_records::floor, drawn.floor, drawn.ceiling);
        for (const Edge& edge : polygon.edges) done.touched_lines[edge.line] = true;

        platforms += write_travel(records, posed, polygon, start) ? 1 : 0;
    }
    changes.platforms = platforms;
    work.edit_slopes(number, flat_before, Pinner(flat_before, before, starts));
    return done;
}

}  // namespace

void write_out_travel(EditableMap& work, int number) {
    const Level level = work.level(number);
    const Level flat = work.flat_level(number);
    if (is_merged(work.records(number), level)) return;
    const std::vector<bool> touched = polygons_to_flatten(level);
    std::vector<FlatHeights> starts;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Polygon& polygon = level.polygons[i];
        starts.push_back({polygon.floor.nominal_height(), polygon.ceiling.nominal_height()});
        if (touched[i]) write_travel(work.records(number), level, polygon, starts.back());
    }
    work.edit_slopes(number, flat, Pinner(flat, level, starts));
}

std::vector<int> flatten_levels(EditableMap& work, std::span<const int> numbers, FlatHeightRule rule,
                                MovingPose pose, ReleaseCountsByLevel& changes) {
    std::map<int, NewHeights> written;
    work.for_each_level(numbers, [&](int number) {
        if (std::optional<NewHeights> heights = write_heights(work, number, rule, pose, changes[number]))
            written.emplace(number, std::move(*heights));
    });
    std::vector<int> marked;
    work.for_each_level(numbers, [&](int number) {
        const auto found = written.extract(number);
        if (!found) return;
        const auto& [before, touched_lines, kept] = found.mapped();
        LevelRecords& records = work.records(number);
        const Level after = work.level(number);
        require_same_surfaces(before, after, work.scenario().map().path(), number);
        changes[number].wall_pieces +=
            refit_walls(records, {before, after, work.flat_level(number)}, touched_lines);
        if (is_merged(records, before)) refresh_merged_data(records, work.flat_level(number), touched_lines);
        keep_flat_heights(work, number, kept);
        if (!kept.empty()) marked.push_back(number);
    });
    return marked;
}

}  // namespace talus

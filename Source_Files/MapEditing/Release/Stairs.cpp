#include "MapEditing/Release/Stairs.h"

#include <algorithm>

#include "MML/Slopes/ElementSpec.h"
#include "MapEditing/Records/MergedData.h"
#include "MapEditing/Release/ContourCuts.h"
#include "MapEditing/Release/OpenPoses.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

/// Tells a slopes file about the pieces that its polygons have become.
class Resloper {
public:
    Resloper(const Level& before, const Subdivision& after)
        : before_(before), after_(after), pieces_(after.pieces()) {}

    void operator()(const SlopesEntry& entry) const {
        const auto has_changed = [&](Index polygon) { return after_.has_changed(polygon); };
        if (std::none_of(entry.polygons.begin(), entry.polygons.end(), has_changed)) return;
        std::vector<Index> pieces;
        for (const Index polygon : entry.polygons)
            pieces.insert(pieces.end(), pieces_[polygon].begin(), pieces_[polygon].end());
        std::sort(pieces.begin(), pieces.end());

        bool says_more = entry.slopes.friction.has_value();
        for (const SurfaceKind kind : surface_kinds) {
            const std::optional<SurfaceSlope>& slope = slope_of(entry.slopes, kind);
            if (!slope) continue;
            const bool is_twisted = are_twisted(slope->shape.vertices);
            if (is_twisted) share_out(entry, kind, *slope, pieces);
            says_more = says_more || !is_twisted;
        }
        if (!says_more) return remove_keeping_comments(entry.text, entry.element);
        entry.text.set_attribute(entry.element, "index", index_text(pieces));
        if (pieces.size() > 1) entry.text.remove_attribute(entry.element, "corners");
        if (pieces.size() == 1 && !entry.slopes.corners.empty())
            entry.text.set_attribute(entry.element, "corners", corners_text(corners_of(pieces.front())));
    }

private:
    Outline corners_of(Index piece) const { return after_.level().polygons[piece].corners; }

    /// A twisted surface belongs to one polygon's corners, so each piece gets the heights at its own.
    void share_out(const SlopesEntry& entry, SurfaceKind kind, SurfaceSlope slope,
                   const std::vector<Index>& pieces) const {
        const Surface whole =
            make_surface({.vertices = slope.shape.vertices}, before_.polygons[entry.polygons.front()].corners, 0);
        for (const XmlElement* element : entry.element.children_named(surface_names[static_cast<int>(kind)]))
            remove_keeping_comments(entry.text, *element);
        for (const Index& piece : pieces) {
            slope.shape.vertices.clear();
            for (const Point corner : corners_of(piece))
                slope.shape.vertices.push_back(
                    {to_world(corner).x, to_world(corner).y, fine_to_world(whole.height_at(corner))});
            entry.text.insert_after(entry.element,
                                    polygon_element_text({&piece, 1}, corners_of(piece), kind, slope));
        }
    }

    const Level& before_;
    const Subdivision& after_;
    std::vector<std::vector<Index>> pieces_;
};

/// Returns the levels that it changed.
std::vector<int> cut_once(EditableMap& work, std::span<const int> numbers, Fine step,
                          ReleaseCountsByLevel& changes) {
    std::map<int, Subdivision> subdivisions;
    std::vector<int> changed;
    work.for_each_level(numbers, [&](int number) {
        Level level = work.level(number);
        take_open_poses(level);
        Subdivision subdivision(std::move(level));
        cut_into_strips(subdivision, step);
        if (count_of(subdivision.level().lines) == work.records(number).count(line_records::array)) return;
        // Automatic travel is read off whole lines, and might come out otherwise from their pieces.
        write_out_travel(work, number);
        subdivisions.emplace(number, std::move(subdivision));
        changed.push_back(number);
    });
    work.for_each_level(changed, [&](int number) {
        const Subdivision& subdivision = subdivisions.at(number);
        const Level flat = work.flat_level(number);
        LevelRecords& records = work.records(number);
        if (is_merged(records, flat)) unmerge(records, flat);
        subdivision.write_to(records);
        work.edit_slopes(number, flat, Resloper(flat, subdivision));
        changes[number].polygons += count_of(subdivision.level().polygons) - count_of(flat.polygons);
    });
    return changed;
}

}  // namespace

// A piece of a curved or twisted ramp can be steeper, or have less headroom, than the whole seemed to, and then
// needs cutting again. Each round adds a line, and a level has room for only so many, so the rounds end.
void make_stairs(EditableMap& work, std::span<const int> numbers, Fine step, FlatHeightRule rule,
                 ReleaseCountsByLevel& changes) {
    std::vector<int> unsettled(numbers.begin(), numbers.end());
    while (!unsettled.empty()) {
        for (std::vector<int> uncut = unsettled; !uncut.empty();) uncut = cut_once(work, uncut, step, changes);
        // A surface that is marked as kept is judged in its rest pose from then on.
        unsettled = cut_once(work, flatten_levels(work, unsettled, rule, MovingPose::open, changes), step, changes);
    }
}

}  // namespace talus

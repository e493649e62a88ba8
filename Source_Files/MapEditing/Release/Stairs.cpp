#include <algorithm>
#include <cassert>

#include "MML/Slopes/ElementSpec.h"
#include "MapEditing/Records/MergedData.h"
#include "MapEditing/Release/ContourCuts.h"
#include "MapEditing/Release/OpenPoses.h"
#include "MapEditing/Release/Release.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

/// Rewrites `<polygon>` elements so that they cover the pieces that their polygons were cut into.
class SlopeSplitter {
public:
    SlopeSplitter(const Level& before, const Subdivision& after)
        : before_(before), after_(after), pieces_(after.pieces()) {}

    void operator()(const SlopesEntry& entry) const {
        const auto has_changed = [&](Index polygon) { return after_.has_changed(polygon); };
        if (std::ranges::none_of(entry.polygons, has_changed)) return;
        std::vector<Index> pieces;
        for (const Index polygon : entry.polygons)
            pieces.insert(pieces.end(), pieces_[polygon].begin(), pieces_[polygon].end());
        std::ranges::sort(pieces);

        bool keeps_element = entry.slopes.friction.has_value();
        for (const SurfaceKind kind : all_surface_kinds) {
            const std::optional<SurfaceSlope>& slope = entry.slopes.surface(kind);
            if (!slope) continue;
            const bool is_twisted = are_twisted(slope->shape.vertices);
            if (is_twisted) split_twisted_surface(entry, kind, *slope, pieces);
            keeps_element = keeps_element || !is_twisted;
        }
        if (!keeps_element) return remove_keeping_comments(entry.text, entry.element);
        entry.text.set_attribute(entry.element, "index", index_text(pieces));
        if (pieces.size() > 1) entry.text.remove_attribute(entry.element, "corners");
        if (pieces.size() == 1 && !entry.slopes.corners.empty())
            entry.text.set_attribute(entry.element, "corners", corners_text(corners_of(pieces.front())));
    }

private:
    Outline corners_of(Index piece) const { return after_.level().polygons[piece].corners; }

    /// A twisted surface is tied to one polygon's corners, so each piece needs an element with its own vertices.
    void split_twisted_surface(const SlopesEntry& entry, SurfaceKind kind, SurfaceSlope slope,
                               const std::vector<Index>& pieces) const {
        const Surface whole =
            make_surface({.vertices = slope.shape.vertices}, before_.polygons[entry.polygons.front()].corners, 0);
        for (const XmlElement* element : surface_elements(entry.element, kind))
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

/// One round of cuts. Returns whether it cut anything.
bool cut_once(EditableLevel& level, Fine step, ReleaseCounts& counts) {
    Level posed = level.sloped();
    take_open_poses(posed);
    Subdivision subdivision(std::move(posed));
    cut_into_strips(subdivision, step);
    LevelRecords& records = level.records();
    if (count_of(subdivision.level().lines) == records.count(map_format::lines)) return false;

    // Automatic travel is computed from whole lines, and could come out differently from their pieces.
    make_travel_explicit(level);
    const Level flat = level.flat();
    if (is_merged(records, flat)) unmerge(records, flat);
    subdivision.write_to(records);
    level.edit_slopes(flat, SlopeSplitter(flat, subdivision));
    counts.added_polygons += count_of(subdivision.level().polygons) - count_of(flat.polygons);
    return true;
}

}  // namespace

// A piece of a curved or twisted ramp can be steeper, or have less headroom, than the whole seemed to, and then
// needs cutting again. So can a surface that flattening marks flat="keep", which is judged in its rest pose from
// then on. The loops end because each round adds a line, and a level holds only so many.
void make_stairs(EditableLevel& level, Fine step, FlatHeightRule rule, ReleaseCounts& counts) {
    assert(step > 0);
    do {
        while (cut_once(level, step, counts)) continue;
    } while (flatten(level, rule, MovingPose::open, counts) && cut_once(level, step, counts));
}

}  // namespace talus

#include <fmt/core.h>
#include <algorithm>
#include "MML/SlopesPatch.h"
#include "map/Commands.h"
#include "map/rewrite/EntryText.h"
#include "map/rewrite/MergedForm.h"
#include "map/rewrite/Release.h"
#include "map/rewrite/Strips.h"

namespace talus {
namespace {

/// Tells a slopes file about the pieces that its polygons have become.
class Resloper {
public:
    Resloper(const Level& before, const Subdivision& after) : before_(before), after_(after), pieces_(after.pieces()) {}

    void operator()(const SlopesEntry& entry) const {
        const auto has_changed = [&](Index polygon) { return after_.has_changed(polygon); };
        if (std::none_of(entry.polygons.begin(), entry.polygons.end(), has_changed)) return;
        std::vector<Index> pieces;
        for (const Index polygon : entry.polygons) pieces.insert(pieces.end(), pieces_[polygon].begin(), pieces_[polygon].end());
        std::sort(pieces.begin(), pieces.end());

        bool says_more = entry.slopes.friction.has_value();
        for (const SurfaceKind kind : surface_kinds) {
            const std::optional<SurfaceSlope>& slope = slope_of(entry.slopes, kind);
            if (!slope) continue;
            const bool is_twisted = !slope->shape.vertices.empty() && !fit_one_plane(slope->shape.vertices);
            if (is_twisted) share_out(entry, kind, *slope, pieces);
            says_more = says_more || !is_twisted;
        }
        if (!says_more) return remove_but_for_comments(entry.text, entry.element);
        entry.text.set_attribute(entry.element, "index", index_text(pieces));
        if (pieces.size() > 1) entry.text.remove_attribute(entry.element, "corners");
        if (pieces.size() == 1 && !entry.slopes.corners.empty()) entry.text.set_attribute(entry.element, "corners", corners_text(corners_of(pieces.front())));
    }

private:
    Outline corners_of(Index piece) const { return after_.level().polygons[piece].corners; }

    /// A twisted surface belongs to one polygon's corners, so each piece gets the heights at its own.
    void share_out(const SlopesEntry& entry, SurfaceKind kind, SurfaceSlope slope, const std::vector<Index>& pieces) const {
        const Surface whole = make_surface({.vertices = slope.shape.vertices}, before_.polygons[entry.polygons.front()].corners, 0);
        for (const XmlElement* element : entry.element.children_named(surface_names[static_cast<int>(kind)])) remove_but_for_comments(entry.text, *element);
        for (const Index& piece : pieces) {
            slope.shape.vertices.clear();
            for (const Point corner : corners_of(piece)) slope.shape.vertices.push_back({to_world(corner).x, to_world(corner).y, fine_to_world(whole.height_at(corner))});
            entry.text.insert_after(entry.element, entry_text({&piece, 1}, corners_of(piece), kind, slope));
        }
    }

    const Level& before_;
    const Subdivision& after_;
    std::vector<std::vector<Index>> pieces_;
};

std::string cut_stairs(Workpiece& work, int number, Fine step) {
    const Level flat = work.flat_level(number);
    Subdivision subdivision(work.level(number));
    cut_into_strips(subdivision, step);
    if (subdivision.level().lines.size() == flat.lines.size()) return "";

    LevelRecords& records = work.records(number);
    if (is_merged(records, flat)) unmerge(records, flat);
    subdivision.write_to(records);
    work.edit_slopes(number, flat, Resloper(flat, subdivision));
    return fmt::format("{} polygons became {}; ", flat.polygons.size(), subdivision.level().polygons.size());
}

}  // namespace

void describe_stairs(Command& command) {
    struct Arguments {
        ReleaseRequest request;
        double step = 0.25;
    };
    auto& given = command.arguments<Arguments>();
    add_release_options(command, given.request);
    command.number("--step", 0.03, 8, given.step, "The highest step, in WU; 0.25. A player climbs 0.33");
    command.footer("It cuts ramps into strips, and then flattens: every level, unless --level names one. Keep the uncut map to edit.\n"
                   "Example: talus-map stairs Map.sceA -o Release/Map.sceA");
    command.runs([&given](Warnings& warnings) {
        release(given.request, [&](Workpiece& work, int number) { return cut_stairs(work, number, world_to_fine(given.step)); }, warnings);
        return exit_done;
    });
}

}  // namespace talus

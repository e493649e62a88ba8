#include "MapEditing/Rebase/LevelRebaser.h"

#include <fmt/core.h>

#include <algorithm>

#include "MML/Slopes/ElementSpec.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

/// New polygons that moved by the same amount, and so can share one element.
struct PolygonGroup {
    Displacement shift;
    PolygonSlopes slopes;
    std::vector<Index> polygons;
};

bool has_twist(const PolygonSlopes& slopes) {
    return std::ranges::any_of(all_surface_kinds, [&](SurfaceKind kind) {
        const std::optional<SurfaceSlope>& slope = slopes.surface(kind);
        return slope &&
               (are_twisted(slope->shape.vertices) ||
                (slope->motion && std::ranges::any_of(slope->motion->keys, are_twisted, &MotionKey::vertices)));
    });
}

WorldPoint shifted(WorldPoint place, const Displacement& shift) {
    return {place.x + to_world(shift.across).x, place.y + to_world(shift.across).y};
}

void move_vertices(std::vector<WorldVertex>& vertices, Outline old_outline, Outline new_outline,
                   const MatchedPolygon& match) {
    const Displacement& shift = match.shift;
    if (!match.is_same_shape && are_twisted(vertices)) {
        const Surface whole = make_surface({.vertices = vertices}, old_outline, 0);
        vertices.clear();
        for (const Point corner : new_outline) {
            const WorldPoint place = to_world(corner - shift.across);
            vertices.push_back({place.x, place.y, fine_to_world(whole.height_at(corner - shift.across))});
        }
    }
    for (WorldVertex& vertex : vertices) {
        const WorldPoint place = shifted({vertex.x, vertex.y}, shift);
        vertex = {place.x, place.y, vertex.z + units_to_world(shift.up)};
    }
}

void rewrite_entry(const SlopesEntry& entry, const PolygonGroup& group, const Level& level) {
    entry.text.set_attribute(entry.element, "index", index_text(group.polygons));
    const bool has_corners = group.polygons.size() == 1;
    patch_attribute(
        entry.text, entry.element,
        {"corners",
         has_corners ? std::optional(corners_text(level.polygons[group.polygons.front()].corners)) : std::nullopt});
    for (const SurfaceKind kind : all_surface_kinds) {
        const std::vector<const XmlElement*> written = surface_elements(entry.element, kind);
        const std::optional<SurfaceSlope>& slope = group.slopes.surface(kind);
        if (!slope) continue;
        for (Index i = 0; i + 1 < count_of(written); ++i) remove_keeping_comments(entry.text, *written[i]);
        patch_element(entry.text, *written.back(), element_for(kind, *slope));
    }
}

void add_entry_after(const SlopesEntry& entry, const PolygonGroup& group, const Level& level) {
    const Outline corners =
        group.polygons.size() == 1 ? Outline(level.polygons[group.polygons.front()].corners) : Outline{};
    for (const SurfaceKind kind : all_surface_kinds) {
        if (const std::optional<SurfaceSlope>& slope = group.slopes.surface(kind))
            entry.text.insert_after(entry.element, polygon_element_text(group.polygons, corners, kind, *slope));
    }
    if (group.slopes.friction)
        entry.text.insert_after(entry.element,
                                fmt::format(R"(<polygon index="{}" friction="{}"/>)", index_text(group.polygons),
                                            number_text(*group.slopes.friction)));
}

}  // namespace

std::optional<SurfaceSlope> LevelRebaser::moved(SurfaceSlope slope, Index old_polygon,
                                                const MatchedPolygon& match) const {
    const Displacement& shift = match.shift;
    const Outline old_outline = old_.polygons[old_polygon].corners;
    const Outline new_outline = new_.polygons[match.polygon].corners;
    SurfaceShape& shape = slope.shape;
    if (shape.equation) {
        shape.equation = shape.equation->with_origin(to_world(shift.across));
        shape.equation->b += units_to_world(shift.up);
    }
    // Moving the origin as well leaves the map maker's coefficients as they were written.
    if (shape.equation || slope.motion) slope.origin = shifted(slope.origin, shift);
    move_vertices(shape.vertices, old_outline, new_outline, match);
    for (Arch& arch : shape.arches)
        arch = {shifted(arch.from, shift), shifted(arch.to, shift), arch.width, arch.rise};
    if (!slope.motion) return slope;

    for (MotionKey& key : slope.motion->keys) {
        Coefficients& given = key.coefficients;
        constexpr Index place_of_b = 2;
        std::optional<double>& height = given.values[place_of_b];
        if (given.origin) given.origin = shifted(*given.origin, shift);
        if (height) *height += units_to_world(shift.up);
        move_vertices(key.vertices, old_outline, new_outline, match);
    }
    MotionRules& rules = slope.motion->rules;
    if (rules.trigger == MotionTrigger::light && !is_index_of(rules.source, new_.lights)) return std::nullopt;
    if (rules.trigger != MotionTrigger::platform) return slope;
    for (const MatchedPolygon& driver : match_.successors[rules.source]) {
        if (new_.polygons[driver.polygon].type != PolygonType::platform) continue;
        rules.source = driver.polygon;
        return slope;
    }
    return std::nullopt;
}

/// Returns nothing if a surface would not load in the new polygon.
std::optional<PolygonSlopes> LevelRebaser::moved(const PolygonSlopes& slopes, Index old_polygon,
                                                 const MatchedPolygon& match) const {
    PolygonSlopes result = slopes;
    const Polygon& polygon = new_.polygons[match.polygon];
    for (std::optional<SurfaceSlope>* slope : {&result.floor, &result.ceiling, &result.media}) {
        if (!*slope) continue;
        try {
            MatchedPolygon move = match;
            // A media slope is measured from the media's own height, which has risen with the level.
            if (slope == &result.media) move.shift.up = 0;
            *slope = moved(**slope, old_polygon, move);
            if (!*slope) return std::nullopt;
            make_surface((*slope)->shape, polygon.corners, 0);
        } catch (const ShapeError&) {
            return std::nullopt;
        }
    }
    return result;
}

bool LevelRebaser::changes_nothing() const {
    for (Index i = 0; i < count_of(match_.successors); ++i) {
        const std::vector<MatchedPolygon>& successors = match_.successors[i];
        if (successors.size() != 1 || successors[0].polygon != i || !successors[0].is_same_shape ||
            successors[0].shift != Displacement{})
            return false;
    }
    return true;
}

void LevelRebaser::remark(const SlopesEntry& entry, Index old_polygon, const std::string& what) {
    const WorldPoint centre = to_world(centre_of(old_.polygons[old_polygon].corners));
    remarks_.push_back(fmt::format("line {}: polygon {}, at {:.4g},{:.4g}, {}", entry.element.line, old_polygon,
                                   centre.x, centre.y, what));
}

void LevelRebaser::rebase(const SlopesEntry& entry) {
    std::vector<PolygonGroup> groups;
    const bool is_bound_to_corners = has_twist(entry.slopes);
    for (const Index polygon : entry.polygons) {
        if (match_.successors[polygon].empty())
            remark(entry, polygon, "could not be placed: nothing in the new level is like it");
        for (const MatchedPolygon& match : match_.successors[polygon]) {
            std::optional<PolygonSlopes> slopes = moved(entry.slopes, polygon, match);
            if (!slopes) {
                remark(entry, polygon,
                       fmt::format("could not be placed: its slope leaves the world in polygon {}, or its motion's "
                                   "platform or light is gone",
                                   match.polygon));
                continue;
            }
            if (!match.is_same_shape)
                remark(entry, polygon,
                       fmt::format("was redrawn; its slope carries on into polygon {}, so look at that",
                                   match.polygon));
            auto group = std::ranges::find_if(groups, [&](const PolygonGroup& other) {
                return other.shift == match.shift && !is_bound_to_corners;
            });
            if (group == groups.end()) group = groups.insert(group, {match.shift, std::move(*slopes)});
            group->polygons.insert(std::ranges::upper_bound(group->polygons, match.polygon), match.polygon);
            ++rebased_count_;
        }
    }
    if (groups.empty()) return comment_out(entry.text, entry.element);
    rewrite_entry(entry, groups.front(), new_);
    for (Index i = 1; i < count_of(groups); ++i) add_entry_after(entry, groups[i], new_);
}

void comment_out(XmlEditor& text, const XmlElement& element) {
    std::string source = text.source_of(element);
    // A comment cannot hold two hyphens together.
    for (std::size_t at = source.find("--"); at != std::string::npos; at = source.find("--", at))
        source.insert(at + 1, " ");
    text.replace(element, fmt::format("<!-- Not placed by rebase:\n{}\n-->", source));
}

}  // namespace talus

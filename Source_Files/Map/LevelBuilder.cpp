#include "Map/LevelBuilder.h"

#include <algorithm>
#include <cassert>
#include <optional>

#include "Map/FlatHeights.h"

namespace talus {
namespace {

bool shows_step(const FloorOrCeiling& upper, const FloorOrCeiling& lower, const Segment& edge) {
    return upper.flat_height > lower.flat_height || rises_above(upper.surface, lower.surface, edge);
}

/// The kind of side that covers all the exposed wall, both with slopes and without. Empty if none is exposed.
std::optional<SideKind> kind_needed(const Polygon& near, const Polygon& far, const Segment& edge) {
    if (near.type == PolygonType::platform || far.type == PolygonType::platform) return SideKind::split;
    const bool low = far.floor.is_animated || near.floor.is_animated || shows_step(far.floor, near.floor, edge);
    const bool high =
        far.ceiling.is_animated || near.ceiling.is_animated || shows_step(near.ceiling, far.ceiling, edge);
    if (low) return high ? SideKind::split : SideKind::low;
    return high ? std::optional(SideKind::high) : std::nullopt;
}

/// Offsets a texture to align it to the world's grid. `top` is the height that it hangs from.
SurfaceTexture aligned(SurfaceTexture texturing, const Segment& edge, Units top) {
    const auto along = static_cast<Units>(dot(edge.from, edge.direction()) / length_of(edge.direction()));
    constexpr Units period = 4 * units_per_world;  // The largest size at which a transfer mode draws a texture.
    texturing.offset = {(texturing.offset.x + along) & (period - 1), (texturing.offset.y - top) & (period - 1)};
    return texturing;
}

}  // namespace

Index LevelBuilder::add(Polygon polygon, std::vector<WallStyle> walls) {
    assert(polygon.corners.size() >= 3 && walls.size() <= polygon.corners.size());
    const Index index = count_of(level_.polygons);
    polygon.edges.clear();
    for (Index i = 0; i < count_of(polygon.corners); ++i) {
        polygon.edges.push_back({.line = line_for(edge_of(polygon.corners, i), index)});
    }
    const FlatHeights flat = flat_heights_of(polygon);
    polygon.floor.flat_height = flat.floor;
    polygon.ceiling.flat_height = flat.ceiling;
    for (FloorOrCeiling* plane : {&polygon.floor, &polygon.ceiling}) plane->is_shaped = plane->is_sloped();
    level_.polygons.push_back(std::move(polygon));
    walls_.push_back(std::move(walls));
    return index;
}

void LevelBuilder::add(const Platform& platform) {
    assert(is_index_of(platform.polygon, level_.polygons));
    Polygon& polygon = level_.polygons[platform.polygon];
    polygon.type = PolygonType::platform;
    polygon.parameter = count_of(level_.platforms);
    level_.platforms.push_back(platform);
}

Level LevelBuilder::finish() && {
    for (Line& line : level_.lines) {
        line.solid = line.polygons[1] == none;
        line.transparent = !line.solid;
    }
    for (Index i = 0; i < count_of(level_.polygons); ++i) {
        for (Index edge = 0; edge < count_of(walls_[i]); ++edge) {
            Line& line = level_.lines[level_.polygons[i].edges[edge].line];
            line.solid = line.solid || walls_[i][edge].solid;
            line.transparent = line.transparent && !walls_[i][edge].opaque;
            line.follows_platform =
                !line.solid && (line.follows_platform || level_.polygons[i].type == PolygonType::platform);
        }
    }
    for (Index i = 0; i < count_of(level_.polygons); ++i) {
        for (Index edge = 0; edge < count_of(walls_[i]); ++edge) add_side(i, edge);
        rebuild_polygon_edges(level_, i);
    }
    return std::move(level_);
}

Index LevelBuilder::point_at(Point place) {
    const auto [entry, is_new] = points_.try_emplace(place, count_of(level_.points));
    if (is_new) level_.points.push_back(place);
    return entry->second;
}

Index LevelBuilder::line_for(const Segment& edge, Index polygon) {
    const Index from = point_at(edge.from);
    const Index to = point_at(edge.to);
    if (const auto reverse = open_lines_.extract({to, from})) {
        level_.lines[reverse.mapped()].polygons[1] = polygon;
        return reverse.mapped();
    }
    open_lines_[{from, to}] = count_of(level_.lines);
    level_.lines.push_back({.points = {from, to}, .polygons = {polygon, none}});
    return count_of(level_.lines) - 1;
}

void LevelBuilder::add_side(Index polygon, Index edge) {
    const Polygon& near = level_.polygons[polygon];
    const WallStyle& style = walls_[polygon][edge];
    const Segment segment = edge_of(near.corners, edge);
    Line& line = level_.lines[near.edges[edge].line];
    const int face = line.polygons[0] == polygon ? 0 : 1;

    Side side{.ambient_delta = style.ambient_delta};
    side.primary = aligned(style.texturing, segment, near.ceiling.flat_height);
    if (line.transparent) {
        const Polygon& far = level_.polygons[line.polygons[1 - face]];
        const std::optional<SideKind> kind = kind_needed(near, far, segment);
        // A solid line needs a side too, or older engines walk through it.
        if (!kind && !line.solid && !style.transparent_texture.texture.exists()) return;
        side.kind = kind.value_or(SideKind::high);
        const SurfaceTexture lower =
            aligned(style.texturing, segment, std::max(near.floor.flat_height, far.floor.flat_height));
        if (style.upper.texture.exists()) side.primary = aligned(style.upper, segment, near.ceiling.flat_height);
        if (side.kind == SideKind::low) side.primary = lower;
        if (side.kind == SideKind::split) side.secondary = lower;
        side.transparent_texture = aligned(style.transparent_texture, segment,
                                           std::min(near.ceiling.flat_height, far.ceiling.flat_height));
    }
    if (style.panel_type != none) {
        side.flags = Side::is_control_panel;
        side.panel_type = style.panel_type;
        side.panel_parameter = style.panel_parameter;
        side.primary.offset = style.texturing.offset;
    }
    line.sides[face] = count_of(level_.sides);
    level_.sides.push_back(side);
}

}  // namespace talus

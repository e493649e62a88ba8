#include "Map/SideTextures.h"

#include <algorithm>

namespace talus {
namespace {

/// The textures that a side itself supplies for each section of wall.
struct SideSections {
    std::optional<SideTexture> lower;
    std::optional<SideTexture> middle;
    std::optional<SideTexture> upper;
    std::optional<SideTexture> transparent_texture;
};

SideSections side_sections(const Level& level, const Polygon& near, const Edge& edge) {
    if (edge.side == none) return {};
    const Side& side = level.sides[edge.side];
    const Polygon& far = edge.neighbour == none ? near : level.polygons[edge.neighbour];
    const Units ceiling = near.ceiling.current_flat_height();
    const Units sill = std::max(near.floor.current_flat_height(), far.floor.current_flat_height());
    const Units lintel = std::min(ceiling, far.ceiling.current_flat_height());
    const auto hanging_from = [&](const SurfaceTexture& texturing, Units top) {
        return texturing.texture.exists() ? std::optional(SideTexture{texturing, top, side.ambient_delta})
                                          : std::nullopt;
    };

    SideSections own{.transparent_texture = hanging_from(side.transparent_texture, lintel)};
    if (side.kind == SideKind::low) {
        own.lower = hanging_from(side.primary, sill);
        return own;
    }
    // A door's face texture moves with the door, while the textures of its jambs stay still.
    const auto moved = [](const Polygon& polygon) {
        return polygon.ceiling.travel - polygon.ceiling.starting_travel;
    };
    own.upper = hanging_from(side.primary, ceiling - moved(near) + (edge.neighbour == none ? 0 : moved(far)));
    if (side.kind == SideKind::split) own.lower = hanging_from(side.secondary, sill);
    if (side.kind == SideKind::full) own.lower = own.middle = own.upper;
    return own;
}

/// The first ordinary wall texture of the polygon from `first_edge` on. Landscapes and control panels are skipped.
std::optional<SideTexture> ordinary_wall_texture(const Level& level, const Polygon& polygon, Index first_edge) {
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Edge& edge = polygon.edges[(first_edge + i) % count_of(polygon.edges)];
        if (edge.side == none || (level.sides[edge.side].flags & Side::is_control_panel) != 0) continue;
        const SideSections own = side_sections(level, polygon, edge);
        for (const std::optional<SideTexture>& texture : {own.lower, own.upper}) {
            if (texture && !texture->texturing.is_landscape()) return texture;
        }
    }
    return std::nullopt;
}

SideTexture borrowed_texture(const Level& level, const Polygon& near, Index edge, ShapeId last_resort) {
    if (const auto texture = ordinary_wall_texture(level, near, edge)) return *texture;
    for (Index i = 0; i < count_of(near.edges); ++i) {
        const Index neighbour = near.edges[(edge + i) % count_of(near.edges)].neighbour;
        if (neighbour == none) continue;
        if (const auto texture = ordinary_wall_texture(level, level.polygons[neighbour], 0)) return *texture;
    }
    return {floor_or_ceiling_texture(level, near, &Polygon::floor, last_resort)};
}

}  // namespace

SideTextures side_textures(const Level& level, Index polygon, Index edge, ShapeId last_resort) {
    const Polygon& near = level.polygons[polygon];
    const Edge& wall = near.edges[edge];
    const SideSections own = side_sections(level, near, wall);
    const bool is_opaque = wall.neighbour == none || !level.lines[wall.line].transparent;
    const auto or_borrowed = [&](const std::optional<SideTexture>& texture) {
        return texture ? *texture : borrowed_texture(level, near, edge, last_resort);
    };
    // An untextured wall between two landscape ceilings shows the landscape.
    const bool under_sky =
        near.ceiling.texturing.is_landscape() && near.ceiling.texturing.texture.exists() &&
        (wall.neighbour == none || level.polygons[wall.neighbour].ceiling.texturing.is_landscape());
    const SideTexture upper =
        !own.upper && under_sky ? SideTexture{near.ceiling.texturing} : or_borrowed(own.upper);
    return {or_borrowed(own.lower), upper, is_opaque && !own.middle ? upper : own.middle, own.transparent_texture};
}

bool is_untextured_portal(const Level& level, const Line& line) {
    const auto is_bare = [&](Index index) {
        if (index == none) return true;
        const Side& side = level.sides[index];
        return !side.transparent_texture.texture.exists() &&
               !(side.kind == SideKind::full && side.primary.texture.exists());
    };
    return line.transparent && line.polygons[0] != none && line.polygons[1] != none && is_bare(line.sides[0]) &&
           is_bare(line.sides[1]);
}

SurfaceTexture floor_or_ceiling_texture(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*plane,
                                        ShapeId last_resort) {
    SurfaceTexture texturing = (polygon.*plane).texturing;
    for (const Edge& edge : polygon.edges) {
        if (texturing.texture.exists() || edge.neighbour == none) continue;
        const SurfaceTexture& other = (level.polygons[edge.neighbour].*plane).texturing;
        texturing = {other.texture, other.offset, other.mode, texturing.light};
    }
    if (!texturing.texture.exists()) texturing = {.texture = last_resort, .light = texturing.light};
    return texturing;
}

}  // namespace talus

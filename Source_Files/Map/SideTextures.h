// Chooses the texture for each section of a wall. The geometry decides which sections exist, and a side only how
// they look. A section that a slope or a careless author left untextured borrows a texture from nearby.
#pragma once

#include <optional>

#include "Map/Level.h"

namespace talus {

struct SideTexture {
    SurfaceTexture texturing;
    /// The height that the texture hangs from.
    Units top = 0;
    Fixed ambient_delta = 0;
};

struct SideTextures {
    SideTexture lower;
    SideTexture upper;
    /// Covers the opening of an opaque line or a false wall.
    std::optional<SideTexture> middle;
    /// Covers the opening, and is drawn over `middle`.
    std::optional<SideTexture> transparent_texture;
};

/// `last_resort` is used if nothing nearby has a texture either.
SideTextures side_textures(const Level& level, Index polygon, Index edge, ShapeId last_resort);

/// Whether a line has two polygons, and neither face has a `middle` or a `transparent_texture`.
bool is_untextured_portal(const Level& level, const Line& line);

/// The texture of a floor or ceiling, borrowed from a neighbour if it has none.
SurfaceTexture floor_or_ceiling_texture(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*plane,
                                        ShapeId last_resort);

}  // namespace talus

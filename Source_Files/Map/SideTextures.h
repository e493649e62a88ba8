// Chooses the texture for each piece of wall. The geometry says which pieces exist; a side only says how they look.
// Where a slope, or a careless author, leaves a piece with no texture, one is borrowed from nearby.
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
    /// Across the opening: for a line that cannot be seen through, or a false wall.
    std::optional<SideTexture> middle;
    /// Across the opening too, over `middle`.
    std::optional<SideTexture> transparent_texture;
};

/// `last_resort` is for a place where nothing nearby has a texture either.
SideTextures side_textures(const Level& level, Index polygon, Index edge, ShapeId last_resort);

/// Whether a line has two polygons, and neither face has a `middle` or a `transparent_texture`.
bool is_untextured_portal(const Level& level, const Line& line);

/// The cap's own paint, or a neighbour's texture if it has none.
SurfaceTexture floor_or_ceiling_texture(const Level& level, const Polygon& polygon, FloorOrCeiling Polygon::*cap,
                                        ShapeId last_resort);

}  // namespace talus

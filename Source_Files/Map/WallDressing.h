// Chooses the texture for each piece of wall. The geometry says which pieces exist; a side only says how they look.
// Where a slope, or a careless author, leaves a piece with no texture, one is borrowed from nearby.
#pragma once

#include <optional>

#include "Map/Level.h"

namespace talus {

struct Dressing {
    Paint paint;
    /// The height that the texture hangs from.
    Units top = 0;
    Fixed extra_light = 0;
};

struct WallDressings {
    Dressing lower;
    Dressing upper;
    /// Across the opening: for a line that cannot be seen through, or a false wall.
    std::optional<Dressing> middle;
    /// Across the opening too, over `middle`.
    std::optional<Dressing> see_through;
};

/// `last_resort` is for a place where nothing nearby has a texture either.
WallDressings dress_wall(const Level& level, Index polygon, Index edge, ShapeId last_resort);

/// Whether a line has two polygons, and neither face has a `middle` or a `see_through`.
bool is_bare_opening(const Level& level, const Line& line);

/// The cap's own paint, or a neighbour's texture if it has none.
Paint dress_cap(const Level& level, const Polygon& polygon, Cap Polygon::*cap, ShapeId last_resort);

}  // namespace talus

// Draws the lines between a plan's polygons.
#pragma once

#include <span>

#include "Map/Level.h"
#include "map/plot/SvgPage.h"

namespace talus::plot {

/// Draws each part of each line as a wall, a ledge or a step. A ledge has ticks on its low side.
void draw_borders(const Level& level, std::span<const Index> polygons, const View& view, SvgPage& page);

/// Redraws the polygons' walls dashed, so that they show through the storeys above.
void draw_hidden_walls(const Level& level, std::span<const Index> polygons, const View& view, SvgPage& page);

}  // namespace talus::plot

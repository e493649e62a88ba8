#pragma once

#include <span>

#include "Map/Level.h"
#include "map/plot/SvgPage.h"

namespace talus::plot {

/// Draws the lines of some polygons as walls, ledges and steps, which one line may be by turns. A ledge has ticks
/// on its low side.
void draw_borders(const Level& level, std::span<const Index> polygons, const View& view, Sheet& sheet);

/// Draws their walls again, dashed, to show through what has been drawn over them.
void draw_hidden_walls(const Level& level, std::span<const Index> polygons, const View& view, Sheet& sheet);

}  // namespace talus::plot

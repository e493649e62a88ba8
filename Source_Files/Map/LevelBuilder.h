#pragma once

#include <map>
#include <utility>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// How one edge of a new polygon looks and behaves.
struct WallStyle {
    SurfaceTexture texturing;
    /// For the piece above an opening, if it has a texture.
    SurfaceTexture upper;
    SurfaceTexture transparent_texture;
    Fixed ambient_delta = 0;
    /// Blocks movement even if there is a polygon behind.
    bool solid = false;
    /// Blocks the view even if there is a polygon behind.
    bool opaque = false;
    /// Makes it a panel, whose picture starts at its top left corner.
    Index panel_type = none;
    int panel_parameter = 0;
};

/// Does an editor's bookkeeping: given polygons, it makes the points, lines, sides and worst-case flat heights.
/// Polygons join where they have an edge in common, and nowhere else, so they may overlap freely.
class LevelBuilder {
public:
    /// `level` has everything but geometry.
    explicit LevelBuilder(Level level) : level_(std::move(level)) {}

    /// `polygon` has its corners, convex and clockwise, and its caps' surfaces. `walls` has a style for each edge.
    Index add(Polygon polygon, std::vector<WallStyle> walls);

    /// For a polygon that has been added. Its neighbours get the sides that its travel will uncover.
    void add(const Platform& platform);

    /// Wall textures are aligned to the world, so that they run on from one polygon to the next.
    Level finish() &&;

private:
    Index point_at(Point place);
    Index line_for(const Segment& edge, Index polygon);
    void add_side(Index polygon, Index edge);

    Level level_;
    std::vector<std::vector<WallStyle>> walls_;
    std::map<Point, Index> points_;
    /// The lines that have a polygon on one side only, by their two points.
    std::map<std::pair<Index, Index>, Index> open_lines_;
};

}  // namespace talus

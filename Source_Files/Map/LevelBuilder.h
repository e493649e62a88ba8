// Builds a valid level from a list of polygons.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// How one edge of a new polygon looks and behaves.
struct WallStyle {
    SurfaceTexture texturing;
    /// If set, the texture of the section above an opening.
    SurfaceTexture upper;
    SurfaceTexture transparent_texture;
    Fixed ambient_delta = 0;
    /// Blocks movement even if there is a polygon behind.
    bool solid = false;
    /// Blocks the view even if there is a polygon behind.
    bool opaque = false;
    /// Makes the wall a control panel, with its texture aligned to the top left corner.
    Index panel_type = none;
    int panel_parameter = 0;
};

/// Creates the points, lines, sides and worst-case flat heights for the polygons that it is given. Polygons are
/// joined only where they share an edge, so they may overlap freely.
class LevelBuilder {
public:
    /// `level` supplies everything except the geometry.
    explicit LevelBuilder(Level level) : level_(std::move(level)) {}

    /// `polygon` needs its surfaces, and its corners in convex, clockwise order. `walls` has a style for each edge.
    Index add(Polygon polygon, std::vector<WallStyle> walls);

    /// Makes an added polygon a platform. Its neighbours get the sides that its travel will expose.
    void add(const Platform& platform);

    /// Aligns wall textures to the world, so that they continue from one polygon to the next.
    Level finish() &&;

private:
    Index point_at(Point place);
    Index line_for(const Segment& edge, Index polygon);
    void add_side(Index polygon, Index edge);

    Level level_;
    std::vector<std::vector<WallStyle>> walls_;
    std::map<Point, Index> points_;
    /// The lines that still have only one polygon, keyed by their two points.
    std::map<std::pair<Index, Index>, Index> open_lines_;
};

}  // namespace talus

#include "Map/Level.h"

#include <algorithm>
#include <cassert>

namespace talus {

Surface& Polygon::surface_of(SurfaceKind kind) {
    return kind == SurfaceKind::media ? media_surface : (kind == SurfaceKind::floor ? floor : ceiling).surface;
}

const Surface& Polygon::surface_of(SurfaceKind kind) const {
    return kind == SurfaceKind::media ? media_surface : (kind == SurfaceKind::floor ? floor : ceiling).surface;
}

bool Polygon::borders(Index other) const {
    return std::ranges::any_of(edges, [other](const Edge& edge) { return edge.neighbour == other; });
}

void rebuild_polygon_edges(Level& level, Index polygon) {
    Polygon& connected = level.polygons[polygon];
    connected.corners.clear();
    for (Edge& edge : connected.edges) {
        const Line& line = level.lines[edge.line];
        const int face = line.polygons[0] == polygon ? 0 : 1;
        edge = {line.points[face], edge.line, line.sides[face], line.polygons[1 - face]};
        connected.corners.push_back(level.points[edge.point]);
    }
}

bool is_open_between(const Polygon& a, const Polygon& b, const Segment& segment) {
    // The gap can be widest in the middle of the line, where two floors or two ceilings cross.
    const int samples = a.is_sloped() || b.is_sloped() ? 32 : 1;
    for (int i = 0; i <= samples; ++i) {
        const FinePoint p = segment.point_at(i, samples);
        const Fine sill = std::max(a.floor.surface.height_at(p), b.floor.surface.height_at(p));
        const Fine lintel = std::min(a.ceiling.surface.height_at(p), b.ceiling.surface.height_at(p));
        if (lintel > sill) return true;
    }
    return false;
}

void update_line_solidity(Level& level, Index line) {
    Line& door = level.lines[line];
    if (!door.follows_platform) return;
    assert(door.polygons[0] != none && door.polygons[1] != none);
    door.transparent =
        is_open_between(level.polygons[door.polygons[0]], level.polygons[door.polygons[1]], level.segment_of(door));
    door.solid = !door.transparent;
}

int count_sloped_polygons(const Level& level) {
    return static_cast<int>(std::ranges::count_if(level.polygons, [](const Polygon& polygon) {
        return polygon.is_sloped() || !polygon.media_surface.is_level();
    }));
}

}  // namespace talus

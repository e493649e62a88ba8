#include "Map/Level.h"

#include <algorithm>

namespace talus {

void connect_to_lines(Level& level, Index polygon) {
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
    // The gap can peak in mid-line, where two floors or two ceilings cross.
    constexpr int samples = 32;
    for (int i = 0; i <= samples; ++i) {
        const FinePoint p = segment.point_at(i, samples);
        const Fine sill = std::max(a.floor.surface.height_at(p), b.floor.surface.height_at(p));
        const Fine lintel = std::min(a.ceiling.surface.height_at(p), b.ceiling.surface.height_at(p));
        if (lintel > sill) return true;
    }
    return false;
}

int count_sloped_polygons(const Level& level) {
    return static_cast<int>(std::count_if(level.polygons.begin(), level.polygons.end(), [](const Polygon& polygon) {
        return polygon.is_sloped() || !polygon.liquid_surface.is_level();
    }));
}

}  // namespace talus

#include "plan/Shapes.h"

#include <algorithm>

namespace talus::plan {
namespace {

/// A ramp that is level across the line between two points.
Equation ramp_between(const Statement& statement, const WorldVertex& from, const WorldVertex& to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    if (dx == 0 && dy == 0)
        statement.refuse("the ramp's two points are in one place", "Give its foot and its top.");
    const double scale = (to.z - from.z) / (dx * dx + dy * dy);
    return Equation{scale * dx, scale * dy, from.z}.measured_from({from.x, from.y});
}

}  // namespace

Point take_point(Statement& statement) {
    return world_to_units(statement.to_point(statement.take_value("a point, such as 4,-2.5")));
}

std::vector<Point> take_outline(Statement& statement) {
    std::vector<Point> corners;
    while (statement.has_values()) corners.push_back(take_point(statement));
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
    if (twice_the_area(corners) == 0)
        statement.refuse("the outline encloses nothing",
                         "List three or more corners in order, such as 0,0 4,0 4,3.");
    if (twice_the_area(corners) < 0) std::reverse(corners.begin(), corners.end());
    return corners;
}

SurfaceShape take_shape(Statement& statement) {
    std::string text = statement.take_value("a height");
    if (std::count(text.begin(), text.end(), ',') < 2 && !statement.has_values()) {
        return {Equation{.b = units_to_world(world_to_units(statement.to_number(text, -highest, highest)))}};
    }
    std::vector<WorldVertex> vertices;
    for (;; text = statement.take_value("a second point")) {
        const std::vector<double> numbers = statement.to_coordinates(text, 3);
        vertices.push_back({numbers[0], numbers[1], numbers[2]});
        if (vertices.size() > 1 && !statement.has_values()) break;
    }
    if (vertices.size() == 2) return {ramp_between(statement, vertices[0], vertices[1])};
    return {.vertices = vertices};
}

}  // namespace talus::plan

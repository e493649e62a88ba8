#include "plan/SurfaceCompiler.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

Equation equation_of(const SurfaceShape& shape, const std::string& why) {
    if (shape.vertices.empty()) return shape.equation.value_or(Equation{});
    const Equation plane = plane_through(shape.vertices);
    if (!fit_one_plane(shape.vertices)) throw ShapeError("is twisted, and " + why, "Give it a plane instead.");
    return plane;
}

Equation curved(const SurfaceShape& shape, const Equation& curve) {
    return sum_of(equation_of(shape, "so cannot be curved too"), curve);
}

/// A corner keeps its given height, so that neighbours meet exactly and the slopes file is readable.
std::vector<WorldVertex> vertices_over(Outline piece, const std::vector<WorldVertex>& given, const Surface& whole) {
    std::vector<WorldVertex> vertices;
    for (const Point corner : piece) {
        const auto same = std::ranges::find_if(given, [&](const WorldVertex& vertex) {
            return world_to_units({vertex.x, vertex.y}) == corner;
        });
        const double height = same != given.end() ? same->z : fine_to_world(whole.height_at(corner));
        vertices.push_back({to_world(corner).x, to_world(corner).y, height});
    }
    return vertices;
}

}  // namespace

SurfacePlan ceiling_of(const RoomStyle& style) {
    SurfacePlan ceiling = style.ceiling;
    if (!ceiling.above_floor) return ceiling;
    SurfaceShape& shape = ceiling.shape;
    shape.equation = style.floor.shape.equation;
    shape.vertices = style.floor.shape.vertices;
    if (shape.equation) shape.equation->b += units_to_world(world_to_units(*ceiling.above_floor));
    for (WorldVertex& vertex : shape.vertices) vertex.z += *ceiling.above_floor;
    return ceiling;
}

SurfaceShape shape_over(Outline piece, const SurfacePlan& surface, const Room& room, bool as_equation) {
    const SurfaceShape& shape = surface.shape;
    if (surface.curve) return {curved(shape, *surface.curve), {}, shape.arches, shape.waves};
    if (shape.vertices.empty()) return shape;
    if (as_equation)
        return {equation_of(shape, "the room, which moves, is several polygons"), {}, shape.arches, shape.waves};
    const Surface whole = make_surface({.vertices = shape.vertices}, room.corners, 0);
    if (shape.vertices.size() == 3 && piece.size() > 3)
        return {plane_through(shape.vertices), {}, shape.arches, shape.waves};
    if (whole.is_twisted() && !is_convex(room.corners))
        throw ShapeError("is twisted, and the room is not convex", "Divide it into convex rooms, or use `ground`.");
    return {std::nullopt, vertices_over(piece, shape.vertices, whole), shape.arches, shape.waves};
}

std::vector<MotionKey> keys_of(const SurfacePlan& surface, const MotionPlan& motion) {
    std::vector<MotionKey> keys;
    SurfaceShape shape = surface.shape;
    std::optional<Equation> curve = surface.curve;
    for (const KeyPlan& planned : motion.keys) {
        MotionKey& key = keys.emplace_back(MotionKey{.seconds = planned.seconds, .line = planned.line});
        if (!planned.shape && !planned.curve) continue;
        if (planned.shape) shape = *planned.shape;
        if (planned.curve) curve = planned.curve;
        if (curve) {
            const Equation pose = curved(shape, *curve);
            key.coefficients.values = {pose.sx, pose.sy, pose.b, pose.sxx, pose.sxy, pose.syy};
        } else if (shape.equation) {
            key.coefficients.values = {shape.equation->sx, shape.equation->sy, shape.equation->b};
        } else {
            key.vertices = shape.vertices;
        }
    }
    return keys;
}

Index light_on_trigger(const Surface& surface, Outline piece, const Sunlight& sun) {
    assert(!sun.lights.empty());
    // Average over the edges, since one facet of a twisted surface is not representative.
    double toward_sun = 0;
    double squared_grade = 0;
    const FinePoint centre = fine_centre_of(piece);
    for (Index i = 0; i < count_of(piece); ++i) {
        const Gradient uphill = surface.gradient_at(midpoint_of(centre, edge_of(piece, i).point_at(1, 2)));
        const WorldPoint grade = to_world(uphill);
        toward_sun -= (grade.x * sun.direction.x + grade.y * sun.direction.y) / count_of(piece);
        squared_grade += (grade.x * grade.x + grade.y * grade.y) / count_of(piece);
    }
    // The cosine between the normal and a sun that is 45 degrees high.
    const double facing = std::clamp((1 + toward_sun) / std::sqrt(2 * (1 + squared_grade)), 0.0, 1.0);
    return sun.lights[round_to_integer(facing * (count_of(sun.lights) - 1))];
}

}  // namespace talus::plan

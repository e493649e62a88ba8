#include "Render/RayCaster.h"

#include <cmath>
#include <numbers>

namespace talus::test {
namespace {

struct Ray {
    WorldVertex from;
    WorldVertex step;

    WorldVertex at(double t) const { return {from.x + t * step.x, from.y + t * step.y, from.z + t * step.z}; }
    /// How far the ray is above a surface.
    double over(const Surface& surface, double t) const {
        const WorldVertex p = at(t);
        return p.z - fine_to_world(surface.height_at(world_to_fine({p.x, p.y})));
    }
};

Ray ray_through(const Camera& camera, Size size, double x, double y) {
    const double focal_length = size.height / std::tan(40 * std::numbers::pi / 180);
    const double right = (x - size.width / 2.0) / focal_length;
    const double up = (size.height / 2.0 - y) / focal_length;
    const double ahead = std::cos(camera.pitch) - up * std::sin(camera.pitch);
    return {{camera.x, camera.y, camera.z},
            {ahead * std::cos(camera.yaw) - right * std::sin(camera.yaw),
             ahead * std::sin(camera.yaw) + right * std::cos(camera.yaw),
             std::sin(camera.pitch) + up * std::cos(camera.pitch)}};
}

struct Exit {
    Index edge = none;
    double t = 1e4;
};

Exit exit_from(const Polygon& polygon, const Ray& ray) {
    Exit exit;
    for (Index i = 0; i < count_of(polygon.corners); ++i) {
        const WorldPoint from = to_world(edge_of(polygon.corners, i).from);
        const WorldPoint along = to_world(edge_of(polygon.corners, i).direction());
        const double closing = along.y * ray.step.x - along.x * ray.step.y;
        if (closing <= 0) continue;
        const double t = (along.x * (ray.from.y - from.y) - along.y * (ray.from.x - from.x)) / closing;
        // Among collinear edges, the ray leaves by the one that it actually meets.
        const WorldVertex p = ray.at(t);
        const double fraction =
            ((p.x - from.x) * along.x + (p.y - from.y) * along.y) / (along.x * along.x + along.y * along.y);
        if (t < exit.t && fraction > -1e-9 && fraction < 1 + 1e-9) exit = {i, t};
    }
    return exit;
}

/// Marches through a polygon, and then narrows in on the first surface that the ray passes through.
RayHit first_surface_hit(const Polygon& polygon, const Scene& scene, const Ray& ray, double from, double to) {
    const auto is_wet = [&](double t) {
        return polygon.media != none && ray.over(polygon.media_surface, t) < scene.medias[polygon.media].level;
    };
    const auto part_at = [&, starts_wet = is_wet(from)](double t) {
        if (ray.over(polygon.ceiling.surface, t) > 0) return Part::ceiling;
        if (ray.over(polygon.floor.surface, t) < 0) return Part::floor;
        return is_wet(t) != starts_wet ? Part::media : Part::nothing;
    };
    const int steps = polygon.is_sloped() || !polygon.media_surface.is_level() ? 48 : 1;
    for (int i = 1; i <= steps; ++i) {
        double clear = std::lerp(from, to, (i - 1.0) / steps);
        double hit = std::lerp(from, to, 1.0 * i / steps);
        if (part_at(hit) == Part::nothing) continue;
        for (int halving = 0; halving < 20; ++halving)
            (part_at((clear + hit) / 2) == Part::nothing ? clear : hit) = (clear + hit) / 2;
        return {.part = part_at(hit), .place = ray.at(hit), .depth = hit};
    }
    return {};
}

}  // namespace

RayHit cast_ray(const Level& level, const Scene& scene, Size size, double x, double y) {
    const Ray ray = ray_through(scene.camera, size, x, y);
    Index index = scene.camera.polygon;
    double t = 0;
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& polygon = level.polygons[index];
        const Exit exit = exit_from(polygon, ray);
        RayHit cap = first_surface_hit(polygon, scene, ray, t, std::min(exit.t, 200.0));
        cap.polygon = index;
        if (cap.part != Part::nothing || exit.edge == none) return cap;

        t = exit.t;
        const Edge& edge = polygon.edges[exit.edge];
        const bool is_false_wall = edge.side != none && level.sides[edge.side].kind == SideKind::full;
        if (edge.neighbour == none || !level.lines[edge.line].transparent || is_false_wall ||
            ray.over(level.polygons[edge.neighbour].floor.surface, t) < 0 ||
            ray.over(level.polygons[edge.neighbour].ceiling.surface, t) > 0) {
            return {Part::wall, index, exit.edge, ray.at(t), t};
        }
        index = edge.neighbour;
    }
    return {};
}

}  // namespace talus::test

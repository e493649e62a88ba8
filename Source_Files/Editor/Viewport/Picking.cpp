#include "Editor/Viewport/Picking.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "GameWorld/Collision/LineWalk.h"

namespace talus::editor {
namespace {

/// A ray ends this many WU from the origin on any axis: outside every level, and within the range of a Surface.
constexpr double ray_bound = 40;
constexpr double near_plane = 0.02;

std::optional<Hit> first_hit_in(const Level& level, Index index, std::span<const MediaState> medias,
                                const FineVertex& from, const FineVertex& to) {
    const Polygon& polygon = level.polygons[index];
    std::optional<Hit> hit;
    SegmentFraction soonest = whole_segment + 1;
    const auto test = [&](SurfaceKind kind, Fine datum, bool from_above) {
        const SegmentFraction crossing =
            polygon.surface_of(kind)
                .first_crossing({from.place, from.z - datum}, {to.place, to.z - datum}, from_above)
                .value_or(soonest);
        if (crossing >= soonest) return;
        soonest = crossing;
        const FineVertex point = interpolate_vertex(from, to, crossing);
        hit = {{index, kind}, to_vec3(point.place, point.z)};
    };
    test(SurfaceKind::floor, 0, true);
    test(SurfaceKind::ceiling, 0, false);
    if (polygon.media != none && !medias.empty())
        test(SurfaceKind::media, medias[polygon.media].level,
             from.z >= media_height_at(polygon, medias, from.place));
    return hit;
}

}  // namespace

glm::dvec3 ViewProjection::ray_through(ScreenPoint pixel) const {
    const ViewAxes axes(camera.yaw, camera.pitch);
    const ScreenPoint off = pixel - box.centre();
    const double scale = 2 * camera.half_height / box.height;
    return axes.forward + axes.right * (off.x * scale) - axes.up * (off.y * scale);
}

double ViewProjection::depth_of(const glm::dvec3& point) const {
    return dot(point - camera.position(), ViewAxes(camera.yaw, camera.pitch).forward);
}

double ViewProjection::pixel_size_at(const glm::dvec3& point) const {
    return depth_of(point) * 2 * camera.half_height / box.height;
}

std::optional<ScreenPoint> ViewProjection::pixel_of(const glm::dvec3& point) const {
    if (depth_of(point) < near_plane) return std::nullopt;
    const ViewAxes axes(camera.yaw, camera.pitch);
    const glm::dvec3 way = (point - camera.position()) * (1 / pixel_size_at(point));
    return box.centre() +
           ScreenPoint{static_cast<float>(dot(way, axes.right)), static_cast<float>(-dot(way, axes.up))};
}

double ViewProjection::rise_between(const glm::dvec3& point, float from_y, float to_y) const {
    // In the vertical plane of the line of sight, a row of pixels is a ray and the point's path is a vertical line.
    const glm::dvec3 ahead = ViewAxes(camera.yaw, 0).forward;
    const glm::dvec3 from = ray_through({box.centre().x, from_y});
    const glm::dvec3 to = ray_through({box.centre().x, to_y});
    // Seen from nearly straight above, that path is too short on screen to follow, so use a fixed scale.
    constexpr double steepest = 0.3;
    if (dot(from, ahead) < steepest) return (from_y - to_y) * pixel_size_at(point);
    return dot(point - camera.position(), ahead) *
           (to.z / std::max(dot(to, ahead), steepest / 2) - from.z / dot(from, ahead));
}

std::optional<Hit> pick(const Level& level, std::span<const MediaState> medias, const Camera& camera,
                        const glm::dvec3& ray) {
    double reach = 4 * ray_bound / glm::length(ray);
    for (int axis = 0; axis < 3; ++axis) {
        if (ray[axis] != 0)
            reach = std::min(reach, (std::copysign(ray_bound, ray[axis]) - camera.position()[axis]) / ray[axis]);
    }
    const FineVertex from{fine_xy(camera.position()), world_to_fine(camera.z)};
    const glm::dvec3 end = camera.position() + ray * reach;
    const FineVertex to{fine_xy(end), world_to_fine(end.z)};
    FineVertex entry = from;
    std::optional<Hit> hit;
    walk_line(level, camera.polygon, from.place, to.place, [&](Index polygon, Index edge) {
        const Polygon& here = level.polygons[polygon];
        const FineVertex exit =
            edge == none
                ? to
                : interpolate_vertex(from, to, crossing_of(edge_of(here.corners, edge), from.place, to.place));
        hit = first_hit_in(level, polygon, medias, std::exchange(entry, exit), exit);
        if (hit || edge == none) return false;
        const Line& line = level.lines[here.edges[edge].line];
        return line.transparent || line.follows_platform;
    });
    return hit;
}

}  // namespace talus::editor

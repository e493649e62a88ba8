#include "Editor/Viewport/Picking.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "GameWorld/Collision/LineWalk.h"
#include "Map/PolygonTree.h"

namespace talus::editor {
namespace {

/// Of a wall, a floor or a ceiling, in WU.
constexpr double clearance = 0.08;
/// A ray ends at this many WU from the origin on any axis: outside every level, and within what a Surface takes.
constexpr double ray_bound = 40;
constexpr double nearest_depth = 0.02;
constexpr double eye_height = 0.8;

FineVertex fine_vertex(const WorldVertex& v) {
    return {world_to_fine({v.x, v.y}), world_to_fine(v.z)};
}

std::optional<Hit> first_in(const Level& level, Index index, std::span<const MediaState> medias,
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
        hit = {{index, kind}, world_vertex(point.place, point.z)};
    };
    test(SurfaceKind::floor, 0, true);
    test(SurfaceKind::ceiling, 0, false);
    if (polygon.media != none && !medias.empty())
        test(SurfaceKind::media, medias[polygon.media].level,
             from.z >= media_height_at(polygon, medias, from.place));
    return hit;
}

/// Takes a place straight away from an edge's line, until it is clear of it.
WorldPoint kept_off(const Segment& edge, WorldPoint place) {
    const WorldPoint way = to_world(edge.direction());
    const double length = std::hypot(way.x, way.y);
    if (length == 0) return place;
    const WorldPoint inward{-way.y / length, way.x / length};
    const double depth =
        (place.x - to_world(edge.from).x) * inward.x + (place.y - to_world(edge.from).y) * inward.y;
    const double push = std::max(clearance - depth, 0.0);
    return {place.x + inward.x * push, place.y + inward.y * push};
}

}  // namespace

WorldVertex ViewProjection::ray_through(ScreenPoint pixel) const {
    const Axes axes(camera.yaw, camera.pitch);
    const ScreenPoint off = pixel - box.centre();
    const double scale = 2 * camera.half_height / box.height;
    return axes.forward + axes.right * (off.x * scale) - axes.up * (off.y * scale);
}

double ViewProjection::depth_of(const WorldVertex& point) const {
    return dot(point - camera.eye(), Axes(camera.yaw, camera.pitch).forward);
}

double ViewProjection::pixel_size_at(const WorldVertex& point) const {
    return depth_of(point) * 2 * camera.half_height / box.height;
}

std::optional<ScreenPoint> ViewProjection::pixel_of(const WorldVertex& point) const {
    if (depth_of(point) < nearest_depth) return std::nullopt;
    const Axes axes(camera.yaw, camera.pitch);
    const WorldVertex way = (point - camera.eye()) * (1 / pixel_size_at(point));
    return box.centre() +
           ScreenPoint{static_cast<float>(dot(way, axes.right)), static_cast<float>(-dot(way, axes.up))};
}

double ViewProjection::rise_between(const WorldVertex& point, float from_y, float to_y) const {
    // In the upright plane of the line of sight, a row of pixels is a ray and the point's path is an upright line.
    const WorldVertex ahead = Axes(camera.yaw, 0).forward;
    const WorldVertex from = ray_through({box.centre().x, from_y});
    const WorldVertex to = ray_through({box.centre().x, to_y});
    // From nearly straight above, the path has no length on the screen to follow.
    constexpr double steepest = 0.3;
    if (dot(from, ahead) < steepest) return (from_y - to_y) * pixel_size_at(point);
    return dot(point - camera.eye(), ahead) *
           (to.z / std::max(dot(to, ahead), steepest / 2) - from.z / dot(from, ahead));
}

std::optional<Hit> pick(const Level& level, std::span<const MediaState> medias, const Camera& camera,
                        const WorldVertex& ray) {
    double reach = 4 * ray_bound / length_of(ray);
    for (const auto axis : {&WorldVertex::x, &WorldVertex::y, &WorldVertex::z}) {
        if (ray.*axis != 0)
            reach = std::min(reach, (std::copysign(ray_bound, ray.*axis) - camera.eye().*axis) / ray.*axis);
    }
    const FineVertex from = fine_vertex(camera.eye());
    const FineVertex to = fine_vertex(camera.eye() + ray * reach);
    const Segment path{to_units(from.place), to_units(to.place)};
    FineVertex entry = from;
    Index polygon = camera.polygon;
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[polygon];
        const Index edge = path.from == path.to ? none : exit_edge(here, path);
        const FineVertex exit =
            edge == none
                ? to
                : interpolate_vertex(from, to, crossing_of(edge_of(here.corners, edge), from.place, to.place));
        if (std::optional<Hit> hit = first_in(level, polygon, medias, entry, exit)) return hit;
        if (edge == none || here.edges[edge].neighbour == none) break;
        const Line& line = level.lines[here.edges[edge].line];
        if (!line.transparent && !line.follows_platform) break;
        polygon = here.edges[edge].neighbour;
        entry = exit;
    }
    return std::nullopt;
}

void hover_over(const Level& level, Index polygon, WorldPoint place, double height, Camera& camera) {
    const Polygon& room = level.polygons[polygon];
    camera.polygon = polygon;
    camera.x = place.x;
    camera.y = place.y;
    camera.z = fine_to_world(room.floor.surface.height_at(world_to_fine(place))) +
               std::min(height, 0.75 * fine_to_world(room.headroom_at(world_to_fine(place))));
}

std::optional<Camera> camera_for_plan(const Level& level, WorldPoint place, double reach, Camera camera) {
    const Point wanted = world_to_units(place);
    std::vector<Index> found = PolygonTree(level).near(Box{wanted, wanted}.expanded_by(world_to_units(reach)));
    std::sort(found.begin(), found.end());
    // Those after the camera's own come first.
    std::rotate(found.begin(), std::upper_bound(found.begin(), found.end(), camera.polygon), found.end());
    std::optional<Camera> nearest;
    for (const Index index : found) {
        const Polygon& polygon = level.polygons[index];
        const bool is_hit = contains(polygon.corners, wanted);
        const WorldPoint there = is_hit ? place : to_world(fine_centre_of(polygon.corners));
        if (polygon.detached || polygon.headroom_at(world_to_fine(there)) <= 0) continue;
        hover_over(level, index, there, eye_height, camera);
        if (is_hit) return camera;
        for (Index edge = 0; edge < count_of(polygon.edges); ++edge) {
            const WorldPoint rim = to_world(edge_of(polygon.corners, edge).nearest_to(wanted));
            const double miss = std::hypot(rim.x - place.x, rim.y - place.y);
            if (miss >= reach) continue;
            reach = miss;
            nearest = camera;
        }
    }
    return nearest;
}

void fly(const Level& level, const WorldVertex& move, Camera& camera) {
    const FinePoint from = world_to_fine({camera.x, camera.y});
    WorldPoint wanted{camera.x + move.x, camera.y + move.y};
    constexpr int most_walls = 4;
    for (int walls = 0; walls < most_walls; ++walls) {
        const Traversal way = traverse(level, camera.polygon, from, world_to_fine(wanted));
        const Polygon& polygon = level.polygons[way.polygon];
        if (!way.stayed_inside) {
            const Index wall = exit_edge(polygon, {to_units(from), to_units(world_to_fine(wanted))});
            if (wall != none) wanted = kept_off(edge_of(polygon.corners, wall), wanted);
            continue;
        }
        WorldPoint clear = wanted;
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            if (polygon.edges[i].neighbour == none) clear = kept_off(edge_of(polygon.corners, i), clear);
        }
        if (contains(polygon.corners, world_to_units(clear))) wanted = clear;
        camera.x = wanted.x;
        camera.y = wanted.y;
        camera.polygon = way.polygon;
        break;
    }
    const Polygon& polygon = level.polygons[camera.polygon];
    const FinePoint place = world_to_fine({camera.x, camera.y});
    const double floor = fine_to_world(polygon.floor.surface.height_at(place)) + clearance;
    const double ceiling = fine_to_world(polygon.ceiling.surface.height_at(place)) - clearance;
    if (floor < ceiling) camera.z = std::clamp(camera.z + move.z, floor, ceiling);
}

}  // namespace talus::editor

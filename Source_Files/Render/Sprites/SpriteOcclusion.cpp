#include "Render/Sprites/SpriteOcclusion.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "GameWorld/Collision/LineWalk.h"
#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

/// Steps of fewer WU than this are ignored, and a sprite this far through a wall is still on its own side.
constexpr double tolerance = 1.0 / 48;
/// Ground within this many WU of a sprite counts as its own floor.
constexpr double max_footprint = 0.5;
/// With no obstruction, a pixel's depth may be pulled to within this many WU of the camera.
constexpr double nearest_occluder = 1.0 / 32;

/// Nudges a ray past the corner at which the last strip ended.
constexpr double epsilon = 1e-9;
/// Rays per sprite. The last strip covers all that remains.
constexpr int max_rays = 96;
constexpr int bump_samples = 4;
/// A slope's height differs in each direction, so a sprite over one is cut into this many strips.
constexpr int strips_on_slopes = 6;

bool has_grating(const Level& level, const Edge& edge) {
    return edge.side != none && level.sides[edge.side].transparent_texture.texture.exists();
}

}  // namespace

double SpriteOcclusion::TangentPlane::excess(const Polygon& polygon, const glm::dvec3& position) const {
    const double own = point.z + slope.x * (position.x - point.x) + slope.y * (position.y - point.y);
    return upward * (height_under((polygon.*which).surface, position) - own);
}

void SpriteOcclusion::begin_frame(const Level& level, const Camera& camera) {
    level_ = &level;
    eye_polygon_ = camera.polygon;
    start_ = eye_ = camera.position();
    flat_ = {camera.yaw, 0};
    const Outline outline = level.polygons[camera.polygon].corners;
    if (!is_near_an_edge(world_to_units({camera.x, camera.y}), outline, 2)) return;
    const glm::dvec3 inward = to_vec3(fine_centre_of(outline), 0) - glm::dvec3{camera.x, camera.y, 0};
    start_ = eye_ + inward * (units_to_world(3) / std::max(glm::length(inward), units_to_world(3)));
}

std::span<const Strip> SpriteOcclusion::trace(const Spot& spot, const Billboard& quad, double left, double right) {
    spot_ = spot;
    reach_ = depth_ = 0;
    for (const glm::dvec3& corner : {quad.at(0, 0), quad.at(1, 0), quad.at(0, 1), quad.at(1, 1)}) {
        const glm::dvec3 offset = corner - to_vec3(spot.position, spot.z);
        reach_ = std::max(reach_, std::hypot(offset.x, offset.y));
        depth_ = std::max(depth_, dot(corner - eye_, flat_.forward));
    }
    footprint_depth_ = dot(to_vec3(spot.position, 0) - eye_, flat_.forward) - std::min(reach_, max_footprint);
    widest_on_slopes_ = (right - left) / strips_on_slopes;
    gather_nearby();
    floor_ = tangent_plane(&Polygon::floor, 1, quad);
    ceiling_ = tangent_plane(&Polygon::ceiling, -1, quad);

    strips_.clear();
    for (int ray = 1; left < right; ++ray) {
        Strip strip{left, right};
        const bool is_seen = cast_ray(strip);
        strip.right = ray == max_rays ? right : std::max(strip.right, left + epsilon);
        left = strip.right;
        if (!is_seen) continue;
        Strip* const last = strips_.empty() ? nullptr : &strips_.back();
        if (last != nullptr && last->right == strip.left && last->wall == strip.wall &&
            last->floor_occluder == strip.floor_occluder && last->ceiling_occluder == strip.ceiling_occluder) {
            last->right = strip.right;
        } else {
            strips_.push_back(strip);
        }
    }
    return strips_;
}

void SpriteOcclusion::gather_nearby() {
    nearby_.assign(1, spot_.polygon);
    for (std::size_t next = 0; next < nearby_.size(); ++next) {
        const Polygon& polygon = level_->polygons[nearby_[next]];
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            if (is_see_through(*level_, edge) && std::ranges::find(nearby_, edge.neighbour) == nearby_.end() &&
                edge_of(polygon.corners, i).is_nearer_than(world_to_units(reach_), to_units(spot_.position))) {
                nearby_.push_back(edge.neighbour);
            }
        }
    }
}

SpriteOcclusion::TangentPlane SpriteOcclusion::tangent_plane(FloorOrCeiling Polygon::*which, double upward,
                                                             const Billboard& quad) const {
    const Surface& surface = (level_->polygons[spot_.polygon].*which).surface;
    TangentPlane ground{which, upward, to_vec3(spot_.position, surface.height_at(spot_.position)),
                        grade_at(surface, spot_.position)};
    const glm::dvec3 normal = glm::dvec3(-ground.slope, 1) * upward;
    const double eye_height = dot(normal, eye_ - ground.point);
    if (eye_height <= 0) return ground;

    // In a hollow, or at the foot of a hill, the plane is lifted to clear the ground close by.
    double lift = 0;
    const double footprint = std::min(reach_, max_footprint);
    const glm::dvec3 back = flat_.forward * -0.5;
    const bool is_flat = std::ranges::all_of(
        nearby_, [&](Index polygon) { return (level_->polygons[polygon].*which).surface.is_level(); });
    for (const glm::dvec3& way : {flat_.right, -flat_.right, back, back + flat_.right, back - flat_.right}) {
        if (is_flat) break;
        const glm::dvec3 position = ground.point + way * footprint;
        const Traversal walk = traverse(*level_, spot_.polygon, spot_.position, fine_xy(position));
        if (walk.stayed_inside && (upward > 0 ? walk.floor_steps : walk.ceiling_steps) == 0)
            lift = std::max(lift, ground.excess(level_->polygons[walk.polygon], position));
    }
    // A curve's mesh deviates a little from the true surface.
    lift = std::min(lift + (surface.is_level() ? 0 : tolerance / 4), eye_height / 2);
    ground.point.z += upward * lift;

    const auto is_through = [&](double u, double v) {
        return dot(normal, quad.at(u, v) - ground.point) < tolerance;
    };
    if (is_through(0, 0) || is_through(1, 0) || is_through(0, 1) || is_through(1, 1))
        ground.plane = normal * (-1 / (eye_height - lift));
    return ground;
}

bool SpriteOcclusion::cast_ray(Strip& strip) const {
    const double direction = strip.left + epsilon;
    const glm::dvec3 ray = flat_.forward + flat_.right * direction;
    strip.floor_occluder = strip.ceiling_occluder = flat_.forward * (1 / nearest_occluder);

    bool is_seen = false;
    Index index = eye_polygon_;
    double entered = 0;
    // A ray enters each convex polygon once. The count stops it from looping in a malformed level.
    for (Index count = 0; count <= count_of(level_->polygons); ++count) {
        const Polygon& polygon = level_->polygons[index];
        const bool is_nearby = std::ranges::find(nearby_, index) != nearby_.end();
        is_seen = is_seen || is_nearby;
        const Exit exit = exit_from(polygon, direction, entered);
        if (exit.edge == none) break;
        strip.right = std::min(strip.right, exit.until);
        if (floor_.is_sloped_in(polygon) || ceiling_.is_sloped_in(polygon))
            strip.right = std::min(strip.right, strip.left + widest_on_slopes_);
        find_bumps(floor_, polygon, ray, entered, std::min(exit.depth, footprint_depth_), strip.floor_occluder);
        find_bumps(ceiling_, polygon, ray, entered, std::min(exit.depth, footprint_depth_), strip.ceiling_occluder);

        const Edge& edge = polygon.edges[exit.edge];
        const glm::dvec3 crossing = start_ + ray * exit.depth;
        const Plane plane = plane_of(edge_of(polygon.corners, exit.edge));
        if (is_nearby && is_own_wall(index, exit.edge, crossing)) {
            strip.wall = plane;
            break;
        }
        if (!is_see_through(*level_, edge) && exit.depth < depth_)
            strip.floor_occluder = strip.ceiling_occluder = plane;
        if (!is_see_through(*level_, edge) || exit.depth > depth_ + reach_) break;
        if (exit.depth < depth_ && blocks(floor_, polygon, edge, crossing)) strip.floor_occluder = plane;
        if (exit.depth < depth_ && blocks(ceiling_, polygon, edge, crossing)) strip.ceiling_occluder = plane;
        index = edge.neighbour;
        entered = exit.depth;
    }
    return is_seen;
}

SpriteOcclusion::Exit SpriteOcclusion::exit_from(const Polygon& polygon, double direction, double entered) const {
    const auto seen = [this](Point corner) {
        const glm::dvec3 offset = to_vec3(to_fine(corner), 0) - start_;
        return WorldPoint{dot(offset, flat_.right), dot(offset, flat_.forward)};
    };
    Exit exit;
    WorldPoint from = seen(polygon.corners.front());
    for (Index i = 0; i < count_of(polygon.corners); ++i) {
        const WorldPoint to = seen(edge_of(polygon.corners, i).to);
        const double from_side = from.x - direction * from.y;
        const double to_side = to.x - direction * to.y;
        if (from_side <= 0 && to_side > 0) {
            const double depth = from.y + (to.y - from.y) * from_side / (from_side - to_side);
            // Only a concave polygon has more than one exit.
            if (depth >= entered - tolerance && (exit.edge == none || depth < exit.depth))
                exit = {i, depth, to.y > 0 ? to.x / to.y : std::numeric_limits<double>::max()};
        }
        from = to;
    }
    return exit;
}

/// Whether the sprite touches this edge's wall from the camera's side, so that the wall cannot stand between them.
bool SpriteOcclusion::is_own_wall(Index polygon, Index edge, const glm::dvec3& crossing) const {
    const Polygon& here = level_->polygons[polygon];
    const Segment segment = edge_of(here.corners, edge);
    const Point position = to_units(spot_.position);
    if (segment.side_of(position) < -std::int64_t{world_to_units(tolerance)} * length_of(segment.direction()))
        return false;
    if (polygon != spot_.polygon && !segment.is_nearer_than(world_to_units(reach_), position)) return false;

    const Edge& way_out = here.edges[edge];
    if (!is_see_through(*level_, way_out) || has_grating(*level_, way_out)) return true;
    const Polygon& beyond = level_->polygons[way_out.neighbour];
    const auto narrows_at = [&](FinePoint at) {
        return step_between(here.floor, beyond.floor, at) > 0 || step_between(here.ceiling, beyond.ceiling, at) < 0;
    };
    return narrows_at(fine_xy(crossing)) || narrows_at(segment.nearest_to(position));
}

/// Moves `occluder` to the farthest bump of a curved surface between the depths `from` and `to`.
void SpriteOcclusion::find_bumps(const TangentPlane& ground, const Polygon& polygon, const glm::dvec3& ray,
                                 double from, double to, Plane& occluder) const {
    const Surface& surface = (polygon.*ground.which).surface;
    if (!ground.is_used() || to <= from || !(surface.is_twisted() || surface.is_curved())) return;
    for (int i = 1; i < bump_samples; ++i) {
        const double depth = from + (to - from) * i / bump_samples;
        if (depth > nearest_occluder && ground.excess(polygon, start_ + ray * depth) > tolerance)
            occluder = flat_.forward * (1 / depth);
    }
}

/// Whether a step, a rise or a grating at a portal stands between the camera and the sprite's floor or ceiling.
bool SpriteOcclusion::blocks(const TangentPlane& ground, const Polygon& polygon, const Edge& edge,
                             const glm::dvec3& crossing) const {
    if (!ground.is_used()) return false;
    const double near = ground.excess(polygon, crossing);
    const double far = ground.excess(level_->polygons[edge.neighbour], crossing);
    const bool is_own_ground =
        std::abs(near - far) <= tolerance && dot(crossing - eye_, flat_.forward) > footprint_depth_;
    return has_grating(*level_, edge) || (std::max(near, far) > tolerance && !is_own_ground);
}

Plane SpriteOcclusion::plane_of(const Segment& edge) const {
    const WorldPoint along = to_world(edge.direction());
    const glm::dvec3 outward{along.y, -along.x, 0};
    const double distance = dot(outward, to_vec3(to_fine(edge.from), 0) - eye_);
    return outward * (1 / std::max(distance, epsilon + glm::length(outward) * units_to_world(1)));
}

}  // namespace talus

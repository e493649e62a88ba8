#include "Render/Sprites/SpriteOcclusion.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

// In world units.
/// Less of a step than this is no step, and a figure this far through a wall is still on its own side.
constexpr double tolerance = 1.0 / 48;
/// Ground that rises within this distance of a sprite counts as the ground that it stands on.
constexpr double widest_footing = 0.5;
/// With nothing in the way, a pixel may come this near to the eye.
constexpr double nearest_fence = 1.0 / 32;

/// Gets a direction past the corner that the last strip ended at.
constexpr double hair = 1e-9;
/// A sprite seen through more gaps than this takes the rest of them as one.
constexpr int most_rays = 96;
constexpr int bump_samples = 4;
/// A slope has another height in each direction, so one line of sight cannot answer for a whole sprite.
constexpr int strips_on_slopes = 6;

bool is_open(const Level& level, const Edge& edge) {
    return edge.neighbour != none && level.lines[edge.line].transparent;
}

bool has_grille(const Level& level, const Edge& edge) {
    return edge.side != none && level.sides[edge.side].transparent_texture.texture.exists();
}

FinePoint place_of(const WorldVertex& point) {
    return world_to_fine({point.x, point.y});
}

bool is_same(const Plane& a, const Plane& b) {
    return a.x == b.x && a.y == b.y;
}

}  // namespace

double SightLines::Ground::excess(const Polygon& polygon, const WorldVertex& place) const {
    const double own = point.z + slope.x * (place.x - point.x) + slope.y * (place.y - point.y);
    return upward * (fine_to_world((polygon.*cap).surface.height_at(place_of(place))) - own);
}

void SightLines::look(const Level& level, const Camera& camera) {
    level_ = &level;
    eye_polygon_ = camera.polygon;
    start_ = eye_ = camera.eye();
    plan_ = {camera.yaw, 0};
    const Outline outline = level.polygons[camera.polygon].corners;
    if (!is_near_an_edge(world_to_units({camera.x, camera.y}), outline, 2)) return;
    const WorldVertex inward = world_vertex(fine_centre_of(outline), 0) - WorldVertex{camera.x, camera.y, 0};
    start_ = eye_ + inward * (units_to_world(3) / std::max(length_of(inward), units_to_world(3)));
}

std::span<const Strip> SightLines::trace(const Spot& spot, const Card& card, double left, double right) {
    spot_ = spot;
    reach_ = depth_ = 0;
    for (const WorldVertex& corner : {card.at(0, 0), card.at(1, 0), card.at(0, 1), card.at(1, 1)}) {
        const WorldVertex offset = corner - world_vertex(spot.position, spot.z);
        reach_ = std::max(reach_, std::hypot(offset.x, offset.y));
        depth_ = std::max(depth_, dot(corner - eye_, plan_.forward));
    }
    footing_depth_ = dot(world_vertex(spot.position, 0) - eye_, plan_.forward) - std::min(reach_, widest_footing);
    widest_on_slopes_ = (right - left) / strips_on_slopes;
    gather_nearby();
    floor_ = ground_for(&Polygon::floor, 1, card);
    ceiling_ = ground_for(&Polygon::ceiling, -1, card);

    strips_.clear();
    for (int ray = 1; left < right; ++ray) {
        Strip strip{left, right};
        const bool is_seen = follow(strip);
        strip.right = ray == most_rays ? right : std::max(strip.right, left + hair);
        left = strip.right;
        if (!is_seen) continue;
        Strip* const last = strips_.empty() ? nullptr : &strips_.back();
        if (last != nullptr && last->right == strip.left && is_same(last->wall, strip.wall) &&
            is_same(last->floor_fence, strip.floor_fence) && is_same(last->ceiling_fence, strip.ceiling_fence)) {
            last->right = strip.right;
        } else {
            strips_.push_back(strip);
        }
    }
    return strips_;
}

void SightLines::gather_nearby() {
    nearby_.assign(1, spot_.polygon);
    for (std::size_t next = 0; next < nearby_.size(); ++next) {
        const Polygon& polygon = level_->polygons[nearby_[next]];
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            if (is_open(*level_, edge) &&
                std::find(nearby_.begin(), nearby_.end(), edge.neighbour) == nearby_.end() &&
                edge_of(polygon.corners, i).is_nearer_than(world_to_units(reach_), to_units(spot_.position))) {
                nearby_.push_back(edge.neighbour);
            }
        }
    }
}

SightLines::Ground SightLines::ground_for(FloorOrCeiling Polygon::*cap, double upward, const Card& card) const {
    const Surface& surface = (level_->polygons[spot_.polygon].*cap).surface;
    Ground ground{cap, upward, world_vertex(spot_.position, surface.height_at(spot_.position)),
                  slope_of(surface, spot_.position)};
    const WorldVertex normal = WorldVertex{-ground.slope.x, -ground.slope.y, 1} * upward;
    const double eye_height = dot(normal, eye_ - ground.point);
    if (eye_height <= 0) return ground;

    // In a hollow, or at the foot of a hill, the plane is lifted to clear the ground close by.
    double lift = 0;
    const double footing = std::min(reach_, widest_footing);
    const WorldVertex back = plan_.forward * -0.5;
    const bool is_flat = std::all_of(nearby_.begin(), nearby_.end(), [&](Index polygon) {
        return (level_->polygons[polygon].*cap).surface.is_level();
    });
    for (const WorldVertex& way : {plan_.right, plan_.right * -1, back, back + plan_.right, back - plan_.right}) {
        if (is_flat) break;
        const WorldVertex place = ground.point + way * footing;
        const Traversal walk = traverse(*level_, spot_.polygon, spot_.position, place_of(place));
        if (walk.stayed_inside && (upward > 0 ? walk.floor_steps : walk.ceiling_steps) == 0)
            lift = std::max(lift, ground.excess(level_->polygons[walk.polygon], place));
    }
    // The mesh of a curve is a little off the true surface.
    lift = std::min(lift + (surface.is_level() ? 0 : tolerance / 4), eye_height / 2);
    ground.point.z += upward * lift;

    const auto is_through = [&](double u, double v) {
        return dot(normal, card.at(u, v) - ground.point) < tolerance;
    };
    if (is_through(0, 0) || is_through(1, 0) || is_through(0, 1) || is_through(1, 1))
        ground.plane = normal * (-1 / (eye_height - lift));
    return ground;
}

bool SightLines::follow(Strip& strip) const {
    const double direction = strip.left + hair;
    const WorldVertex ray = plan_.forward + plan_.right * direction;
    strip.floor_fence = strip.ceiling_fence = plan_.forward * (1 / nearest_fence);

    bool is_seen = false;
    Index index = eye_polygon_;
    double entered = 0;
    // A straight line enters a convex polygon once. The count stops it circling in a malformed level.
    for (Index count = 0; count <= count_of(level_->polygons); ++count) {
        const Polygon& polygon = level_->polygons[index];
        const bool is_nearby = std::find(nearby_.begin(), nearby_.end(), index) != nearby_.end();
        is_seen = is_seen || is_nearby;
        const Exit exit = exit_from(polygon, direction, entered);
        if (exit.edge == none) break;
        strip.right = std::min(strip.right, exit.until);
        if (floor_.is_sloped_in(polygon) || ceiling_.is_sloped_in(polygon))
            strip.right = std::min(strip.right, strip.left + widest_on_slopes_);
        note_bumps(floor_, polygon, ray, entered, std::min(exit.depth, footing_depth_), strip.floor_fence);
        note_bumps(ceiling_, polygon, ray, entered, std::min(exit.depth, footing_depth_), strip.ceiling_fence);

        const Edge& edge = polygon.edges[exit.edge];
        const WorldVertex crossing = start_ + ray * exit.depth;
        const Plane plane = plane_of(edge_of(polygon.corners, exit.edge));
        if (is_nearby && is_own_wall(index, exit.edge, crossing)) {
            strip.wall = plane;
            break;
        }
        if (!is_open(*level_, edge) && exit.depth < depth_) strip.floor_fence = strip.ceiling_fence = plane;
        if (!is_open(*level_, edge) || exit.depth > depth_ + reach_) break;
        if (exit.depth < depth_ && blocks(floor_, polygon, edge, crossing)) strip.floor_fence = plane;
        if (exit.depth < depth_ && blocks(ceiling_, polygon, edge, crossing)) strip.ceiling_fence = plane;
        index = edge.neighbour;
        entered = exit.depth;
    }
    return is_seen;
}

SightLines::Exit SightLines::exit_from(const Polygon& polygon, double direction, double entered) const {
    const auto seen = [this](Point corner) {
        const WorldVertex offset = world_vertex(to_fine(corner), 0) - start_;
        return WorldPoint{dot(offset, plan_.right), dot(offset, plan_.forward)};
    };
    Exit exit;
    WorldPoint from = seen(polygon.corners.front());
    for (Index i = 0; i < count_of(polygon.corners); ++i) {
        const WorldPoint to = seen(edge_of(polygon.corners, i).to);
        const double from_side = from.x - direction * from.y;
        const double to_side = to.x - direction * to.y;
        if (from_side <= 0 && to_side > 0) {
            const double depth = from.y + (to.y - from.y) * from_side / (from_side - to_side);
            // Only a concave polygon has more than one.
            if (depth >= entered - tolerance && (exit.edge == none || depth < exit.depth))
                exit = {i, depth, to.y > 0 ? to.x / to.y : std::numeric_limits<double>::max()};
        }
        from = to;
    }
    return exit;
}

/// The eye and the sprite are on the same side of it, so it cannot truly stand between them.
bool SightLines::is_own_wall(Index polygon, Index edge, const WorldVertex& crossing) const {
    const Polygon& here = level_->polygons[polygon];
    const Segment segment = edge_of(here.corners, edge);
    const Point place = to_units(spot_.position);
    if (segment.side_of(place) < -std::int64_t{world_to_units(tolerance)} * length_of(segment.direction()))
        return false;
    if (polygon != spot_.polygon && !segment.is_nearer_than(world_to_units(reach_), place)) return false;

    const Edge& way_out = here.edges[edge];
    if (!is_open(*level_, way_out) || has_grille(*level_, way_out)) return true;
    const Polygon& beyond = level_->polygons[way_out.neighbour];
    const auto narrows_at = [&](FinePoint at) {
        return step_between(here.floor, beyond.floor, at) > 0 || step_between(here.ceiling, beyond.ceiling, at) < 0;
    };
    return narrows_at(place_of(crossing)) || narrows_at(segment.nearest_to(place));
}

void SightLines::note_bumps(const Ground& ground, const Polygon& polygon, const WorldVertex& ray, double from,
                            double to, Plane& fence) const {
    const Surface& surface = (polygon.*ground.cap).surface;
    if (!ground.is_used() || to <= from || !(surface.is_twisted() || surface.is_curved())) return;
    for (int i = 1; i < bump_samples; ++i) {
        const double depth = from + (to - from) * i / bump_samples;
        if (depth > nearest_fence && ground.excess(polygon, start_ + ray * depth) > tolerance)
            fence = plan_.forward * (1 / depth);
    }
}

bool SightLines::blocks(const Ground& ground, const Polygon& polygon, const Edge& edge,
                        const WorldVertex& crossing) const {
    if (!ground.is_used()) return false;
    const double near = ground.excess(polygon, crossing);
    const double far = ground.excess(level_->polygons[edge.neighbour], crossing);
    const bool is_own_ground =
        std::abs(near - far) <= tolerance && dot(crossing - eye_, plan_.forward) > footing_depth_;
    return has_grille(*level_, edge) || (std::max(near, far) > tolerance && !is_own_ground);
}

Plane SightLines::plane_of(const Segment& edge) const {
    const WorldPoint along = to_world(edge.direction());
    const WorldVertex outward{along.y, -along.x, 0};
    const double distance = dot(outward, world_vertex(to_fine(edge.from), 0) - eye_);
    return outward * (1 / std::max(distance, hair + length_of(outward) * units_to_world(1)));
}

}  // namespace talus

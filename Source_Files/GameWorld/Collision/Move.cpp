#include "GameWorld/Collision/Move.h"

#include <algorithm>
#include <optional>

#include "GameWorld/Collision/Friction.h"
#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Collision/WallClipping.h"

namespace talus {
namespace {

/// How often a move is slid along a pinch or a step before it is given up; each slide may meet another.
constexpr int most_slides = 3;

/// Slides a point that has too little headroom to the contour where there is just enough.
std::optional<FinePoint> out_of_pinch(const Polygon& polygon, FinePoint p, Fine needed) {
    const Gradient floor = polygon.floor.surface.gradient_at(p);
    const Gradient ceiling = polygon.ceiling.surface.gradient_at(p);
    const FinePoint opening{ceiling.x - floor.x, ceiling.y - floor.y};
    const std::int64_t steepness = length_of(opening);
    const std::int64_t shortfall = std::int64_t{needed} - polygon.headroom_at(p);
    if (steepness == 0 || shortfall <= 0) return std::nullopt;
    const std::int64_t distance = shortfall * fixed_one / steepness + 4;  // A little more, against rounding.
    if (distance > to_fine(wall_clearance)) return std::nullopt;
    return p + scaled(opening, distance, steepness);
}

/// The height at which a touched line or point holds a body at `p`, whose own floor is at `ground`.
Fine hold_of(const TouchedEdge& touch, const Contact& contact, Fine ground, FinePoint p) {
    const Fine as_a_step = ground + contact.floor_step;
    if (touch.place.side_of(to_units(p)) < 0) return as_a_step;  // Already over the far polygon.
    // A body on the brink of a pit must not feel the slope of the pit's floor.
    return contact.floor_step > to_fine(max_step_height) ? contact.floor : std::min(as_a_step, contact.floor);
}

/// Whether a coasting body would slide on a polygon's floor.
bool would_slide(const Level& level, const Body& body, const Polygon& polygon, FinePoint p) {
    return body.coasting && level.slope_settings.gravity &&
           !can_stand_on(polygon.floor.surface.gradient_at(p), traction_in(level, polygon, body.coasting->grip));
}

/// If a ledge holds a coasting body that would slide on it, returns the way to it from where the body starts.
FinePoint find_support(const Level& level, const Rules& rules, const Body& body, const ContactQuery& judge,
                       const SmallVector<TouchedEdge>& touched, MoveResult& move) {
    FinePoint to_steep_ledge;
    const Support own = move.support;
    const Fine ground_before = own.floor - move.slope_rise;
    for (const TouchedEdge& touch : touched) {
        const Contact contact = judge.judge(touch.place.nearest_to(to_units(move.position)), touch.near, touch.far);
        // Marathon takes the highest ceiling nearby, so a low one beside a rising body does not stop it.
        if (touch.near != none)
            move.support.ceiling = std::max(move.support.ceiling, own.ceiling + contact.ceiling_step);
        if (contact.floor_step <= 0) continue;
        // The edge of a steep floor would be a level shelf to rest on, so its slope is carried on past the edge.
        const Polygon& far = level.polygons[touch.far];
        const bool is_steep = would_slide(level, body, far, move.position);
        const auto hold_at = [&](const Contact& met, Fine ground, FinePoint p) {
            const Fine hold = hold_of(touch, met, ground, p);
            return is_steep ? std::min(hold, far.floor.surface.height_at(p)) : hold;
        };
        const Fine hold = hold_at(contact, own.floor, move.position);
        if (hold <= move.support.floor) continue;

        const FinePoint nearest_before = touch.place.nearest_to(to_units(body.position));
        const Contact before = judge.judge(nearest_before, touch.near, touch.far);
        move.slope_rise = hold - hold_at(before, ground_before, body.position);
        // Where a seam widens into a step, the whole of its 1/64 WU comes at once. Taken for slope, that is a
        // cliff.
        if (rules.seams_widen_into_steps && before.floor_step <= 0)
            move.seam_rise = std::min(hold - own.floor, seam_tolerance);
        move.support = {hold, move.support.ceiling, touch.far, true};
        to_steep_ledge = is_steep ? nearest_before - to_fine(to_units(body.position)) : FinePoint{};
    }
    return to_steep_ledge;
}

/// How far the floors of a path's first and last polygon are from meeting, if there is no step between them.
Fine seam_mismatch(const Polygon& from, const Polygon& to, Index to_index, FinePoint end) {
    for (Index i = 0; i < count_of(from.edges); ++i) {
        if (from.edges[i].neighbour != to_index) continue;
        const FinePoint at = edge_of(from.corners, i).nearest_to(to_units(end));
        return to.floor.surface.height_at(at) - from.floor.surface.height_at(at) -
               step_between(from.floor, to.floor, at);
    }
    return 0;
}

/// Sets `to_steep_ledge` to what `find_support` returns.
MoveResult try_move(const Level& level, const CollisionMap& map, const Body& body, FinePoint target,
                    FinePoint& to_steep_ledge) {
    const Polygon& home = level.polygons[body.polygon];
    const ContactQuery judge(level, body, map.surroundings[body.polygon].has_slopes);
    // A body that starts in a pinch may go anywhere that is no tighter, so it can always back out.
    const Fine needed = std::min(to_fine(to_units(body.height)), home.headroom_at(body.position));
    BlockingNormals blocks;
    WallClipResult cleared;
    Traversal way;
    const auto aim_at = [&](FinePoint place) {
        cleared = clip_to_walls(level, map, body, judge, place, blocks);
        way = traverse(level, body.polygon, body.position, cleared.place);
    };
    const auto give_up_at = [&](FinePoint place) {
        cleared.place = place;
        way = {body.polygon};
        blocks.is_wedged = true;
    };

    aim_at(target);
    for (int slides = 0; way.stayed_inside && way.least_headroom < needed; ++slides) {
        const std::optional<FinePoint> slid =
            out_of_pinch(level.polygons[way.tightest_polygon], cleared.place, needed);
        if (slid && slides < most_slides) {
            blocks.add(*slid - cleared.place);
            aim_at(*slid);
        } else {
            aim_at(body.position);
            give_up_at(body.position);
        }
    }
    // A face that is met from far behind throws a body out a long way, and that must not be into a floor.
    const bool is_thrown = is_longer_than(cleared.place - target, to_fine(2 * wall_clearance));
    if (way.stayed_inside && is_thrown &&
        level.polygons[way.polygon].floor.surface.height_at(cleared.place) - body.feet > to_fine(max_step_height))
        give_up_at(body.position);
    // Marathon's last resort, for a wall with no side. On a slope the centre would be a leap in height.
    if (!way.stayed_inside) give_up_at(home.is_sloped() ? body.position : to_fine(centre_of(home.corners)));
    const FinePoint end = cleared.place;

    // A real step is felt a tick late, as in Marathon, so the support leaves out the steps just crossed.
    const Polygon& arrival = level.polygons[way.polygon];
    MoveResult move{
        way.polygon,
        end,
        {way.brink.value_or(arrival.floor.surface.height_at(end) - way.floor_steps),
         arrival.ceiling.surface.height_at(end) - way.ceiling_steps,
         way.floor_steps == 0 && (arrival.is_sloped() || home.is_sloped()) ? way.polygon : body.polygon}};

    move.slope_rise = move.support.floor - home.floor.surface.height_at(body.position);
    move.blocks = blocks;
    move.seam_rise = seam_mismatch(home, arrival, way.polygon, end);
    to_steep_ledge = find_support(level, map.rules, body, judge, cleared.touched, move);

    if (map.surroundings[way.polygon].has_slopes) {
        // A ledge does not hold a body up into the ceiling beside it, as on flat ground it can.
        const Fine highest =
            std::max(arrival.floor.surface.height_at(end), arrival.ceiling.surface.height_at(end) - body.height);
        move.support.floor = std::min(move.support.floor, highest);
    }
    return move;
}

}  // namespace

MoveResult move_body(const Level& level, const CollisionMap& map, const Body& body, FinePoint target) {
    FinePoint to_ledge;
    MoveResult move = try_move(level, map, body, target, to_ledge);
    // A step that a coasting body lacks the momentum for turns it aside, as a wall does, but never pushes it back.
    for (int slides = 0; body.coasting && move.support.floor - move.slope_rise > body.coasting->highest_feet;
         ++slides) {
        const std::int64_t approach = dot(move.position - body.position, to_ledge);
        if (approach <= 0 || slides > most_slides) break;
        BlockingNormals blocks;
        blocks.add(FinePoint{} - to_ledge);
        for (const FinePoint normal : move.blocks.normals()) blocks.add(normal);
        blocks.is_wedged = slides == most_slides;
        // A little more, against rounding.
        const FinePoint back = scaled(to_ledge, approach + 2 * length_of(to_ledge), dot(to_ledge, to_ledge));
        move = try_move(level, map, body, blocks.is_wedged ? body.position : move.position - back, to_ledge);
        for (const FinePoint normal : move.blocks.normals()) blocks.add(normal);
        blocks.is_wedged = blocks.is_wedged || move.blocks.is_wedged;
        move.blocks = blocks;
    }
    return move;
}

}  // namespace talus

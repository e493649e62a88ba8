#include "GameWorld/Collision/Move.h"

#include <algorithm>
#include <optional>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Collision/WallClipping.h"

namespace talus {
namespace {

/// The most times that a move is deflected along a pinch or a step; each deflection may meet another.
constexpr int max_slides = 3;

/// Moves a point with too little headroom to the contour where there is just enough.
std::optional<FinePoint> out_of_pinch(const Polygon& polygon, FinePoint p, Fine needed) {
    const Gradient floor = polygon.floor.surface.gradient_at(p);
    const Gradient ceiling = polygon.ceiling.surface.gradient_at(p);
    const FinePoint opening{ceiling.x - floor.x, ceiling.y - floor.y};
    const std::int64_t steepness = length_of(opening);
    const std::int64_t shortfall = std::int64_t{needed} - polygon.headroom_at(p);
    if (steepness == 0 || shortfall <= 0) return std::nullopt;
    const std::int64_t distance = shortfall * fixed_one / steepness + 4;  // The 4 covers rounding.
    if (distance > to_fine(wall_clearance)) return std::nullopt;
    return p + scaled(opening, distance, steepness);
}

/// The height at which a touched line or point supports a body at `p`, whose own floor is at `ground`.
Fine ledge_height(const TouchedEdge& touch, const Contact& contact, Fine ground, FinePoint p) {
    const Fine as_a_step = ground + contact.floor_step;
    if (touch.place.side_of(to_units(p)) < 0) return as_a_step;  // The body is already over the far polygon.
    // A body on the edge of a pit must not follow the slope of the pit's floor.
    return contact.floor_step > to_fine(max_step_height) ? contact.floor : std::min(as_a_step, contact.floor);
}

/// Whether a coasting body would slide on a polygon's floor.
bool would_slide(const Level& level, const Body& body, const Polygon& polygon, FinePoint p) {
    return body.coasting && level.slope_settings.gravity &&
           !can_stand_on(polygon.floor.surface.gradient_at(p), traction_in(level, polygon, body.coasting->grip));
}

/// Raises `move.support` to the highest touched ledge. If that is too steep for a coasting body, returns the vector
/// from the body's start to the ledge; otherwise zero.
FinePoint find_support(const Level& level, const Rules& rules, const Body& body, const ContactQuery& query,
                       const SmallVector<TouchedEdge>& touched, MoveResult& move) {
    FinePoint to_steep_ledge;
    const Support own = move.support;
    const Fine ground_before = own.floor - move.slope_rise;
    for (const TouchedEdge& touch : touched) {
        const Contact contact =
            query.contact_at(touch.place.nearest_to(to_units(move.position)), touch.near, touch.far);
        // Marathon takes the highest ceiling nearby, so a low one beside a rising body does not stop it.
        if (touch.near != none)
            move.support.ceiling = std::max(move.support.ceiling, own.ceiling + contact.ceiling_step);
        if (contact.floor_step <= 0) continue;
        // The edge of a steep floor would act as a level shelf, so its slope is extrapolated past the edge.
        const Polygon& far = level.polygons[touch.far];
        const bool is_steep = would_slide(level, body, far, move.position);
        const auto ledge_at = [&](const Contact& met, Fine ground, FinePoint p) {
            const Fine ledge = ledge_height(touch, met, ground, p);
            return is_steep ? std::min(ledge, far.floor.surface.height_at(p)) : ledge;
        };
        const Fine ledge = ledge_at(contact, own.floor, move.position);
        if (ledge <= move.support.floor) continue;

        const FinePoint nearest_before = touch.place.nearest_to(to_units(body.position));
        const Contact before = query.contact_at(nearest_before, touch.near, touch.far);
        move.slope_rise = ledge - ledge_at(before, ground_before, body.position);
        // Where a seam widens into a step, its whole 1/64 WU appears at once, and as slope it would be a cliff.
        if (rules.seams_widen_into_steps && before.floor_step <= 0)
            move.seam_rise = std::min(ledge - own.floor, seam_tolerance);
        move.support = {ledge, move.support.ceiling, touch.far, true};
        to_steep_ledge = is_steep ? nearest_before - to_fine(to_units(body.position)) : FinePoint{};
    }
    return to_steep_ledge;
}

/// The height mismatch at the seam between a path's first and last polygons.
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
    const ContactQuery query(level, body, map.surroundings[body.polygon].has_slopes);
    // A body that starts in a pinch may go anywhere that is no tighter, so it can always back out.
    const Fine needed = std::min(to_fine(to_units(body.height)), home.headroom_at(body.position));
    BlockingNormals blocks;
    WallClipResult clip;
    Traversal path;
    const auto try_target = [&](FinePoint place) {
        clip = clip_to_walls(level, map, body, query, place, blocks);
        path = traverse(level, body.polygon, body.position, clip.place);
    };
    const auto wedge_at = [&](FinePoint place) {
        clip.place = place;
        path = {body.polygon};
        blocks.is_wedged = true;
    };

    try_target(target);
    for (int slides = 0; path.stayed_inside && path.least_headroom < needed; ++slides) {
        const std::optional<FinePoint> slid =
            out_of_pinch(level.polygons[path.tightest_polygon], clip.place, needed);
        if (slid && slides < max_slides) {
            blocks.add(*slid - clip.place);
            try_target(*slid);
        } else {
            try_target(body.position);
            wedge_at(body.position);
        }
    }
    // A face that is met from far behind ejects a body a long way, which must not put it inside a floor.
    const bool is_ejected = is_longer_than(clip.place - target, to_fine(2 * wall_clearance));
    if (path.stayed_inside && is_ejected &&
        level.polygons[path.polygon].floor.surface.height_at(clip.place) - body.feet > to_fine(max_step_height))
        wedge_at(body.position);
    // Marathon recentres a body that passes through a wall with no side. On a slope that would be a jump in height.
    if (!path.stayed_inside) wedge_at(home.is_sloped() ? body.position : to_fine(centre_of(home.corners)));
    const FinePoint end = clip.place;

    // As in Marathon, a step takes effect a tick late, so the support excludes the steps just crossed.
    const Polygon& arrival = level.polygons[path.polygon];
    MoveResult move{
        path.polygon,
        end,
        {path.ledge_top.value_or(arrival.floor.surface.height_at(end) - path.floor_steps),
         arrival.ceiling.surface.height_at(end) - path.ceiling_steps,
         path.floor_steps == 0 && (arrival.is_sloped() || home.is_sloped()) ? path.polygon : body.polygon}};

    move.slope_rise = move.support.floor - home.floor.surface.height_at(body.position);
    move.blocks = blocks;
    move.seam_rise = seam_mismatch(home, arrival, path.polygon, end);
    to_steep_ledge = find_support(level, map.rules, body, query, clip.touched, move);

    if (map.surroundings[path.polygon].has_slopes) {
        // Near slopes, a ledge may not lift a body into the ceiling beside it. On flat ground Marathon allows that.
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
    // A step that a coasting body lacks the momentum for deflects it as a wall does, but never pushes it back.
    for (int slides = 0; body.coasting && move.support.floor - move.slope_rise > body.coasting->highest_feet;
         ++slides) {
        const std::int64_t approach = dot(move.position - body.position, to_ledge);
        if (approach <= 0 || slides > max_slides) break;
        BlockingNormals blocks;
        blocks.add(FinePoint{} - to_ledge);
        for (const FinePoint normal : move.blocks.normals()) blocks.add(normal);
        blocks.is_wedged = slides == max_slides;
        // The extra 2 fine units cover rounding.
        const FinePoint back = scaled(to_ledge, approach + 2 * length_of(to_ledge), dot(to_ledge, to_ledge));
        move = try_move(level, map, body, blocks.is_wedged ? body.position : move.position - back, to_ledge);
        for (const FinePoint normal : move.blocks.normals()) blocks.add(normal);
        blocks.is_wedged = blocks.is_wedged || move.blocks.is_wedged;
        move.blocks = blocks;
    }
    return move;
}

}  // namespace talus

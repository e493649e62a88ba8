#include "GameWorld/Collision/Move.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/Traverse.h"

namespace talus {
namespace {

constexpr std::int64_t clearance_squared = std::int64_t{wall_clearance} * wall_clearance;
/// How often a move is slid along a pinch before it is given up; each slide may meet a wall or another facet.
constexpr int most_pinch_slides = 3;

/// A line or a point that the body touches and is not stopped by.
struct Touch {
    /// For a point, its two ends are the same.
    Segment place;
    Index near = none;
    Index far = none;
};

/// A body's centre lies between the perpendiculars at the face's ends, and nearer than the clearance or behind.
bool touches(const Face& face, Point p) {
    const Segment held{face.segment.from + face.clearance, face.segment.to + face.clearance};
    return held.side_of(p) < 0 && cross(p - face.segment.from, face.clearance) > 0 &&
           cross(p - face.segment.to, face.clearance) < 0;
}

/// The nearest point at the face's clearance. The rounding is Marathon's, since sliding speed depends on it.
Point pushed_out(const Face& face, Point p) {
    const Point start = face.segment.from + face.clearance;
    const Point along = face.segment.direction();
    std::int64_t travelled = dot(along, p - start);
    std::int64_t whole = dot(along, along);
    while (std::abs(travelled) >= 1 << 23) {
        travelled >>= 1;
        whole >>= 1;
    }
    const std::int64_t fraction = travelled * 256 / std::max<std::int64_t>(whole >> 8, 1);
    const Point nearest =
        start + Point{static_cast<Units>(fraction * along.x >> 16), static_cast<Units>(fraction * along.y >> 16)};
    // A push of one unit is dropped, or a body resting against a wall would creep along it.
    return std::abs(nearest.x - p.x) <= 1 && std::abs(nearest.y - p.y) <= 1 ? p : nearest;
}

Point pushed_away(Point from, Point p) {
    return from == p ? p : from + scaled(p - from, wall_clearance, length_of(p - from));
}

/// Tests the end of a move against the surroundings of the polygon that it started in, as Marathon does.
class WallPass {
public:
    WallPass(const Level& level, const CollisionMap& map, const Body& body, const ContactJudge& judge)
        : level_(level),
          map_(map),
          around_(map.surroundings[body.polygon]),
          start_(to_units(body.position)),
          judge_(judge) {}

    /// Whatever blocks also costs the position its fraction of a unit.
    FinePoint run(FinePoint target) {
        touched_.clear();
        was_blocked_ = false;
        end_ = to_units(target);
        if (clear_faces()) {
            clear_low_lintels();
            clear_points();
        } else {
            end_ = start_;
            blocks.is_wedged = true;
        }
        return was_blocked_ ? to_fine(end_) : target;
    }

    const std::vector<Touch>& touched() const { return touched_; }

    /// From every run so far.
    Blocks blocks;

private:
    bool is_touching(const Face& face) const { return touches(face, end_) && (face.is_flat || is_before(face)); }

    /// Of a sloped line's two faces, the one that the body starts in front of counts.
    bool is_before(const Face& face) const {
        const std::int64_t side = face.segment.side_of(start_);
        return side > 0 || (side == 0 && face.far != home());
    }

    Index home() const { return static_cast<Index>(&around_ - map_.surroundings.data()); }

    /// Returns false if the body is wedged: a second round meets a new wall, or two.
    bool clear_faces() {
        std::vector<const Face*> first_round;
        for (const Face& face : around_.faces) {
            if (is_touching(face) && meet(face)) first_round.push_back(&face);
        }
        if (first_round.empty()) return true;
        int second_round = 0;
        for (const Face& face : around_.faces) {
            if (!is_touching(face) || !meet(face)) continue;
            if (++second_round > 1 || std::count(first_round.begin(), first_round.end(), &face) == 0) return false;
        }
        return true;
    }

    /// Returns whether the face blocks, having pushed the body out if so.
    bool meet(const Face& face) {
        if (face.far != none && !level_.lines[face.line].solid) {
            const Contact contact = judge_.judge(face.segment.nearest_to(end_), face.near, face.far);
            if (!contact.is_too_high && !contact.is_too_low && !contact.is_too_tight) {
                touched_.push_back({face.segment, face.near, face.far});
                return false;
            }
        }
        end_ = pushed_out(face, end_);
        blocks.add(to_fine(Point{-face.segment.direction().y, face.segment.direction().x}));
        was_blocked_ = true;
        return true;
    }

    /// An opening that closes along its line would let a body walk sideways into the low part, and then throw it
    /// out. So the point where it gets too low stands in the way like a post.
    void clear_low_lintels() {
        if (!around_.has_slopes) return;
        for (const Touch& touch : touched_) {
            const Point along = touch.place.direction();
            for (const int way : {-wall_clearance, wall_clearance}) {
                const auto is_tight = [&](FinePoint p) {
                    return judge_.judge(p, touch.near, touch.far).is_too_tight;
                };
                FinePoint open = touch.place.nearest_to(end_);
                FinePoint tight = touch.place.nearest_to(end_ + scaled(along, way, length_of(along)));
                if (!is_tight(tight) || is_tight(open)) continue;
                for (int halvings = 0; halvings < 9; ++halvings) {
                    const FinePoint middle = open + scaled(tight - open, 1, 2);
                    (is_tight(middle) ? tight : open) = middle;
                }
                if (is_near(to_units(tight))) block_at(to_units(tight));
            }
        }
    }

    void clear_points() {
        for (const Index point : around_.points) {
            const Point place = level_.points[point];
            if (!is_near(place)) continue;
            const Junction& junction = map_.junctions[point];
            const auto is_solid = [&](Index line) { return level_.lines[line].solid; };
            const auto is_in_the_way = [&](Index polygon) {
                const Contact contact = judge_.judge(to_fine(place), none, polygon);
                return contact.is_too_high || contact.is_too_low;
            };
            if (std::any_of(junction.lines.begin(), junction.lines.end(), is_solid) ||
                std::any_of(junction.polygons.begin(), junction.polygons.end(), is_in_the_way)) {
                block_at(place);
            } else {
                for (const Index polygon : junction.polygons) touched_.push_back({{place, place}, none, polygon});
            }
        }
    }

    bool is_near(Point place) const { return dot(place - end_, place - end_) < clearance_squared; }

    void block_at(Point place) {
        end_ = pushed_away(place, end_);
        blocks.add(to_fine(end_ - place));
        was_blocked_ = true;
    }

    const Level& level_;
    const CollisionMap& map_;
    const Surroundings& around_;
    Point start_;
    const ContactJudge& judge_;
    Point end_;
    bool was_blocked_ = false;
    std::vector<Touch> touched_;
};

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
Fine hold_of(const Touch& touch, const Contact& contact, Fine ground, FinePoint p) {
    const Fine as_a_step = ground + contact.floor_step;
    if (touch.place.side_of(to_units(p)) < 0) return as_a_step;  // Already over the far polygon.
    // A body on the brink of a pit must not feel the slope of the pit's floor.
    return contact.floor_step > to_fine(step_limit) ? contact.floor : std::min(as_a_step, contact.floor);
}

void find_support(const Body& body, const ContactJudge& judge, const std::vector<Touch>& touched, Move& move) {
    const Support own = move.support;
    const Fine ground_before = own.floor - move.slope_rise;
    for (const Touch& touch : touched) {
        const Contact contact = judge.judge(touch.place.nearest_to(to_units(move.position)), touch.near, touch.far);
        // Marathon takes the highest ceiling nearby, so a low one beside a rising body does not stop it.
        if (touch.near != none)
            move.support.ceiling = std::max(move.support.ceiling, own.ceiling + contact.ceiling_step);
        const Fine hold = hold_of(touch, contact, own.floor, move.position);
        if (contact.floor_step <= 0 || hold <= move.support.floor) continue;

        const Contact before = judge.judge(touch.place.nearest_to(to_units(body.position)), touch.near, touch.far);
        move.slope_rise = hold - hold_of(touch, before, ground_before, body.position);
        move.support = {hold, move.support.ceiling, touch.far, true};
    }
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

}  // namespace

Move move_body(const Level& level, const CollisionMap& map, const Body& body, FinePoint target) {
    const Polygon& home = level.polygons[body.polygon];
    const ContactJudge judge(level, body, map.surroundings[body.polygon].has_slopes);
    WallPass walls(level, map, body, judge);
    // A body that starts in a pinch may go anywhere that is no tighter, so it can always back out.
    const Fine needed = std::min(to_fine(to_units(body.height)), home.headroom_at(body.position));

    FinePoint end = walls.run(target);
    Traversal way = traverse(level, body.polygon, body.position, end);
    for (int slides = 0; way.stayed_inside && way.least_headroom < needed; ++slides) {
        const std::optional<FinePoint> slid = slides < most_pinch_slides
                                                  ? out_of_pinch(level.polygons[way.tightest_polygon], end, needed)
                                                  : std::nullopt;
        if (slid) walls.blocks.add(*slid - end);
        end = walls.run(slid.value_or(body.position));
        if (!slid) {
            end = body.position;
            walls.blocks.is_wedged = true;
        }
        way = traverse(level, body.polygon, body.position, end);
        if (!slid) break;
    }
    if (!way.stayed_inside) {
        // Marathon's last resort, which a wall with no side can bring about. On a slope it would be a leap in
        // height.
        end = home.is_sloped() ? body.position : to_fine(centre_of(home.corners));
        way = {body.polygon};
        walls.blocks.is_wedged = true;
    }

    // A real step is felt a tick late, as in Marathon, so the support leaves out the steps just crossed.
    const Polygon& arrival = level.polygons[way.polygon];
    Move move{way.polygon,
              end,
              {way.brink.value_or(arrival.floor.surface.height_at(end) - way.floor_steps),
               arrival.ceiling.surface.height_at(end) - way.ceiling_steps,
               way.floor_steps == 0 && (arrival.is_sloped() || home.is_sloped()) ? way.polygon : body.polygon}};

    move.slope_rise = move.support.floor - home.floor.surface.height_at(body.position);
    move.blocks = walls.blocks;
    move.seam_rise = seam_mismatch(home, arrival, way.polygon, end);
    find_support(body, judge, walls.touched(), move);

    if (map.surroundings[way.polygon].has_slopes) {
        // A ledge does not hold a body up into the ceiling beside it, as on flat ground it can.
        const Fine highest =
            std::max(arrival.floor.surface.height_at(end), arrival.ceiling.surface.height_at(end) - body.height);
        move.support.floor = std::min(move.support.floor, highest);
    }
    return move;
}

}  // namespace talus

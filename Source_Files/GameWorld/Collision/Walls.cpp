#include "GameWorld/Collision/Walls.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

constexpr std::int64_t clearance_squared = std::int64_t{wall_clearance} * wall_clearance;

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

class WallPass {
public:
    WallPass(const Level& level, const CollisionMap& map, const Body& body, const ContactJudge& judge,
             Blocks& blocks)
        : level_(level),
          map_(map),
          home_(body.polygon),
          around_(map.surroundings[body.polygon]),
          start_(to_units(body.position)),
          judge_(judge),
          blocks_(blocks) {}

    /// Whatever blocks also costs the position its fraction of a unit.
    ClearedEnd run(FinePoint target) && {
        end_ = to_units(target);
        if (clear_faces()) {
            clear_low_lintels();
            clear_points();
        } else {
            end_ = start_;
            blocks_.is_wedged = true;
        }
        return {was_blocked_ ? to_fine(end_) : target, touched_};
    }

private:
    bool is_touching(const Face& face) const { return touches(face, end_) && (face.is_flat || is_before(face)); }

    /// Of a sloped line's two faces, the one that the body starts in front of counts.
    bool is_before(const Face& face) const {
        const std::int64_t side = face.segment.side_of(start_);
        return side > 0 || (side == 0 && face.far != home_);
    }

    /// Returns false if the body is wedged: a second round meets a new wall, or two.
    bool clear_faces() {
        ShortList<const Face*> first_round;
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
        blocks_.add(to_fine(Point{-face.segment.direction().y, face.segment.direction().x}));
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
        blocks_.add(to_fine(end_ - place));
        was_blocked_ = true;
    }

    const Level& level_;
    const CollisionMap& map_;
    Index home_;
    const Surroundings& around_;
    Point start_;
    const ContactJudge& judge_;
    Blocks& blocks_;
    Point end_;
    bool was_blocked_ = false;
    ShortList<Touch> touched_;
};

}  // namespace

ClearedEnd clear_of_walls(const Level& level, const CollisionMap& map, const Body& body, const ContactJudge& judge,
                          FinePoint target, Blocks& blocks) {
    return WallPass(level, map, body, judge, blocks).run(target);
}

}  // namespace talus

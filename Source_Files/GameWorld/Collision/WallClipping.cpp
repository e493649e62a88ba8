#include "GameWorld/Collision/WallClipping.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

constexpr std::int64_t clearance_squared = std::int64_t{wall_clearance} * wall_clearance;

/// A body's centre lies between the perpendiculars at the face's ends, and nearer than the clearance or behind.
bool touches(const CollisionFace& face, Point p) {
    const Segment held{face.segment.from + face.clearance, face.segment.to + face.clearance};
    return held.side_of(p) < 0 && cross(p - face.segment.from, face.clearance) > 0 &&
           cross(p - face.segment.to, face.clearance) < 0;
}

/// The nearest point at the face's clearance. The rounding is Marathon's, since sliding speed depends on it.
Point pushed_out(const CollisionFace& face, Point p) {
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

/// The polygons that meet at a point and open into each other there, starting from one of them. Two storeys may
/// share a point, and then each has a fan of its own. It is empty if `polygon` has no such corner.
SmallVector<Index> fan_round(const Level& level, Index point, Index polygon) {
    const auto ends_there = [&](const Edge& edge) {
        return level.lines[edge.line].points[0] == point || level.lines[edge.line].points[1] == point;
    };
    SmallVector<Index> fan;
    if (std::ranges::any_of(level.polygons[polygon].edges, ends_there)) fan.push_back(polygon);
    for (Index next = 0; next < count_of(fan); ++next) {
        for (const Edge& edge : level.polygons[fan[next]].edges) {
            if (edge.neighbour != none && ends_there(edge) && std::ranges::count(fan, edge.neighbour) == 0)
                fan.push_back(edge.neighbour);
        }
    }
    return fan;
}

class WallPass {
public:
    WallPass(const Level& level, const CollisionMap& map, const Body& body, const ContactQuery& judge,
             BlockingNormals& blocks)
        : level_(level),
          map_(map),
          home_(body.polygon),
          around_(map.surroundings[body.polygon]),
          uses_portals_(around_.has_slopes && map.rules.walls_need_portal_path),
          from_(body.position),
          start_(to_units(body.position)),
          judge_(judge),
          blocks_(blocks) {}

    /// As in Marathon, whatever blocks also costs the position its fraction of a unit.
    WallClipResult run(FinePoint target) && {
        end_ = to_units(target);
        if (clear_faces()) {
            clear_low_lintels();
            clear_points();
        } else {
            end_ = start_;
            blocks_.is_wedged = true;
        }
        if (was_blocked_ && !only_grazes(target)) return {to_fine(end_), touched_};
        if (was_blocked_) blocks_.is_wedged = false;
        return {target, touched_};
    }

private:
    /// Whether a move down a slope runs along or away from all that blocked it, and was pushed by no more than
    /// rounding. A slide starts with moves of less than a unit, so one that lost its fraction in each tick would
    /// never get going.
    bool only_grazes(FinePoint target) const {
        const Point push = end_ - to_units(target);
        const FinePoint move = target - from_;
        if (!map_.rules.grazing_keeps_fraction || std::abs(push.x) > 1 || std::abs(push.y) > 1 ||
            dot(level_.polygons[home_].floor.surface.gradient_at(from_), move) >= 0)
            return false;
        return std::ranges::all_of(blocks_.normals(), [&](FinePoint normal) {
            // The way round a corner is found 1/32 WU ahead, and so leans into it by 1 in 8. A wedged body gets no
            // such allowance, or it would creep ever deeper into a funnel.
            const std::int64_t lean = blocks_.is_wedged ? 0 : std::int64_t{length_of(normal)} * length_of(move) / 4;
            return dot(normal, move) >= -lean;
        });
    }

    bool is_touching(const CollisionFace& face) const {
        return touches(face, end_) && (face.is_flat || is_before(face)) &&
               (!uses_portals_ || leads_to(face.near, to_units(face.segment.nearest_to(end_))) ||
                leads_to(face.near, end_));
    }

    /// Whether the straight path from the body toward `place` comes into a polygon.
    bool leads_to(Index polygon, Point place) const {
        return polygon != none && polygon_reached(level_, home_, {start_, place}, polygon,
                                                  [](const Edge&) { return false; }) == polygon;
    }

    /// Of a sloped line's two faces, the one that the body starts in front of counts.
    bool is_before(const CollisionFace& face) const {
        const std::int64_t side = face.segment.side_of(start_);
        return side > 0 || (side == 0 && face.far != home_);
    }

    /// Returns false if the body is wedged: a second round meets a new wall, or two.
    bool clear_faces() {
        SmallVector<const CollisionFace*> first_round;
        for (const CollisionFace& face : around_.faces) {
            if (is_touching(face) && meet(face)) first_round.push_back(&face);
        }
        if (first_round.empty()) return true;
        int second_round = 0;
        for (const CollisionFace& face : around_.faces) {
            if (!is_touching(face) || !meet(face)) continue;
            if (++second_round > 1 || std::count(first_round.begin(), first_round.end(), &face) == 0) return false;
        }
        return true;
    }

    /// Returns whether the face blocks, having pushed the body out if so.
    bool meet(const CollisionFace& face) {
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
        for (const TouchedEdge& touch : touched_) {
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
            const SmallVector<Index> polygons =
                uses_portals_
                    ? fan_round(level_, point, traverse(level_, home_, to_fine(start_), to_fine(place)).polygon)
                    : SmallVector<Index>(junction.polygons.begin(), junction.polygons.end());
            const auto is_solid = [&](Index index) {
                const Line& line = level_.lines[index];
                return line.solid &&
                       (!uses_portals_ || std::ranges::find_first_of(polygons, line.polygons) != polygons.end());
            };
            const auto is_in_the_way = [&](Index polygon) {
                const Contact contact = judge_.judge(to_fine(place), none, polygon);
                return contact.is_too_high || contact.is_too_low;
            };
            if (std::any_of(junction.lines.begin(), junction.lines.end(), is_solid) ||
                std::any_of(polygons.begin(), polygons.end(), is_in_the_way)) {
                block_at(place);
            } else {
                for (const Index polygon : polygons) touched_.push_back({{place, place}, none, polygon});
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
    const NearbyGeometry& around_;
    /// Whether a wall or a post counts only if a straight path through portals leads to it. That tells the body's
    /// own walls from those of another storey, or of another room in the same place.
    bool uses_portals_;
    FinePoint from_;
    Point start_;
    const ContactQuery& judge_;
    BlockingNormals& blocks_;
    Point end_;
    bool was_blocked_ = false;
    SmallVector<TouchedEdge> touched_;
};

}  // namespace

WallClipResult clip_to_walls(const Level& level, const CollisionMap& map, const Body& body,
                             const ContactQuery& judge, FinePoint target, BlockingNormals& blocks) {
    return WallPass(level, map, body, judge, blocks).run(target);
}

}  // namespace talus

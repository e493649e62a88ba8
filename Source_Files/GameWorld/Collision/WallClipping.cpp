#include "GameWorld/Collision/WallClipping.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

constexpr std::int64_t clearance_squared = std::int64_t{wall_clearance} * wall_clearance;

/// Whether `p` is between the perpendiculars at the face's ends, and within the clearance or behind the face.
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

/// The polygons that are connected to `polygon` round a point; empty if it has no corner there. Two storeys may
/// share a point, and each has its own fan.
SmallVector<Index> polygon_fan(const Level& level, Index point, Index polygon) {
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

class WallClipper {
public:
    WallClipper(const Level& level, const CollisionMap& map, const Body& body, const ContactQuery& query,
                BlockingNormals& blocks)
        : level_(level),
          map_(map),
          home_(body.polygon),
          nearby_(map.surroundings[body.polygon]),
          uses_portals_(nearby_.has_slopes && map.rules.walls_need_portal_path),
          from_(body.position),
          start_(to_units(body.position)),
          query_(query),
          blocks_(blocks) {}

    /// As in Marathon, a blocked move is rounded to whole map units.
    WallClipResult run(FinePoint target) && {
        end_ = to_units(target);
        if (clip_to_faces()) {
            clip_to_lintels();
            clip_to_points();
        } else {
            end_ = start_;
            blocks_.is_wedged = true;
        }
        if (was_blocked_ && !only_grazes(target)) return {to_fine(end_), touched_};
        if (was_blocked_) blocks_.is_wedged = false;
        return {target, touched_};
    }

private:
    /// Whether a downhill move runs along or away from all its obstacles, and was pushed only by rounding. A slide
    /// starts with moves of under a map unit, so it would never start if they were rounded away.
    bool only_grazes(FinePoint target) const {
        const Point push = end_ - to_units(target);
        const FinePoint move = target - from_;
        if (!map_.rules.grazing_keeps_fraction || std::abs(push.x) > 1 || std::abs(push.y) > 1 ||
            dot(level_.polygons[home_].floor.surface.gradient_at(from_), move) >= 0)
            return false;
        return std::ranges::all_of(blocks_.normals(), [&](FinePoint normal) {
            // The direction round a corner is probed 1/32 WU ahead, so it leans inward by 1 in 8. A wedged body
            // gets no such allowance, or it would creep ever deeper into a funnel.
            const std::int64_t lean = blocks_.is_wedged ? 0 : std::int64_t{length_of(normal)} * length_of(move) / 4;
            return dot(normal, move) >= -lean;
        });
    }

    bool is_touching(const CollisionFace& face) const {
        return touches(face, end_) && (face.is_flat || starts_in_front(face)) &&
               (!uses_portals_ || leads_to(face.near, to_units(face.segment.nearest_to(end_))) ||
                leads_to(face.near, end_));
    }

    /// Whether the straight path from the body toward `place` enters `polygon`.
    bool leads_to(Index polygon, Point place) const {
        return polygon != none && polygon_reached(level_, home_, {start_, place}, polygon,
                                                  [](const Edge&) { return false; }) == polygon;
    }

    /// A sloped line has two faces, and only the one that the body starts in front of can block.
    bool starts_in_front(const CollisionFace& face) const {
        const std::int64_t side = face.segment.side_of(start_);
        return side > 0 || (side == 0 && face.far != home_);
    }

    /// Returns false if the body is wedged: the second pass hits a new wall, or two walls.
    bool clip_to_faces() {
        SmallVector<const CollisionFace*> first_pass;
        for (const CollisionFace& face : nearby_.faces) {
            if (is_touching(face) && clip_to_face(face)) first_pass.push_back(&face);
        }
        if (first_pass.empty()) return true;
        int second_pass = 0;
        for (const CollisionFace& face : nearby_.faces) {
            if (!is_touching(face) || !clip_to_face(face)) continue;
            if (++second_pass > 1 || std::ranges::count(first_pass, &face) == 0) return false;
        }
        return true;
    }

    /// Pushes the body out of the face and returns true, if the face blocks.
    bool clip_to_face(const CollisionFace& face) {
        if (face.far != none && !level_.lines[face.line].solid) {
            const Contact contact = query_.contact_at(face.segment.nearest_to(end_), face.near, face.far);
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

    /// Where an opening gets lower along its line, a body could walk sideways into the low part and be ejected. So
    /// the point where it gets too low blocks like a post.
    void clip_to_lintels() {
        if (!nearby_.has_slopes) return;
        for (const TouchedEdge& touch : touched_) {
            const Point along = touch.place.direction();
            for (const int way : {-wall_clearance, wall_clearance}) {
                const auto is_tight = [&](FinePoint p) {
                    return query_.contact_at(p, touch.near, touch.far).is_too_tight;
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

    void clip_to_points() {
        for (const Index point : nearby_.points) {
            const Point place = level_.points[point];
            if (!is_near(place)) continue;
            const Junction& junction = map_.junctions[point];
            const SmallVector<Index> polygons =
                uses_portals_
                    ? polygon_fan(level_, point, traverse(level_, home_, to_fine(start_), to_fine(place)).polygon)
                    : SmallVector<Index>(junction.polygons.begin(), junction.polygons.end());
            const auto is_solid = [&](Index index) {
                const Line& line = level_.lines[index];
                return line.solid &&
                       (!uses_portals_ || std::ranges::find_first_of(polygons, line.polygons) != polygons.end());
            };
            const auto is_in_the_way = [&](Index polygon) {
                const Contact contact = query_.contact_at(to_fine(place), none, polygon);
                return contact.is_too_high || contact.is_too_low;
            };
            if (std::ranges::any_of(junction.lines, is_solid) || std::ranges::any_of(polygons, is_in_the_way)) {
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
    const NearbyGeometry& nearby_;
    /// A wall or a point counts only if a straight path through portals leads to it. That rejects the walls of
    /// other storeys and of overlapping rooms.
    bool uses_portals_;
    FinePoint from_;
    Point start_;
    const ContactQuery& query_;
    BlockingNormals& blocks_;
    Point end_;
    bool was_blocked_ = false;
    SmallVector<TouchedEdge> touched_;
};

}  // namespace

WallClipResult clip_to_walls(const Level& level, const CollisionMap& map, const Body& body,
                             const ContactQuery& query, FinePoint target, BlockingNormals& blocks) {
    return WallClipper(level, map, body, query, blocks).run(target);
}

}  // namespace talus

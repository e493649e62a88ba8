// Floors, ceilings and liquids.
#include <algorithm>
#include <cmath>

#include "Map/WallDressing.h"
#include "Render/MeshWriter.h"

namespace talus {
namespace {

/// Twisted ground is shaded as one with neighbours whose grades differ from its own by less than this.
constexpr double smooth_grade_change = 0.9;

WorldPoint grade_at(const Surface& surface, FinePoint p) {
    const Gradient gradient = surface.gradient_at(p);
    return {static_cast<double>(gradient.x) / fixed_one, static_cast<double>(gradient.y) / fixed_one};
}

/// A point of a floor, a ceiling or a liquid.
struct CapPoint {
    float x;
    float y;
    float z;
    WorldPoint grade;
};

/// The grade at a corner of twisted ground, averaged with the surfaces that run on from it there.
WorldPoint smooth_grade(const MeshSubject& subject, Cap Polygon::*cap, Index corner) {
    const FinePoint place = to_fine(subject.polygon.corners[corner]);
    const auto just_inside = [&](const Polygon& polygon) {
        // The corner lies between two facets, so look to both sides of the spoke.
        const FinePoint spoke = scaled(fine_centre_of(polygon.corners) - place, 1, 16);
        const FinePoint aside = scaled(FinePoint{-spoke.y, spoke.x}, 1, 8);
        const WorldPoint a = grade_at((polygon.*cap).surface, place + spoke + aside);
        const WorldPoint b = grade_at((polygon.*cap).surface, place + spoke - aside);
        return WorldPoint{(a.x + b.x) / 2, (a.y + b.y) / 2};
    };
    const WorldPoint own = just_inside(subject.polygon);
    WorldPoint sum;
    int count = 0;
    for (const Index index : subject.source.junctions[subject.polygon.edges[corner].point].polygons) {
        const Polygon& other = subject.source.level.polygons[index];
        const WorldPoint grade = just_inside(other);
        const Fine step = (other.*cap).surface.height_at(place) - (subject.polygon.*cap).surface.height_at(place);
        if (std::abs(step) > fine_per_world / 64 ||
            std::hypot(grade.x - own.x, grade.y - own.y) > smooth_grade_change)
            continue;
        sum = {sum.x + grade.x, sum.y + grade.y};
        ++count;
    }
    return {sum.x / count, sum.y / count};
}

CapPoint point_on(const Surface& surface, double x, double y) {
    const FinePoint place = world_to_fine({x, y});
    return {static_cast<float>(x), static_cast<float>(y), to_float(surface.height_at(place)),
            grade_at(surface, place)};
}

void add_cap_vertex(const CapPoint& point, bool faces_up, MeshWriter& out) {
    const double scale =
        (faces_up ? 1 : -1) / std::sqrt(1 + point.grade.x * point.grade.x + point.grade.y * point.grade.y);
    // Marathon's floor textures are transposed: down the picture is along x.
    out.add_vertex({point.x, point.y, point.z},
                   {point.y + units_to_world(out.paint().offset.y), point.x + units_to_world(out.paint().offset.x)},
                   {static_cast<float>(-point.grade.x * scale), static_cast<float>(-point.grade.y * scale),
                    static_cast<float>(scale)});
}

/// Fills a rim with triangles. For a curve, it halves each edge inside the rim until that follows the surface. Both
/// triangles on an edge come to the same answer, so they stay joined.
class Filler {
public:
    Filler(Outline corners, const Surface& surface, bool faces_up, MeshWriter& out)
        : corners_(corners),
          surface_(surface),
          faces_up_(faces_up),
          out_(out),
          shortest_edge_(length_of(to_fine(bounds_of(corners).high - bounds_of(corners).low)) >>
                         most_halvings(surface)) {}

    void fill(const std::vector<CapPoint>& rim) {
        const Index count = count_of(rim);
        const std::uint32_t first = out_.next_vertex();
        for (const CapPoint& point : rim) add_cap_vertex(point, faces_up_, out_);
        const auto on_rim = [&](Index i) { return Node{world_to_fine({rim[i].x, rim[i].y}), first + i}; };
        if (!surface_.is_twisted() && !surface_.is_curved()) {
            for (Index i = 2; i < count; ++i) add_face({on_rim(0), on_rim(i - 1), on_rim(i)});
            return;
        }
        const Node hub{fine_centre_of(corners_), out_.next_vertex()};
        CapPoint middle = point_on(surface_, to_world(hub.place).x, to_world(hub.place).y);
        if (!surface_.is_curved()) {
            middle.grade = {};
            for (const CapPoint& p : rim)
                middle.grade = {middle.grade.x + p.grade.x / count, middle.grade.y + p.grade.y / count};
        }
        add_cap_vertex(middle, faces_up_, out_);
        for (Index i = 0; i < count; ++i) {
            const Node from = on_rim(i);
            const Node to = on_rim((i + 1) % count);
            refine({from, to, hub}, {0, need_of(to, hub), need_of(hub, from)});
        }
    }

private:
    struct Node {
        FinePoint place;
        std::uint32_t vertex;
    };
    using Triangle = std::array<Node, 3>;

    /// 0 if the edge may stay whole; otherwise its length squared, so that the longest is halved first.
    std::int64_t need_of(const Node& a, const Node& b) const {
        const std::int64_t squared = dot(a.place - b.place, a.place - b.place);
        return squared > shortest_edge_ * shortest_edge_ && !surface_.is_straight_between(a.place, b.place)
                   ? squared
                   : 0;
    }

    /// `needs[i]` is for the edge from corner i to the next.
    void refine(const Triangle& triangle, const std::array<std::int64_t, 3>& needs) {
        const auto worst = std::max_element(needs.begin(), needs.end()) - needs.begin();
        if (needs[worst] == 0) return add_face(triangle);
        const Node& a = triangle[worst];
        const Node& b = triangle[(worst + 1) % 3];
        const Node& c = triangle[(worst + 2) % 3];
        const Node middle{middle_of(a.place, b.place), out_.next_vertex()};
        add_cap_vertex(point_on(surface_, to_world(middle.place).x, to_world(middle.place).y), faces_up_, out_);
        // The new edge is these two halves' own, so in a sliver they may leave it whole; that ends the halving.
        const bool is_sliver = std::abs(cross(b.place - a.place, c.place - a.place)) <
                               shortest_edge_ * shortest_edge_ / 4 + fine_per_world;
        const std::int64_t across = is_sliver ? 0 : need_of(middle, c);
        refine({a, middle, c}, {need_of(a, middle), across, needs[(worst + 2) % 3]});
        refine({middle, b, c}, {need_of(middle, b), needs[(worst + 1) % 3], across});
    }

    void add_face(const Triangle& t) {
        out_.add_triangle(t[0].vertex, t[faces_up_ ? 1 : 2].vertex, t[faces_up_ ? 2 : 1].vertex);
    }

    Outline corners_;
    const Surface& surface_;
    bool faces_up_;
    MeshWriter& out_;
    std::int64_t shortest_edge_;
};

/// Adds the points of a liquid's edge from `from`, short of `to`.
void add_rim(const Surface& surface, FinePoint from, FinePoint to, int halvings, std::vector<CapPoint>& rim) {
    if (halvings == most_halvings(surface) || surface.is_straight_between(from, to)) {
        rim.push_back(point_on(surface, to_world(from).x, to_world(from).y));
        return;
    }
    add_rim(surface, from, middle_of(from, to), halvings + 1, rim);
    add_rim(surface, middle_of(from, to), to, halvings + 1, rim);
}

}  // namespace

void add_cap(const MeshSubject& subject, Cap Polygon::*cap, MeshWriter& out) {
    const bool is_floor = cap == &Polygon::floor;
    const Surface& surface = (subject.polygon.*cap).surface;
    const bool is_smoothed = surface.is_twisted() && !surface.is_curved();
    std::vector<CapPoint> rim;
    for (Index edge = 0; edge < count_of(subject.profiles); ++edge) {
        const WorldPoint from = is_smoothed ? smooth_grade(subject, cap, edge) : WorldPoint{};
        const WorldPoint to =
            is_smoothed ? smooth_grade(subject, cap, (edge + 1) % count_of(subject.profiles)) : WorldPoint{};
        for (const Station& station : std::span(subject.profiles[edge]).first(subject.profiles[edge].size() - 1)) {
            CapPoint& point = rim.emplace_back(point_on(surface, station.x, station.y));
            point.z = to_float((is_floor ? station.floors : station.ceilings)[subject.face_of(edge)]);
            const double t = subject.fraction_along(edge, station);
            if (is_smoothed) point.grade = {std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
        }
    }
    out.use(dress_cap(subject.source.level, subject.polygon, cap, subject.last_resort), 0, false);
    Filler(subject.polygon.corners, surface, is_floor, out).fill(rim);
}

void add_liquid(const MeshSubject& subject, MeshWriter& out) {
    const Liquid& liquid = subject.source.level.liquids[subject.polygon.liquid];
    const LiquidType& type = subject.source.settings.liquids[static_cast<int>(liquid.kind)];
    const Surface& surface = subject.polygon.liquid_surface;
    std::vector<CapPoint> rim;
    for (Index i = 0; i < count_of(subject.polygon.corners); ++i) {
        const Segment edge = edge_of(subject.polygon.corners, i);
        add_rim(surface, to_fine(edge.from), to_fine(edge.to), 0, rim);
    }
    out.use({type.texture, {}, static_cast<TransferMode>(type.transfer_mode), subject.polygon.liquid_light},
            liquid.minimum_light, false, subject.polygon.liquid);

    Filler(subject.polygon.corners, surface, true, out).fill(rim);
}

}  // namespace talus

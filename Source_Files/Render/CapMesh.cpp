// Floors, ceilings and liquids.
#include <algorithm>
#include <cmath>

#include "Render/MeshWriter.h"
#include "Render/WallDressing.h"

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

/// Fills a rim with triangles: a fan for a plane, and for anything else, rings that close in on the centre.
void fill(Outline corners, const std::vector<CapPoint>& rim, const Surface& surface, bool faces_up,
          MeshWriter& out) {
    const auto add_face = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        out.add_triangle(a, faces_up ? b : c, faces_up ? c : b);
    };
    const auto count = static_cast<std::uint32_t>(rim.size());
    auto outer = out.next_vertex();
    for (const CapPoint& point : rim) add_cap_vertex(point, faces_up, out);
    if (!surface.is_twisted() && !surface.is_curved()) {
        for (std::uint32_t i = 2; i < count; ++i) add_face(outer, outer + i - 1, outer + i);
        return;
    }

    const FinePoint hub = fine_centre_of(corners);
    const WorldPoint centre = to_world(hub);
    int rings = 1;
    for (const Point corner : corners) rings = std::max(rings, surface.pieces_along(hub, to_fine(corner)));
    for (int ring = 1; ring < rings; ++ring, outer += count) {
        const double t = static_cast<double>(ring) / rings;
        for (const CapPoint& p : rim)
            add_cap_vertex(point_on(surface, std::lerp(p.x, centre.x, t), std::lerp(p.y, centre.y, t)), faces_up,
                           out);
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint32_t next = (i + 1) % count;
            add_face(outer + i, outer + next, outer + count + next);
            add_face(outer + i, outer + count + next, outer + count + i);
        }
    }
    CapPoint middle = point_on(surface, centre.x, centre.y);
    if (surface.is_twisted()) {
        middle.grade = {};
        for (const CapPoint& p : rim)
            middle.grade = {middle.grade.x + p.grade.x / count, middle.grade.y + p.grade.y / count};
    }
    const std::uint32_t apex = out.next_vertex();
    add_cap_vertex(middle, faces_up, out);
    for (std::uint32_t i = 0; i < count; ++i) add_face(outer + i, outer + (i + 1) % count, apex);
}

}  // namespace

void add_cap(const MeshSubject& subject, Cap Polygon::*cap, MeshWriter& out) {
    const bool is_floor = cap == &Polygon::floor;
    const Surface& surface = (subject.polygon.*cap).surface;
    std::vector<CapPoint> rim;
    for (Index edge = 0; edge < count_of(subject.profiles); ++edge) {
        const WorldPoint from = surface.is_twisted() ? smooth_grade(subject, cap, edge) : WorldPoint{};
        const WorldPoint to = surface.is_twisted()
                                  ? smooth_grade(subject, cap, (edge + 1) % count_of(subject.profiles))
                                  : WorldPoint{};
        for (const Station& station : std::span(subject.profiles[edge]).first(subject.profiles[edge].size() - 1)) {
            CapPoint& point = rim.emplace_back(point_on(surface, station.x, station.y));
            point.z = to_float((is_floor ? station.floors : station.ceilings)[subject.face_of(edge)]);
            const double t = subject.fraction_along(edge, station);
            if (surface.is_twisted()) point.grade = {std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
        }
    }
    out.use(dress_cap(subject.source.level, subject.polygon, cap, subject.last_resort), 0, false);
    fill(subject.polygon.corners, rim, surface, is_floor, out);
}

void add_liquid(const MeshSubject& subject, MeshWriter& out) {
    const Liquid& liquid = subject.source.level.liquids[subject.polygon.liquid];
    const LiquidType& type = subject.source.settings.liquids[static_cast<int>(liquid.kind)];
    const Surface& surface = subject.polygon.liquid_surface;
    std::vector<CapPoint> rim;
    for (Index i = 0; i < count_of(subject.polygon.corners); ++i) {
        const Segment edge = edge_of(subject.polygon.corners, i);
        const int pieces = surface.pieces_along(to_fine(edge.from), to_fine(edge.to));
        for (int piece = 0; piece < pieces; ++piece) {
            const WorldPoint place = to_world(edge.point_at(piece, pieces));
            rim.push_back(point_on(surface, place.x, place.y));
        }
    }
    out.use({type.texture, {}, static_cast<TransferMode>(type.transfer_mode), subject.polygon.liquid_light},
            liquid.minimum_light, false, subject.polygon.liquid);
    for (const bool from_above : {true, false}) fill(subject.polygon.corners, rim, surface, from_above, out);
}

}  // namespace talus

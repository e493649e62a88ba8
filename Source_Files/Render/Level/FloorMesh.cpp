// Triangulates floors, ceilings and media surfaces.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "Map/SideTextures.h"
#include "Render/Level/MeshWriter.h"
#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

/// A face steeper than this along x or y is textured from that side. At 1, both projections stretch equally.
constexpr double steep_grade = 1.15;

struct SurfacePoint {
    glm::vec3 position;
    glm::dvec2 grade{};
};

using Boundary = std::pmr::vector<SurfacePoint>;

SurfacePoint point_on(const Surface& surface, FinePoint position) {
    return {to_vec3(position, surface.height_at(position)), grade_at(surface, position)};
}

/// The length of the normal (-grade.x, -grade.y, 1).
double secant_of(glm::dvec2 grade) {
    return std::sqrt(1 + grade.x * grade.x + grade.y * grade.y);
}

/// Averages grades by way of their normals, since a cliff would dominate a plain mean.
class MeanGrade {
public:
    void add(glm::dvec2 grade, double weight = 1) { sum_ += glm::dvec3(grade, 1) * (weight / secant_of(grade)); }
    glm::dvec2 value() const { return glm::dvec2(sum_) / sum_.z; }

private:
    glm::dvec3 sum_{};
};

/// Cosines of the sharpest folds that are smoothed over: 50 degrees in twisted ground, and 30 between planes.
constexpr double ground_fold = 0.643;
constexpr double plane_fold = 0.866;

glm::dvec2 grade_inside(const Polygon& polygon, const Surface& surface, FinePoint corner) {
    if (!surface.is_twisted()) return grade_at(surface, corner);
    // The corner lies between two facets, so sample both sides of the spoke from the centre.
    const FinePoint spoke = scaled(fine_centre_of(polygon.corners) - corner, 1, 16);
    const FinePoint aside = scaled(FinePoint{-spoke.y, spoke.x}, 1, 8);
    MeanGrade mean;
    mean.add(grade_at(surface, corner + spoke + aside));
    mean.add(grade_at(surface, corner + spoke - aside));
    return mean.value();
}

/// The grade at a corner of a plane or twisted surface, averaged with the surfaces that continue from it, so that a
/// hillside is shaded as round however many polygons it has.
glm::dvec2 smooth_grade(const MeshContext& context, FloorOrCeiling Polygon::*which, Index corner) {
    const FinePoint position = to_fine(context.polygon.corners[corner]);
    const FloorOrCeiling& own = context.polygon.*which;
    const glm::dvec2 own_grade = grade_inside(context.polygon, own.surface, position);
    MeanGrade mean;
    mean.add(own_grade);
    for (const Index index : context.junctions[context.polygon.edges[corner].point].polygons) {
        const Polygon& polygon = context.level.polygons[index];
        const FloorOrCeiling& other = polygon.*which;
        if (index == context.index ||
            std::abs(other.surface.height_at(position) - own.surface.height_at(position)) > fine_per_world / 64)
            continue;
        // A built ramp keeps a sharp edge against its landing, and against a different texture.
        const bool is_ground = own.surface.is_twisted() || other.surface.is_twisted();
        if (!is_ground && (other.surface.is_level() || other.texturing.texture != own.texturing.texture)) continue;
        const glm::dvec2 grade = grade_inside(polygon, other.surface, position);
        const double cosine =
            (1 + grade.x * own_grade.x + grade.y * own_grade.y) / (secant_of(grade) * secant_of(own_grade));
        if (cosine > (is_ground ? ground_fold : plane_fold)) mean.add(grade);
    }
    return mean.value();
}

/// Moving surfaces and sliding textures keep the top-down projection: switching would make the texture jump or
/// turn.
bool may_texture_from_side(const Polygon& polygon, const FloorOrCeiling& part) {
    using enum TransferMode;
    const TransferMode mode = part.texturing.mode;
    return !part.surface.is_level() && !part.surface.is_curved() && !part.is_animated &&
           polygon.type != PolygonType::platform &&
           (mode == normal || mode == double_size || mode == quadruple_size);
}

/// The map axis along which a steep face's texture runs, as on a wall; empty if the face is not steep.
std::optional<glm::dvec2> side_projection(glm::dvec2 grade, bool faces_up) {
    if (std::max(std::abs(grade.x), std::abs(grade.y)) <= steep_grade) return std::nullopt;
    if (std::abs(grade.x) > std::abs(grade.y)) return glm::dvec2{0, (grade.x > 0) == faces_up ? 1.0 : -1.0};
    return glm::dvec2{(grade.y > 0) == faces_up ? -1.0 : 1.0, 0};
}

/// Triangulates the inside of a boundary. On a curve it bisects each inner edge until the edge follows the surface.
/// Both triangles on an edge decide alike, so no crack opens.
class Triangulator {
public:
    Triangulator(const MeshContext& context, const Surface& surface, bool faces_up, bool may_use_sides,
                 MeshWriter& out)
        : corners_(context.polygon.corners),
          detail_(context.detail),
          surface_(surface),
          faces_up_(faces_up),
          may_use_sides_(may_use_sides),
          out_(out),
          shortest_edge_(length_of(to_fine(bounds_of(corners_).high - bounds_of(corners_).low)) >>
                         max_subdivisions(surface)) {}

    void triangulate(const Boundary& boundary) {
        const Index count = count_of(boundary);
        std::pmr::vector<Node> nodes(boundary.get_allocator());
        nodes.reserve(boundary.size());
        for (const SurfacePoint& point : boundary) nodes.push_back(add_node(fine_xy(point.position), point));
        if (!surface_.is_twisted() && !surface_.is_curved()) {
            for (Index i = 2; i < count; ++i) add_face({nodes[0], nodes[i - 1], nodes[i]});
            return;
        }
        const FinePoint centre = fine_centre_of(corners_);
        SurfacePoint middle = point_on(surface_, centre);
        if (!surface_.is_curved()) {
            MeanGrade mean;
            for (const SurfacePoint& point : boundary) mean.add(point.grade);
            middle.grade = mean.value();
        }
        const Node hub = add_node(centre, middle);
        const std::int64_t first_spoke = split_priority(hub, nodes[0]);
        std::int64_t last_spoke = first_spoke;
        for (Index i = 0; i < count; ++i) {
            const Node& to = nodes[(i + 1) % count];
            const std::int64_t spoke = i + 1 < count ? split_priority(hub, to) : first_spoke;
            refine({nodes[i], to, hub}, {0, spoke, std::exchange(last_spoke, spoke)});
        }
    }

private:
    struct Node {
        FinePoint position;
        SurfacePoint point;
        std::uint32_t vertex;
    };
    using Triangle = std::array<Node, 3>;

    std::uint32_t add_vertex(const SurfacePoint& point, const std::optional<glm::dvec2>& across) {
        const double x = point.position.x + units_to_world(out_.texturing().offset.x);
        const double y = point.position.y + units_to_world(out_.texturing().offset.y);
        const double scale = (faces_up_ ? 1 : -1) / secant_of(point.grade);
        // Marathon's floor textures are transposed: down the picture is along x.
        return out_.add_vertex(
            point.position, across ? glm::vec2(x * across->x + y * across->y, -point.position.z) : glm::vec2(y, x),
            glm::dvec3(-point.grade, 1) * scale);
    }

    Node add_node(FinePoint position, const SurfacePoint& point) {
        return {position, point, add_vertex(point, std::nullopt)};
    }

    /// 0 if the edge needs no split; otherwise its squared length, so that the longest is split first.
    std::int64_t split_priority(const Node& a, const Node& b) const {
        const std::int64_t squared = dot(a.position - b.position, a.position - b.position);
        return squared > shortest_edge_ * shortest_edge_ && !detail_.is_straight(surface_, a.position, b.position)
                   ? squared
                   : 0;
    }

    /// Splits a triangle until no edge needs it. `priorities[i]` is for the edge from corner i to the next.
    void refine(const Triangle& triangle, const std::array<std::int64_t, 3>& priorities) {
        const auto worst = std::ranges::max_element(priorities) - priorities.begin();
        if (priorities[worst] == 0) return add_face(triangle);
        const Node& a = triangle[worst];
        const Node& b = triangle[(worst + 1) % 3];
        const Node& c = triangle[(worst + 2) % 3];
        const FinePoint position = midpoint_of(a.position, b.position);
        const Node middle = add_node(position, point_on(surface_, position));
        // Only these two halves share the new edge, so in a sliver it may stay whole, which ends the recursion.
        const bool is_sliver = std::abs(cross(b.position - a.position, c.position - a.position)) <
                               shortest_edge_ * shortest_edge_ / 4 + fine_per_world;
        const std::int64_t across = is_sliver ? 0 : split_priority(middle, c);
        refine({a, middle, c}, {split_priority(a, middle), across, priorities[(worst + 2) % 3]});
        refine({middle, b, c}, {split_priority(middle, b), priorities[(worst + 1) % 3], across});
    }

    void add_face(Triangle t) {
        if (may_use_sides_) {
            const FinePoint inside = midpoint_of(midpoint_of(t[0].position, t[1].position), t[2].position);
            if (const std::optional<glm::dvec2> across = side_projection(grade_at(surface_, inside), faces_up_)) {
                for (Node& node : t) node.vertex = add_vertex(node.point, across);
            }
        }
        out_.add_triangle(t[0].vertex, t[faces_up_ ? 1 : 2].vertex, t[faces_up_ ? 2 : 1].vertex);
    }

    Outline corners_;
    CurveDetail detail_;
    const Surface& surface_;
    bool faces_up_;
    bool may_use_sides_;
    MeshWriter& out_;
    std::int64_t shortest_edge_;
};

/// Whether two planes meet along the whole line with no wall touching them, and so can skip the samples that a
/// curve above or below needs. Both polygons get the same answer.
bool needs_only_corners(const MeshContext& context, Index edge, FloorOrCeiling Polygon::*which) {
    const LineProfile& samples = context.edge_profiles[edge];
    const Line& line = context.line_of(edge);
    const auto is_plane = [&](Index polygon) {
        return (context.level.polygons[polygon].*which).surface.is_plane();
    };
    const auto is_untouched = [which](const LineSample& s) {
        const std::array<Fine, 2>& own = which == &Polygon::floor ? s.floors : s.ceilings;
        return own[0] == own[1] && std::max(s.floors[0], s.floors[1]) < std::min(s.ceilings[0], s.ceilings[1]);
    };
    return samples.size() > 2 && is_untextured_portal(context.level, line) && is_plane(line.polygons[0]) &&
           is_plane(line.polygons[1]) && std::ranges::all_of(samples, is_untouched);
}

/// Appends the points of a media surface's edge from `from` up to, but excluding, `to`.
void add_boundary(const Surface& surface, const CurveDetail& detail, FinePoint from, FinePoint to, int depth,
                  Boundary& boundary) {
    if (depth == max_subdivisions(surface) || detail.is_straight(surface, from, to)) {
        boundary.push_back(point_on(surface, from));
        return;
    }
    add_boundary(surface, detail, from, midpoint_of(from, to), depth + 1, boundary);
    add_boundary(surface, detail, midpoint_of(from, to), to, depth + 1, boundary);
}

}  // namespace

void add_floor_or_ceiling(const MeshContext& context, FloorOrCeiling Polygon::*which, MeshWriter& out) {
    const bool is_floor = which == &Polygon::floor;
    const Surface& surface = (context.polygon.*which).surface;
    const bool is_smoothed = !surface.is_level() && !surface.is_curved();
    const Index edges = count_of(context.edge_profiles);
    std::pmr::vector<glm::dvec2> grades(context.scratch());
    for (Index i = 0; is_smoothed && i < edges; ++i) grades.push_back(smooth_grade(context, which, i));
    Boundary boundary(context.scratch());
    boundary.reserve(32);
    for (Index edge = 0; edge < edges; ++edge) {
        const std::span samples(context.edge_profiles[edge]);
        for (const LineSample& sample :
             samples.first(needs_only_corners(context, edge, which) ? 1 : samples.size() - 1)) {
            const Fine height = (is_floor ? sample.floors : sample.ceilings)[context.face_of(edge)];
            SurfacePoint& point = boundary.emplace_back(SurfacePoint{{sample.x, sample.y, fine_to_world(height)}});
            if (surface.is_curved()) point.grade = grade_at(surface, world_to_fine({sample.x, sample.y}));
            if (!is_smoothed) continue;
            MeanGrade mean;
            mean.add(grades[edge], 1 - context.fraction_along(edge, sample));
            mean.add(grades[(edge + 1) % edges], context.fraction_along(edge, sample));
            point.grade = mean.value();
        }
    }
    out.set_texture(floor_or_ceiling_texture(context.level, context.polygon, which, context.fallback_texture), 0,
                    false);
    const bool may_use_sides = may_texture_from_side(context.polygon, context.polygon.*which);
    Triangulator(context, surface, is_floor, may_use_sides, out).triangulate(boundary);
}

void add_media(const MeshContext& context, MeshWriter& out) {
    const Media& media = context.level.medias[context.polygon.media];
    const MediaType& type = context.settings.medias[static_cast<int>(media.kind)];
    const Surface& surface = context.polygon.media_surface;
    Boundary boundary(context.scratch());
    for (Index i = 0; i < count_of(context.polygon.corners); ++i) {
        const Segment edge = edge_of(context.polygon.corners, i);
        add_boundary(surface, context.detail, to_fine(edge.from), to_fine(edge.to), 0, boundary);
    }
    out.set_texture({type.texture, {}, static_cast<TransferMode>(type.transfer_mode), context.polygon.media_light},
                    media.minimum_light, false, context.polygon.media);

    Triangulator(context, surface, true, false, out).triangulate(boundary);
}

}  // namespace talus

// Floors, ceilings and liquids.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "Map/SideTextures.h"
#include "Render/Level/MeshWriter.h"
#include "Render/Level/SmoothNormals.h"
#include "Render/Sprites/Billboard.h"

namespace talus {
namespace {

/// A face that is steeper than this along x or y takes its texture from that side. At 1 the two would stretch
/// alike.
constexpr double steep_grade = 1.15;

/// Points round a polygon.
constexpr int usual_rim = 32;

/// A point of a floor, a ceiling or a liquid.
struct CapPoint {
    float x;
    float y;
    float z;
    WorldPoint grade;
};

using Rim = std::pmr::vector<CapPoint>;

CapPoint point_on(const Surface& surface, double x, double y) {
    const FinePoint place = world_to_fine({x, y});
    return {static_cast<float>(x), static_cast<float>(y), to_float(surface.height_at(place)),
            slope_of(surface, place)};
}

/// A texture that changed sides as its surface moved would jump, and one that slides would change its heading.
bool may_texture_from_side(const Polygon& polygon, const FloorOrCeiling& cap) {
    using enum TransferMode;
    const TransferMode mode = cap.texturing.mode;
    return !cap.surface.is_level() && !cap.surface.is_curved() && !cap.is_animated &&
           polygon.type != PolygonType::platform &&
           (mode == normal || mode == double_size || mode == quadruple_size);
}

/// The direction along x or y in which a steep face's texture runs across, as a wall's would; or none.
std::optional<WorldPoint> way_across(WorldPoint grade, bool faces_up) {
    if (std::max(std::abs(grade.x), std::abs(grade.y)) <= steep_grade) return std::nullopt;
    if (std::abs(grade.x) > std::abs(grade.y)) return WorldPoint{0, (grade.x > 0) == faces_up ? 1.0 : -1.0};
    return WorldPoint{(grade.y > 0) == faces_up ? -1.0 : 1.0, 0};
}

/// Fills a rim with triangles. For a curve, it halves each edge inside the rim until that follows the surface.
/// Both triangles on an edge come to the same answer, so they stay joined.
class Filler {
public:
    Filler(const MeshSubject& subject, const Surface& surface, bool faces_up, bool may_use_sides, MeshWriter& out)
        : corners_(subject.polygon.corners),
          detail_(subject.source.detail),
          surface_(surface),
          faces_up_(faces_up),
          may_use_sides_(may_use_sides),
          out_(out),
          shortest_edge_(length_of(to_fine(bounds_of(corners_).high - bounds_of(corners_).low)) >>
                         most_halvings(surface)) {}

    void fill(const Rim& rim) {
        const Index count = count_of(rim);
        std::pmr::vector<Node> nodes(rim.get_allocator());
        nodes.reserve(rim.size());
        for (const CapPoint& point : rim) nodes.push_back(add_node(world_to_fine({point.x, point.y}), point));
        if (!surface_.is_twisted() && !surface_.is_curved()) {
            for (Index i = 2; i < count; ++i) add_face({nodes[0], nodes[i - 1], nodes[i]});
            return;
        }
        const FinePoint centre = fine_centre_of(corners_);
        CapPoint middle = point_on(surface_, to_world(centre).x, to_world(centre).y);
        if (!surface_.is_curved()) {
            MeanGrade mean;
            for (const CapPoint& point : rim) mean.add(point.grade);
            middle.grade = mean.value();
        }
        const Node hub = add_node(centre, middle);
        const std::int64_t first_spoke = need_of(hub, nodes[0]);
        std::int64_t last_spoke = first_spoke;
        for (Index i = 0; i < count; ++i) {
            const Node& to = nodes[(i + 1) % count];
            const std::int64_t spoke = i + 1 < count ? need_of(hub, to) : first_spoke;
            refine({nodes[i], to, hub}, {0, spoke, std::exchange(last_spoke, spoke)});
        }
    }

private:
    struct Node {
        FinePoint place;
        CapPoint point;
        std::uint32_t vertex;
    };
    using Triangle = std::array<Node, 3>;

    std::uint32_t add_vertex(const CapPoint& point, const std::optional<WorldPoint>& across) {
        const double x = point.x + units_to_world(out_.texturing().offset.x);
        const double y = point.y + units_to_world(out_.texturing().offset.y);
        const double scale =
            (faces_up_ ? 1 : -1) / std::sqrt(1 + point.grade.x * point.grade.x + point.grade.y * point.grade.y);
        // Marathon's floor textures are transposed: down the picture is along x.
        out_.add_vertex({point.x, point.y, point.z},
                        across ? std::array<double, 2>{x * across->x + y * across->y, -point.z} : std::array{y, x},
                        {static_cast<float>(-point.grade.x * scale), static_cast<float>(-point.grade.y * scale),
                         static_cast<float>(scale)});
        return out_.next_vertex() - 1;
    }

    Node add_node(FinePoint place, const CapPoint& point) {
        return {place, point, add_vertex(point, std::nullopt)};
    }

    /// 0 if the edge may stay whole; otherwise its length squared, so that the longest is halved first.
    std::int64_t need_of(const Node& a, const Node& b) const {
        const std::int64_t squared = dot(a.place - b.place, a.place - b.place);
        return squared > shortest_edge_ * shortest_edge_ && !detail_.is_straight(surface_, a.place, b.place)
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
        const FinePoint place = midpoint_of(a.place, b.place);
        const Node middle = add_node(place, point_on(surface_, to_world(place).x, to_world(place).y));
        // The new edge is these two halves' own, so in a sliver they may leave it whole; that ends the halving.
        const bool is_sliver = std::abs(cross(b.place - a.place, c.place - a.place)) <
                               shortest_edge_ * shortest_edge_ / 4 + fine_per_world;
        const std::int64_t across = is_sliver ? 0 : need_of(middle, c);
        refine({a, middle, c}, {need_of(a, middle), across, needs[(worst + 2) % 3]});
        refine({middle, b, c}, {need_of(middle, b), needs[(worst + 1) % 3], across});
    }

    void add_face(Triangle t) {
        if (may_use_sides_) {
            const FinePoint inside = midpoint_of(midpoint_of(t[0].place, t[1].place), t[2].place);
            if (const std::optional<WorldPoint> across = way_across(slope_of(surface_, inside), faces_up_)) {
                for (Node& node : t) node.vertex = add_vertex(node.point, across);
            }
        }
        out_.add_triangle(t[0].vertex, t[faces_up_ ? 1 : 2].vertex, t[faces_up_ ? 2 : 1].vertex);
    }

    Outline corners_;
    Detail detail_;
    const Surface& surface_;
    bool faces_up_;
    bool may_use_sides_;
    MeshWriter& out_;
    std::int64_t shortest_edge_;
};

/// Whether two planes meet along the whole line, and no wall touches them. They then have no use for the stations
/// of a curve that is above or below them. The answer is the same from both sides.
bool needs_only_corners(const MeshSubject& subject, Index edge, FloorOrCeiling Polygon::*cap) {
    const Profile& stations = subject.profiles[edge];
    const Line& line = subject.line_of(edge);
    const auto is_plane = [&](Index polygon) {
        return (subject.source.level.polygons[polygon].*cap).surface.is_plane();
    };
    const auto is_untouched = [cap](const Station& s) {
        const std::array<Fine, 2>& own = cap == &Polygon::floor ? s.floors : s.ceilings;
        return own[0] == own[1] && std::max(s.floors[0], s.floors[1]) < std::min(s.ceilings[0], s.ceilings[1]);
    };
    return stations.size() > 2 && is_untextured_portal(subject.source.level, line) && is_plane(line.polygons[0]) &&
           is_plane(line.polygons[1]) && std::all_of(stations.begin(), stations.end(), is_untouched);
}

/// Adds the points of a liquid's edge from `from`, short of `to`.
void add_rim(const Surface& surface, const Detail& detail, FinePoint from, FinePoint to, int halvings, Rim& rim) {
    if (halvings == most_halvings(surface) || detail.is_straight(surface, from, to)) {
        rim.push_back(point_on(surface, to_world(from).x, to_world(from).y));
        return;
    }
    add_rim(surface, detail, from, midpoint_of(from, to), halvings + 1, rim);
    add_rim(surface, detail, midpoint_of(from, to), to, halvings + 1, rim);
}

}  // namespace

void add_cap(const MeshSubject& subject, FloorOrCeiling Polygon::*cap, MeshWriter& out) {
    const bool is_floor = cap == &Polygon::floor;
    const Surface& surface = (subject.polygon.*cap).surface;
    const bool is_smoothed = !surface.is_level() && !surface.is_curved();
    const Index edges = count_of(subject.profiles);
    std::pmr::vector<WorldPoint> grades(subject.scratch());
    for (Index i = 0; is_smoothed && i < edges; ++i) grades.push_back(smooth_grade(subject, cap, i));
    Rim rim(subject.scratch());
    rim.reserve(usual_rim);
    for (Index edge = 0; edge < edges; ++edge) {
        const std::span stations(subject.profiles[edge]);
        for (const Station& station :
             stations.first(needs_only_corners(subject, edge, cap) ? 1 : stations.size() - 1)) {
            const Fine height = (is_floor ? station.floors : station.ceilings)[subject.face_of(edge)];
            CapPoint& point = rim.emplace_back(CapPoint{station.x, station.y, to_float(height)});
            if (surface.is_curved()) point.grade = slope_of(surface, world_to_fine({station.x, station.y}));
            if (!is_smoothed) continue;
            MeanGrade mean;
            mean.add(grades[edge], 1 - subject.fraction_along(edge, station));
            mean.add(grades[(edge + 1) % edges], subject.fraction_along(edge, station));
            point.grade = mean.value();
        }
    }
    out.use(floor_or_ceiling_texture(subject.source.level, subject.polygon, cap, subject.last_resort), 0, false);
    const bool may_use_sides = may_texture_from_side(subject.polygon, subject.polygon.*cap);
    Filler(subject, surface, is_floor, may_use_sides, out).fill(rim);
}

void add_liquid(const MeshSubject& subject, MeshWriter& out) {
    const Media& media = subject.source.level.medias[subject.polygon.media];
    const MediaType& type = subject.source.settings.medias[static_cast<int>(media.kind)];
    const Surface& surface = subject.polygon.media_surface;
    Rim rim(subject.scratch());
    for (Index i = 0; i < count_of(subject.polygon.corners); ++i) {
        const Segment edge = edge_of(subject.polygon.corners, i);
        add_rim(surface, subject.source.detail, to_fine(edge.from), to_fine(edge.to), 0, rim);
    }
    out.use({type.texture, {}, static_cast<TransferMode>(type.transfer_mode), subject.polygon.media_light},
            media.minimum_light, false, subject.polygon.media);

    Filler(subject, surface, true, false, out).fill(rim);
}

}  // namespace talus

#include "Editor/Viewport/SurfaceMarkers.h"

#include <algorithm>
#include <cmath>

namespace talus::editor {
namespace {

/// A marker's distance from the camera is scaled by this, to keep it in front of its surface.
constexpr double depth_bias = 0.992;
/// A curved surface's mesh is within 1/128 WU of the true surface, so its markers stand off by more.
constexpr double curve_clearance = 1.0 / 64;

glm::dvec3 point_on(const World& world, SurfaceId surface, WorldPoint place) {
    const Fine height =
        world.level.polygons[surface.polygon].surface_of(surface.kind).height_at(world_to_fine(place));
    return {place.x, place.y, base_height_of(world, surface) + fine_to_world(height)};
}

}  // namespace

double base_height_of(const World& world, SurfaceId surface) {
    const Index media = world.level.polygons[surface.polygon].media;
    return surface.kind == SurfaceKind::media && media != none ? fine_to_world(world.medias[media].level) : 0;
}

bool clip_segment(glm::dvec3& from, glm::dvec3& to, double start, double end) {
    if (start < 0 && end < 0) return false;
    if (start < 0 || end < 0) (start < 0 ? from : to) = from + (to - from) * (start / (start - end));
    return true;
}

std::vector<glm::dvec3> points_along(const World& world, SurfaceId surface, Index edge) {
    const Polygon& polygon = world.level.polygons[surface.polygon];
    const Segment segment = edge_of(polygon.corners, edge);
    const bool is_straight =
        polygon.surface_of(surface.kind).is_straight_between(to_fine(segment.from), to_fine(segment.to));
    const int steps = is_straight ? 1 : std::clamp(length_of(segment.direction()) / 128, 12, 96);
    std::vector<glm::dvec3> points;
    for (int i = 0; i <= steps; ++i)
        points.push_back(point_on(world, surface, to_world(segment.point_at(i, steps))));
    return points;
}

std::vector<SurfaceMarkers::Sector> SurfaceMarkers::sectors_of(Index polygon) const {
    const ScalarField anywhere = [](WorldPoint) { return 1.0; };
    if (!visibility_.needs_clipping(polygon)) return {{anywhere, anywhere}};
    const ViewAxes axes(camera_.yaw, 0);
    const auto side_of = [&](double direction, double sign) -> ScalarField {
        const double ahead = 1 - std::abs(direction);
        const glm::dvec3 way = axes.forward * ahead + axes.right * std::copysign(1 - std::abs(ahead), direction);
        return [way, sign, eye = camera_.position()](WorldPoint p) {
            return sign * (way.x * (p.y - eye.y) - way.y * (p.x - eye.x));
        };
    };
    std::vector<Sector> sectors;
    for (const ClipWindow& window : visibility_.clip_windows_of(polygon)) {
        // Split into quarter turns at most, so that each sector is convex.
        const int parts = static_cast<int>(std::ceil(window.right - window.left));
        const auto direction = [&](int part) {
            return std::lerp(window.left, window.right, static_cast<double>(part) / parts);
        };
        for (int i = 0; i < parts; ++i)
            sectors.push_back({side_of(direction(i), 1), side_of(direction(i + 1), -1)});
    }
    return sectors;
}

MarkerVertex SurfaceMarkers::vertex_at(SurfaceId surface, glm::dvec3 point, Pixel colour) const {
    if (world_.level.polygons[surface.polygon].surface_of(surface.kind).is_curved()) {
        const bool is_seen_from_below =
            surface.kind == SurfaceKind::ceiling || (surface.kind == SurfaceKind::media && camera_.z < point.z);
        point.z += is_seen_from_below ? -curve_clearance : curve_clearance;
    }
    return {glm::vec3((point - camera_.position()) * depth_bias), 0, colour};
}

void SurfaceMarkers::tint(SurfaceId surface, Pixel colour) {
    const Winding whole = winding_of(world_.level.polygons[surface.polygon].corners);
    tint(surface, {&whole, 1}, colour);
}

void SurfaceMarkers::tint(SurfaceId surface, std::span<const Winding> parts, Pixel colour, int stripes) {
    if (parts.empty()) return;
    const Polygon& polygon = world_.level.polygons[surface.polygon];
    // A single part may be the whole of a surface that is not planar, and then needs cutting into facets.
    const bool is_whole =
        parts.size() == 1 && area_of(parts.front()) >= 0.999 * area_of(winding_of(polygon.corners));
    const std::vector<Winding> facets =
        is_whole ? planar_windings(polygon.corners, {&polygon.surface_of(surface.kind)}) : std::vector<Winding>{};
    for (const Sector& sector : sectors_of(surface.polygon)) {
        for (const Winding& part : is_whole ? std::span(facets) : parts) {
            const Winding seen = clip_winding(clip_winding(part, sector[0]), sector[1]);
            for (Index i = 2; i < count_of(seen); ++i) {
                for (const Index corner : {0, i - 1, i}) {
                    triangles.push_back(vertex_at(surface, point_on(world_, surface, seen[corner]), colour));
                    triangles.back().stripes = static_cast<float>(stripes);
                }
            }
        }
    }
}

void SurfaceMarkers::outline(SurfaceId surface, Pixel colour) {
    const std::vector<Sector> sectors = sectors_of(surface.polygon);
    const auto add = [&](glm::dvec3 from, glm::dvec3 to, const Sector& sector) {
        for (const ScalarField& side : sector) {
            if (!clip_segment(from, to, side({from.x, from.y}), side({to.x, to.y}))) return;
        }
        lines.insert(lines.end(), {vertex_at(surface, from, colour), vertex_at(surface, to, colour)});
    };
    for (Index edge = 0; edge < count_of(world_.level.polygons[surface.polygon].edges); ++edge) {
        const std::vector<glm::dvec3> points = points_along(world_, surface, edge);
        for (const Sector& sector : sectors) {
            for (Index i = 1; i < count_of(points); ++i) add(points[i - 1], points[i], sector);
        }
    }
}

}  // namespace talus::editor

#include "Editor/Viewport/SurfaceMarkers.h"

#include <algorithm>
#include <cmath>

namespace talus::editor {
namespace {

/// A mark is drawn this much nearer than its surface, along the line of sight, so that it is not lost in it.
constexpr double nearness = 0.992;
/// A curve's triangles are within 1/128 WU of it, so its marks stand off by more.
constexpr double curve_clearance = 1.0 / 64;

}  // namespace

WorldVertex point_on(const World& world, SurfaceId face, WorldPoint place) {
    const Polygon& polygon = world.level.polygons[face.polygon];
    const Fine datum =
        face.kind == SurfaceKind::media && polygon.media != none ? world.medias[polygon.media].level : 0;
    return {place.x, place.y, fine_to_world(datum + polygon.surface_of(face.kind).height_at(world_to_fine(place)))};
}

std::vector<WorldVertex> points_along(const World& world, SurfaceId face, Index edge) {
    const Polygon& polygon = world.level.polygons[face.polygon];
    const Segment segment = edge_of(polygon.corners, edge);
    const bool is_straight =
        polygon.surface_of(face.kind).is_straight_between(to_fine(segment.from), to_fine(segment.to));
    const int steps = is_straight ? 1 : std::clamp(length_of(segment.direction()) / 128, 12, 96);
    std::vector<WorldVertex> points;
    for (int i = 0; i <= steps; ++i) points.push_back(point_on(world, face, to_world(segment.point_at(i, steps))));
    return points;
}

std::vector<SurfaceMarkers::Sector> SurfaceMarkers::sectors_of(Index polygon) const {
    const ScalarField anywhere = [](WorldPoint) { return 1.0; };
    if (!sight_.needs_clipping(polygon)) return {{anywhere, anywhere}};
    const Axes axes(camera_.yaw, 0);
    const auto side_of = [&](double direction, double sign) -> ScalarField {
        const double ahead = 1 - std::abs(direction);
        const WorldVertex way = axes.forward * ahead + axes.right * std::copysign(1 - std::abs(ahead), direction);
        return [way, sign, eye = camera_.eye()](WorldPoint p) {
            return sign * (way.x * (p.y - eye.y) - way.y * (p.x - eye.x));
        };
    };
    std::vector<Sector> sectors;
    for (const ClipWindow& wedge : sight_.clip_windows_of(polygon)) {
        // In quarter turns at most, so that each is convex.
        const int parts = static_cast<int>(std::ceil(wedge.right - wedge.left));
        const auto direction = [&](int part) {
            return std::lerp(wedge.left, wedge.right, static_cast<double>(part) / parts);
        };
        for (int i = 0; i < parts; ++i)
            sectors.push_back({side_of(direction(i), 1), side_of(direction(i + 1), -1)});
    }
    return sectors;
}

gl::PlainVertex SurfaceMarkers::vertex_at(SurfaceId face, WorldVertex point, Pixel colour) const {
    if (world_.level.polygons[face.polygon].surface_of(face.kind).is_curved()) {
        const bool is_seen_from_below =
            face.kind == SurfaceKind::ceiling || (face.kind == SurfaceKind::media && camera_.z < point.z);
        point.z += is_seen_from_below ? -curve_clearance : curve_clearance;
    }
    const WorldVertex offset = (point - camera_.eye()) * nearness;
    return {{static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)}, {}, colour};
}

void SurfaceMarkers::tint(SurfaceId face, Pixel colour) {
    const Winding whole = winding_of(world_.level.polygons[face.polygon].corners);
    tint(face, {&whole, 1}, colour);
}

void SurfaceMarkers::tint(SurfaceId face, std::span<const Winding> parts, Pixel colour, int stripes) {
    if (parts.empty()) return;
    const Polygon& polygon = world_.level.polygons[face.polygon];
    // A lone part may be the whole of a surface that is no plane.
    const bool is_whole =
        parts.size() == 1 && area_of(parts.front()) >= 0.999 * area_of(winding_of(polygon.corners));
    const std::vector<Winding> facets =
        is_whole ? planar_windings(polygon.corners, {&polygon.surface_of(face.kind)}) : std::vector<Winding>{};
    for (const Sector& sector : sectors_of(face.polygon)) {
        for (const Winding& part : is_whole ? std::span(facets) : parts) {
            const Winding seen = clip_winding(clip_winding(part, sector[0]), sector[1]);
            for (Index i = 2; i < count_of(seen); ++i) {
                for (const Index corner : {0, i - 1, i}) {
                    triangles.push_back(vertex_at(face, point_on(world_, face, seen[corner]), colour));
                    triangles.back().texture[0] = static_cast<float>(stripes);
                }
            }
        }
    }
}

void SurfaceMarkers::outline(SurfaceId face, Pixel colour) {
    const std::vector<Sector> sectors = sectors_of(face.polygon);
    const auto add = [&](WorldVertex from, WorldVertex to, const Sector& sector) {
        for (const ScalarField& side : sector) {
            const double start = side({from.x, from.y});
            const double end = side({to.x, to.y});
            if (start < 0 && end < 0) return;
            if (start < 0 || end < 0) (start < 0 ? from : to) = from + (to - from) * (start / (start - end));
        }
        lines.insert(lines.end(), {vertex_at(face, from, colour), vertex_at(face, to, colour)});
    };
    for (Index edge = 0; edge < count_of(world_.level.polygons[face.polygon].edges); ++edge) {
        const std::vector<WorldVertex> points = points_along(world_, face, edge);
        for (const Sector& sector : sectors) {
            for (Index i = 1; i < count_of(points); ++i) add(points[i - 1], points[i], sector);
        }
    }
}

}  // namespace talus::editor

#include "Render/Scene/ChaseCamera.h"

#include <algorithm>
#include <cmath>

#include "GameWorld/Collision/LineWalk.h"
#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

// Time constants of the boom's exponential approach to its target length.
constexpr double shortening_ticks = 3;
constexpr double lengthening_ticks = 12;
/// Sideways offset, in WU, of the probes that look for approaching obstacles.
constexpr double probe_offset = 0.35;
constexpr int steps_along_boom = 48;
constexpr int bisections = 8;

/// Collision tests along the boom, from the player's eye to the offset `reach`.
class Boom {
public:
    Boom(const Level& level, const Camera& eye, const glm::dvec3& reach)
        : level_(level),
          eye_(eye),
          reach_(reach),
          margin_(std::clamp(clearance_at(eye.polygon, eye.position()) / 2, 0.0, ChaseCamera::margin)) {}

    /// The fraction of the boom that is clear of obstacles.
    double clear_fraction() const {
        int steps = 0;
        while (steps < steps_along_boom && polygon_at((steps + 1.0) / steps_along_boom) != none) ++steps;
        if (steps == steps_along_boom) return 1;
        double clear = static_cast<double>(steps) / steps_along_boom;
        for (int i = 1; i <= bisections; ++i) {
            const double tried = clear + std::ldexp(1.0 / steps_along_boom, -i);
            if (polygon_at(tried) != none) clear = tried;
        }
        return clear;
    }

    /// The polygon at a point on the boom, or `none` if the camera does not fit there.
    Index polygon_at(double fraction) const {
        const glm::dvec3 point = eye_.position() + reach_ * fraction;
        const Index polygon = traverse(level_, eye_.polygon, fine_xy(eye_.position()), fine_xy(point)).polygon;
        return clearance_at(polygon, point) >= margin_ ? polygon : none;
    }

private:
    static double headroom(const Polygon& polygon, FinePoint position, double z) {
        return std::min(z - fine_to_world(polygon.floor.surface.height_at(position)),
                        fine_to_world(polygon.ceiling.surface.height_at(position)) - z);
    }

    /// The distance to the nearest floor, ceiling or wall of a polygon.
    double clearance_at(Index index, const glm::dvec3& point) const {
        const Polygon& polygon = level_.polygons[index];
        const FinePoint position = fine_xy(point);
        double clearance = headroom(polygon, position, point.z);
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            const Segment segment = edge_of(polygon.corners, i);
            const FinePoint nearest = segment.nearest_to(to_units(position));
            const double distance = fine_to_world(length_of(position - nearest));
            if (is_see_through(level_, edge)) {
                clearance = std::min(
                    clearance, std::max(distance, headroom(level_.polygons[edge.neighbour], nearest, point.z)));
            } else {
                clearance = std::min(clearance, segment.side_of(to_units(position)) < 0 ? -distance : distance);
            }
        }
        return clearance;
    }

    const Level& level_;
    const Camera& eye_;
    glm::dvec3 reach_;
    double margin_;
};

}  // namespace

Camera ChaseCamera::follow(const Level& level, const Camera& eye, double ticks) {
    const ViewAxes axes(eye.yaw, eye.pitch);
    const glm::dvec3 reach = axes.up * above + axes.right * rightward - axes.forward * behind;
    const Boom boom(level, eye, reach);
    const double most = boom.clear_fraction();
    // Average the probes, so that a wall alongside pulls the camera in a little instead of pinning it to the head.
    double wanted = 0;
    for (const glm::dvec3& aside : {axes.right, -axes.right, -axes.up, axes.up})
        wanted += std::min(Boom(level, eye, reach + aside * probe_offset).clear_fraction(), most) / 4;

    const double elapsed = std::max(ticks - last_ticks_.value_or(ticks), 0.0);
    const double lag =
        last_ticks_ ? std::exp(-elapsed / (wanted < extension_ ? shortening_ticks : lengthening_ticks)) : 0;
    extension_ = std::min(std::lerp(wanted, extension_, lag), most);
    last_ticks_ = ticks;

    const Index polygon = boom.polygon_at(extension_);
    if (polygon == none) return eye;
    const glm::dvec3 position = eye.position() + reach * extension_;
    return {position.x, position.y, position.z, eye.yaw, eye.pitch, polygon, eye.half_height, eye.stretch};
}

}  // namespace talus

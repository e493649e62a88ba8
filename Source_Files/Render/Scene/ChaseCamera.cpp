#include "Render/Scene/ChaseCamera.h"

#include <algorithm>
#include <cmath>

#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

// The ticks in which the boom goes about two thirds of the way to the length that it wants.
constexpr double shortening_ticks = 3;
constexpr double lengthening_ticks = 12;
/// How far to each side of the camera it looks for what is coming, in WU.
constexpr double foresight = 0.35;
constexpr int steps_along_boom = 48;
constexpr int halvings = 8;

/// Where a point on the boom is, if there is room for the camera there.
class Boom {
public:
    Boom(const Level& level, const Camera& eye, const WorldVertex& reach)
        : level_(level),
          eye_(eye),
          reach_(reach),
          margin_(std::clamp(room_at(eye.polygon, eye.eye()) / 2, 0.0, ChaseCamera::margin)) {}

    /// The share of it that is clear.
    double clear_share() const {
        double clear = 0;
        int step = 1;
        for (; step <= steps_along_boom && polygon_at(static_cast<double>(step) / steps_along_boom) != none; ++step)
            clear = static_cast<double>(step) / steps_along_boom;
        if (step > steps_along_boom) return 1;
        for (int i = 1; i <= halvings; ++i) {
            const double tried = clear + std::ldexp(1.0 / steps_along_boom, -i);
            if (polygon_at(tried) != none) clear = tried;
        }
        return clear;
    }

    /// `none` if there is no room.
    Index polygon_at(double share) const {
        const WorldVertex point = eye_.eye() + reach_ * share;
        const Index polygon =
            traverse(level_, eye_.polygon, world_to_fine({eye_.x, eye_.y}), world_to_fine({point.x, point.y}))
                .polygon;
        return room_at(polygon, point) >= margin_ ? polygon : none;
    }

private:
    static double headroom(const Polygon& polygon, FinePoint place, double z) {
        return std::min(z - fine_to_world(polygon.floor.surface.height_at(place)),
                        fine_to_world(polygon.ceiling.surface.height_at(place)) - z);
    }

    /// The distance to the nearest floor, ceiling or wall of a polygon.
    double room_at(Index index, const WorldVertex& point) const {
        const Polygon& polygon = level_.polygons[index];
        const FinePoint place = world_to_fine({point.x, point.y});
        double room = headroom(polygon, place, point.z);
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            const Segment segment = edge_of(polygon.corners, i);
            const FinePoint nearest = segment.nearest_to(to_units(place));
            const bool is_open = edge.neighbour != none && level_.lines[edge.line].transparent;
            const double distance = fine_to_world(length_of(place - nearest));
            if (is_open) {
                room =
                    std::min(room, std::max(distance, headroom(level_.polygons[edge.neighbour], nearest, point.z)));
            } else {
                room = std::min(room, segment.side_of(to_units(place)) < 0 ? -distance : distance);
            }
        }
        return room;
    }

    const Level& level_;
    const Camera& eye_;
    WorldVertex reach_;
    double margin_;
};

}  // namespace

Camera ChaseCamera::follow(const Level& level, const Camera& eye, double ticks) {
    const Axes axes(eye.yaw, eye.pitch);
    const WorldVertex reach = axes.up * above + axes.right * rightward - axes.forward * behind;
    const Boom boom(level, eye, reach);
    const double most = boom.clear_share();
    // The mean, so that a wall alongside draws the camera in a little, and does not pin it to the player's head.
    double wanted = 0;
    for (const WorldVertex& aside : {axes.right, axes.right * -1, axes.up * -1, axes.up})
        wanted += std::min(Boom(level, eye, reach + aside * foresight).clear_share(), most) / 4;

    const double elapsed = std::max(ticks - last_ticks_.value_or(ticks), 0.0);
    const double lag =
        last_ticks_ ? std::exp(-elapsed / (wanted < extension_ ? shortening_ticks : lengthening_ticks)) : 0;
    extension_ = std::min(std::lerp(wanted, extension_, lag), most);
    last_ticks_ = ticks;

    const Index polygon = boom.polygon_at(extension_);
    if (polygon == none) return eye;
    const WorldVertex place = eye.eye() + reach * extension_;
    return {place.x, place.y, place.z, eye.yaw, eye.pitch, polygon, eye.half_height, eye.stretch};
}

}  // namespace talus

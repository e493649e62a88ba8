#include "Render/Sprites/TrajectoryMarkers.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

// In world units.
constexpr double nearest_dot = 0.75;
constexpr double ring_radius = 0.3;
/// A burst this near to the floor is marked on it.
constexpr double floor_snap = 0.25;
/// From the eye, the true flight is an upright line with its dots on top of each other. So they start this far to
/// the right, where the gun is, and close in on it.
constexpr double hand_offset = 0.22;

// In shares of the view's height.
constexpr double dot_radius = 0.0055;
constexpr double dot_spacing = 0.017;

/// A ring on the floor is tipped until it looks at least this tall for its width.
constexpr double least_roundness = 0.4;

constexpr std::uint8_t body = reserved_colours;
constexpr std::uint8_t rim = reserved_colours + 1;

/// With a dark rim, to show against anything. Sizes are shares of its radius.
Bitmap disc(double hole, double rim_width) {
    constexpr int side = 128;
    Bitmap bitmap{side, side, true};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double radius = std::hypot(2 * x + 1 - side, 2 * y + 1 - side) / side;
            const bool is_rim = radius > 1 - rim_width || (hole > 0 && radius < hole + rim_width);
            bitmap.pixels.push_back(radius > 1 || radius < hole ? 0 : is_rim ? rim : body);
        }
    }
    return bitmap;
}

Card square_about(const Stand& stand, double radius) {
    return {stand.origin + (stand.up - stand.right) * radius, stand.right * (2 * radius), stand.up * (-2 * radius)};
}

Stand stand_for_ring(const Spot& spot, const Level& level, const Camera& camera) {
    const Axes view(camera.yaw, camera.pitch);
    const Surface& floor = level.polygons[spot.polygon].floor.surface;
    const Fine ground = floor.height_at(spot.position);
    if (fine_to_world(spot.z - ground) >= floor_snap)
        return {world_vertex(spot.position, spot.z), view.right, view.up};

    const WorldVertex origin = world_vertex(spot.position, ground);
    const WorldPoint slope = slope_of(floor, spot.position);
    const auto rise = [&](const WorldVertex& way) { return slope.x * way.x + slope.y * way.y; };
    const WorldVertex away = origin - camera.eye();
    const double least_tilt = std::atan2(away.z, std::hypot(away.x, away.y)) + std::asin(least_roundness);
    const double tilt = std::max(std::atan(rise(Axes(camera.yaw, 0).forward)), least_tilt);
    return {origin, view.right + WorldVertex{0, 0, rise(view.right)}, Axes(camera.yaw, tilt).forward};
}

}  // namespace

ArcMarks::ArcMarks() : dot_(disc(0, 0.25)), ring_(disc(0.76, 0.04)) {
    colours_[body] = {255, 196, 92};
    colours_[rim] = {48, 28, 8};
}

std::span<const ArcMark> ArcMarks::lay_out(std::span<const Spot> flight, const Level& level, const Camera& camera) {
    marks_.clear();
    if (flight.empty() || !is_index_of(flight.back().polygon, level.polygons)) return marks_;
    const Axes view(camera.yaw, camera.pitch);
    const double view_height = 2 * camera.half_height;
    WorldVertex last_seen;
    for (Index i = 0; i + 1 < count_of(flight); ++i) {
        const double to_go = 1 - i / (count_of(flight) - 1.0);
        const WorldVertex place =
            world_vertex(flight[i].position, flight[i].z) + view.right * (hand_offset * to_go);
        const double depth = dot(place - camera.eye(), view.forward);
        if (depth < nearest_dot) continue;
        const WorldVertex seen = (place - camera.eye()) * (1 / depth);
        if (length_of(seen - last_seen) < dot_spacing * view_height) continue;
        last_seen = seen;
        marks_.push_back({flight[i],
                          square_about({place, view.right, view.up}, dot_radius * view_height * depth),
                          {nullptr, &dot_, &colours_}});
    }
    marks_.push_back({flight.back(),
                      square_about(stand_for_ring(flight.back(), level, camera), ring_radius),
                      {nullptr, &ring_, &colours_}});
    return marks_;
}

}  // namespace talus

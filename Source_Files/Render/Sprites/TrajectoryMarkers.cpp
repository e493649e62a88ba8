#include "Render/Sprites/TrajectoryMarkers.h"

#include <algorithm>
#include <cmath>

#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

// Distances in WU.
constexpr double nearest_dot = 0.75;
constexpr double ring_radius = 0.3;
/// A detonation this near to the floor is marked on the floor.
constexpr double floor_snap = 0.25;
/// Seen from the eye, the true path is a vertical line of overlapping dots. So the dots start this far right, at
/// the gun, and converge on it.
constexpr double hand_offset = 0.22;

// Sizes as fractions of the view's height.
constexpr double dot_radius = 0.0055;
constexpr double dot_spacing = 0.017;

/// A ring on the floor is tilted until its apparent height is at least this fraction of its width.
constexpr double min_roundness = 0.4;

constexpr std::uint8_t body = reserved_colours;
constexpr std::uint8_t rim = reserved_colours + 1;

/// A disc or ring with a dark rim. `hole` and `rim_width` are fractions of the radius.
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

Billboard square_about(const SpriteBasis& basis, double radius) {
    return {basis.origin + (basis.up - basis.right) * radius, basis.right * (2 * radius), basis.up * (-2 * radius)};
}

SpriteBasis ring_basis(const Spot& spot, const Level& level, const Camera& camera) {
    const ViewAxes view(camera.yaw, camera.pitch);
    const Surface& floor = level.polygons[spot.polygon].floor.surface;
    const Fine ground = floor.height_at(spot.position);
    if (fine_to_world(spot.z - ground) >= floor_snap) return {to_vec3(spot.position, spot.z), view.right, view.up};

    const glm::dvec3 origin = to_vec3(spot.position, ground);
    const glm::dvec2 slope = grade_at(floor, spot.position);
    const auto rise = [&](const glm::dvec3& way) { return dot(slope, glm::dvec2(way)); };
    const glm::dvec3 away = origin - camera.position();
    const double min_tilt = std::atan2(away.z, std::hypot(away.x, away.y)) + std::asin(min_roundness);
    const double tilt = std::max(std::atan(rise(ViewAxes(camera.yaw, 0).forward)), min_tilt);
    return {origin, view.right + glm::dvec3{0, 0, rise(view.right)}, ViewAxes(camera.yaw, tilt).forward};
}

}  // namespace

TrajectoryMarkers::TrajectoryMarkers() : dot_(disc(0, 0.25)), ring_(disc(0.76, 0.04)) {
    colours_[body] = {255, 196, 92};
    colours_[rim] = {48, 28, 8};
}

std::span<const TrajectoryMarker> TrajectoryMarkers::lay_out(std::span<const Spot> path, const Level& level,
                                                             const Camera& camera) {
    markers_.clear();
    if (path.empty() || !is_index_of(path.back().polygon, level.polygons)) return markers_;
    const ViewAxes view(camera.yaw, camera.pitch);
    const double view_height = 2 * camera.half_height;
    glm::dvec3 last_seen{};
    for (Index i = 0; i + 1 < count_of(path); ++i) {
        const double to_go = 1 - i / (count_of(path) - 1.0);
        const glm::dvec3 position = to_vec3(path[i].position, path[i].z) + view.right * (hand_offset * to_go);
        const double depth = dot(position - camera.position(), view.forward);
        if (depth < nearest_dot) continue;
        const glm::dvec3 seen = (position - camera.position()) * (1 / depth);
        if (glm::length(seen - last_seen) < dot_spacing * view_height) continue;
        last_seen = seen;
        markers_.push_back({path[i],
                            square_about({position, view.right, view.up}, dot_radius * view_height * depth),
                            {nullptr, &dot_, &colours_}});
    }
    markers_.push_back({path.back(),
                        square_about(ring_basis(path.back(), level, camera), ring_radius),
                        {nullptr, &ring_, &colours_}});
    return markers_;
}

}  // namespace talus

#include "Editor/Viewport/FlyCamera.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "GameWorld/Collision/LineWalk.h"
#include "Map/PolygonTree.h"

namespace talus::editor {
namespace {

/// The tangent of half the vertical field of view. It is wider than the game's, to take in a room.
constexpr double editor_half_height = 0.6;
constexpr double max_pitch = 89 * radians_per_degree;
/// How far the camera stays from walls, floors and ceilings, in WU.
constexpr double camera_clearance = 0.08;
/// How far above a floor the camera is put, in WU.
constexpr double eye_height = 0.8;
constexpr double wu_per_second = 3;
constexpr double wu_per_wheel_notch = 0.5;
constexpr double shift_speed_factor = 3;
constexpr double degrees_per_second = 100;

/// Pushes a point straight away from an edge's line, until it has the camera's clearance.
WorldPoint kept_off(const Segment& edge, WorldPoint place) {
    const std::optional<WorldPoint> way = unit_vector(edge);
    if (!way) return place;
    const WorldPoint inward{-way->y, way->x};
    const double depth = distance_along(inward, {place.x - to_world(edge.from).x, place.y - to_world(edge.from).y});
    const double push = std::max(camera_clearance - depth, 0.0);
    return {place.x + inward.x * push, place.y + inward.y * push};
}

}  // namespace

void FlyCamera::go_to(const Camera& camera) {
    camera_ = camera;
    camera_.half_height = editor_half_height;
}

void FlyCamera::steer(const Level& level, const Keyboard& keyboard, ScreenPoint turn, double seconds) {
    const ImGuiIO& io = ImGui::GetIO();
    is_looking_ = is_looking_ ? ImGui::IsMouseDown(ImGuiMouseButton_Right)
                              : ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !io.WantCaptureMouse;
    const double held = io.WantCaptureKeyboard || io.KeyCtrl ? 0 : seconds;
    const auto axis_of = [&](SDL_Scancode positive, SDL_Scancode negative) {
        return (keyboard.is_down(positive) ? 1.0 : 0.0) - (keyboard.is_down(negative) ? 1.0 : 0.0);
    };
    if (!is_looking_) turn = {};
    camera_.yaw +=
        (turn.x + axis_of(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT) * degrees_per_second * held) * radians_per_degree;
    camera_.pitch +=
        (axis_of(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN) * degrees_per_second * held - turn.y) * radians_per_degree;
    camera_.pitch = std::clamp(camera_.pitch, -max_pitch, max_pitch);

    const ViewAxes level_axes(camera_.yaw, 0);
    glm::dvec3 move = (level_axes.forward * axis_of(SDL_SCANCODE_W, SDL_SCANCODE_S) +
                       level_axes.right * axis_of(SDL_SCANCODE_D, SDL_SCANCODE_A) +
                       level_axes.up * (axis_of(SDL_SCANCODE_E, SDL_SCANCODE_Q) / 2)) *
                      (wu_per_second * held);
    if (!io.WantCaptureMouse)
        move += ViewAxes(camera_.yaw, camera_.pitch).forward * (wu_per_wheel_notch * io.MouseWheel);
    // A still camera is not clamped, so that a floor which is dragged past it does not carry it off.
    if (glm::length(move) > 0) fly(level, move * (io.KeyShift ? shift_speed_factor : 1), camera_);
}

void FlyCamera::keep_above_floor(const Level& level) {
    const WorldPoint place{camera_.x, camera_.y};
    if (camera_.z < fine_to_world(level.polygons[camera_.polygon].floor.surface.height_at(world_to_fine(place))))
        place_camera_above(level, camera_.polygon, place, eye_height, camera_);
}

void place_camera_above(const Level& level, Index polygon, WorldPoint place, double height, Camera& camera) {
    const Polygon& room = level.polygons[polygon];
    camera.polygon = polygon;
    camera.x = place.x;
    camera.y = place.y;
    camera.z = fine_to_world(room.floor.surface.height_at(world_to_fine(place))) +
               std::min(height, 0.75 * fine_to_world(room.headroom_at(world_to_fine(place))));
}

std::optional<Camera> camera_for_plan_click(const Level& level, WorldPoint place, double reach, Camera camera) {
    const Point wanted = world_to_units(place);
    std::vector<Index> found = PolygonTree(level).near(Box{wanted, wanted}.expanded_by(world_to_units(reach)));
    std::ranges::sort(found);
    // Start after the camera's own polygon, so that repeated clicks cycle through overlapping ones.
    std::rotate(found.begin(), std::ranges::upper_bound(found, camera.polygon), found.end());
    std::optional<Camera> nearest;
    for (const Index index : found) {
        const Polygon& polygon = level.polygons[index];
        const bool is_hit = contains(polygon.corners, wanted);
        const WorldPoint there = is_hit ? place : to_world(fine_centre_of(polygon.corners));
        if (polygon.detached || polygon.headroom_at(world_to_fine(there)) <= 0) continue;
        place_camera_above(level, index, there, eye_height, camera);
        if (is_hit) return camera;
        for (Index edge = 0; edge < count_of(polygon.edges); ++edge) {
            const WorldPoint rim = to_world(edge_of(polygon.corners, edge).nearest_to(wanted));
            const double miss = std::hypot(rim.x - place.x, rim.y - place.y);
            if (miss >= reach) continue;
            reach = miss;
            nearest = camera;
        }
    }
    return nearest;
}

void fly(const Level& level, const glm::dvec3& move, Camera& camera) {
    const FinePoint from = world_to_fine({camera.x, camera.y});
    WorldPoint wanted{camera.x + move.x, camera.y + move.y};
    constexpr int max_walls = 4;
    for (int walls = 0; walls < max_walls; ++walls) {
        const Traversal way = traverse(level, camera.polygon, from, world_to_fine(wanted));
        const Polygon& polygon = level.polygons[way.polygon];
        if (!way.stayed_inside) {
            const Index wall = exit_edge(polygon, {to_units(from), to_units(world_to_fine(wanted))});
            if (wall != none) wanted = kept_off(edge_of(polygon.corners, wall), wanted);
            continue;
        }
        WorldPoint clear = wanted;
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            if (polygon.edges[i].neighbour == none) clear = kept_off(edge_of(polygon.corners, i), clear);
        }
        if (contains(polygon.corners, world_to_units(clear))) wanted = clear;
        camera.x = wanted.x;
        camera.y = wanted.y;
        camera.polygon = way.polygon;
        break;
    }
    const Polygon& polygon = level.polygons[camera.polygon];
    const FinePoint place = world_to_fine({camera.x, camera.y});
    const double floor = fine_to_world(polygon.floor.surface.height_at(place)) + camera_clearance;
    const double ceiling = fine_to_world(polygon.ceiling.surface.height_at(place)) - camera_clearance;
    if (floor < ceiling) camera.z = std::clamp(camera.z + move.z, floor, ceiling);
}

}  // namespace talus::editor

#include "Render/Scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "GameWorld/Collision/Traverse.h"
#include "GameWorld/Mechanisms/Triggers.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

constexpr double turn_in_radians = 2 * std::numbers::pi;
/// Keeps floors and ceilings beyond the near plane, in WU.
constexpr double eye_margin = 1.0 / 24;
/// A camera that moves farther than this in a tick, in WU, has been put somewhere else, and must not glide there.
constexpr double longest_glide = 1;

/// Blends the short way round a circle of length `period`.
double blend_periodic(double from, double to, double period, double fraction) {
    return from + std::remainder(to - from, period) * fraction;
}

/// Keeps the eye inside its polygon, and finds what it is under.
void settle_eye(const World& world, Scene& scene) {
    Camera& camera = scene.camera;
    const Polygon& polygon = world.level.polygons[camera.polygon];
    const FinePoint place = world_to_fine({camera.x, camera.y});
    const double floor = fine_to_world(polygon.floor.surface.height_at(place));
    const double ceiling = fine_to_world(polygon.ceiling.surface.height_at(place));
    camera.z = std::max(std::min(camera.z, ceiling - eye_margin), floor + eye_margin);

    scene.submerged_in.reset();
    if (polygon.liquid == none) return;
    const double surface =
        scene.liquids[polygon.liquid].level + fine_to_world(polygon.liquid_surface.height_at(place));
    const bool is_under = camera.z < surface;
    if (is_under) scene.submerged_in = world.level.liquids[polygon.liquid].kind;
    // The near plane must not cut the surface either.
    if (std::abs(camera.z - surface) < eye_margin / 4)
        camera.z = surface + (is_under ? -eye_margin : eye_margin) / 4;
}

Pose pose_of(const Level& level, Index index) {
    const Polygon& polygon = level.polygons[index];
    Pose pose{index, polygon.floor, polygon.ceiling, polygon.liquid_surface};
    if (const Index flooder = flooder_of(level, index); flooder != none) {
        // Level, so that a sloped neighbour is not carried on across it.
        const Cap& flood = level.polygons[flooder].floor;
        pose.floor.surface =
            Surface(to_units(flood.surface.height_at(fine_centre_of(level.polygons[flooder].corners))));
        pose.floor.paint = flood.paint;
    }
    return pose;
}

/// White at the middle of a teleporter's trip, and red for a quarter of a second after a hurt, or for good after
/// death.
std::array<float, 4> flash_of(const World& world, const Player& player) {
    constexpr float half_trip = teleport_duration / 2.0F;
    constexpr float hurt_ticks = ticks_per_second / 4.0F;
    if (player.teleport_ticks > 0)
        return {1, 1, 1, 1 - std::abs(static_cast<float>(player.teleport_ticks) - half_trip) / half_trip};
    const float hurt = 1 - static_cast<float>(world.ticks - player.vitals.last_hurt_tick) / hurt_ticks;
    return {1, 0.1F, 0, std::max(0.4F * hurt, player.is_alive() ? 0 : 0.25F)};
}

}  // namespace

double to_radians(FineAngle angle) {
    return angle * turn_in_radians / fine_full_turn;
}

Scene capture_scene(const World& world, Index player) {
    const Player& viewer = world.players[player];
    const WorldPoint place = to_world(viewer.position);
    Scene scene{{place.x, place.y, fine_to_world(viewer.eye()), to_radians(viewer.yaw), to_radians(viewer.pitch),
                 viewer.polygon},
                static_cast<double>(world.ticks)};
    for (const LightState& light : world.lights)
        scene.lights.push_back(static_cast<float>(light.intensity) / fixed_one);
    for (const LiquidState& liquid : world.liquids)
        scene.liquids.push_back({fine_to_world(liquid.level), to_world(liquid.drift)});
    for (const Index polygon : world.moving_polygons) scene.poses.push_back(pose_of(world.level, polygon));
    scene.flash = flash_of(world, viewer);
    settle_eye(world, scene);
    return scene;
}

Scene blend_scenes(const World& world, const Scene& before, const Scene& after, double fraction) {
    Scene scene = after;  // Lights are not blended: a strobe must stay sharp.
    scene.ticks = std::lerp(before.ticks, after.ticks, fraction);
    for (Index i = 0; i < count_of(scene.liquids); ++i) {
        constexpr double period = fine_to_world(liquid_drift_period);
        const LiquidView& from = before.liquids[i];
        const LiquidView& to = after.liquids[i];
        scene.liquids[i] = {std::lerp(from.level, to.level, fraction),
                            {blend_periodic(from.drift.x, to.drift.x, period, fraction),
                             blend_periodic(from.drift.y, to.drift.y, period, fraction)}};
    }

    const Fixed part = to_fixed(fraction);
    for (Index i = 0; i < count_of(scene.poses); ++i) {
        for (const auto cap : {&Pose::floor, &Pose::ceiling}) {
            Cap& blended = scene.poses[i].*cap;
            blended.surface.rewind_toward((before.poses[i].*cap).surface, part);
            blended.travel = static_cast<Units>(part_way((before.poses[i].*cap).travel, blended.travel, part));
        }
        scene.poses[i].liquid.rewind_toward(before.poses[i].liquid, part);
    }

    const Camera& from = before.camera;
    const Camera& to = after.camera;
    Camera& camera = scene.camera;
    camera.yaw = blend_periodic(from.yaw, to.yaw, turn_in_radians, fraction);
    camera.pitch = std::lerp(from.pitch, to.pitch, fraction);
    const WorldPoint place{std::lerp(from.x, to.x, fraction), std::lerp(from.y, to.y, fraction)};
    const Traversal way = traverse(world.level, to.polygon, world_to_fine({to.x, to.y}), world_to_fine(place));
    if (way.stayed_inside && std::hypot(to.x - from.x, to.y - from.y) < longest_glide) {
        camera = {place.x, place.y, std::lerp(from.z, to.z, fraction), camera.yaw, camera.pitch, way.polygon};
    }
    settle_eye(world, scene);
    return scene;
}

}  // namespace talus

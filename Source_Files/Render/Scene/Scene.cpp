#include "Render/Scene/Scene.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/World/World.h"
#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

constexpr double turn_in_radians = 2 * std::numbers::pi;
/// Distance in WU that keeps floors and ceilings beyond the near plane.
constexpr double eye_margin = 1.0 / 24;
/// A camera that moves more WU than this in a tick has teleported, and is not interpolated.
constexpr double max_camera_step = 1;
/// The same limit for sprites. Projectiles are faster than any player.
constexpr Units max_sprite_step = 3 * units_per_world;

/// Interpolates the short way round a circle of length `period`.
double lerp_periodic(double from, double to, double period, double fraction) {
    return from + std::remainder(to - from, period) * fraction;
}

void capture_pose(const Level& level, Index index, PolygonPose& pose) {
    const Polygon& polygon = level.polygons[index];
    pose.polygon = index;
    pose.floor = polygon.floor;
    pose.ceiling = polygon.ceiling;
    pose.media = polygon.media_surface;
    if (const Index flooder = flooder_of(level, index); flooder != none) {
        // The flooded floor is level, so that a neighbour's slope does not extend across it.
        const FloorOrCeiling& flood = level.polygons[flooder].floor;
        pose.floor.surface =
            Surface(to_units(flood.surface.height_at(fine_centre_of(level.polygons[flooder].corners))));
        pose.floor.texturing = flood.texturing;
    }
}

const Surface& floor_in(const World& world, const Scene& scene, Index polygon) {
    const auto pose = std::ranges::lower_bound(scene.poses, polygon, {}, &PolygonPose::polygon);
    return pose != scene.poses.end() && pose->polygon == polygon ? pose->floor.surface
                                                                 : world.level.polygons[polygon].floor.surface;
}

Fixed lerp_fixed(Fixed from, Fixed to, Fixed fraction) {
    return static_cast<Fixed>(interpolate(from, to, fraction));
}

/// Moves `spot` to `fraction` of the way from `earlier`. Returns whether it moved, and crossed no step.
bool interpolate_spot(const Level& level, const Spot& earlier, Fixed fraction, Spot& spot) {
    if (spot == earlier || !is_index_of(spot.polygon, level.polygons) ||
        length_of(to_units(spot.position) - to_units(earlier.position)) > max_sprite_step)
        return false;
    const FinePoint position{lerp_fixed(earlier.position.x, spot.position.x, fraction),
                             lerp_fixed(earlier.position.y, spot.position.y, fraction)};
    const Traversal path = traverse(level, spot.polygon, spot.position, position);
    const bool is_seamless = spot.polygon == earlier.polygon ||
                             traverse(level, spot.polygon, spot.position, earlier.position).floor_steps == 0;
    if (path.stayed_inside) spot = {path.polygon, position, lerp_fixed(earlier.z, spot.z, fraction)};
    return path.stayed_inside && is_seamless;
}

/// A sprite's height above its polygon's floor, which is large at the brink of a ledge.
Fine clearance_of(const World& world, const Scene& scene, const Spot& spot) {
    return spot.z - floor_in(world, scene, spot.polygon).height_at(spot.position);
}

void interpolate_sprites(const World& world, const Scene& before, const Scene& after, Fixed fraction,
                         Scene& scene) {
    auto earlier = before.sprites.begin();
    for (SpriteInstance& sprite : scene.sprites) {
        while (earlier != before.sprites.end() && earlier->id < sprite.id) ++earlier;
        if (earlier == before.sprites.end() || earlier->id != sprite.id) continue;
        if (earlier->mode == sprite.mode && earlier->mode_phase < sprite.mode_phase)
            sprite.mode_phase = lerp_fixed(earlier->mode_phase, sprite.mode_phase, fraction);

        const Spot later = sprite.spot;
        // Grounded sprites follow the floor: a straight line would cut through a crest and bridge a hollow.
        if (interpolate_spot(world.level, earlier->spot, fraction, sprite.spot) && sprite.is_grounded &&
            earlier->is_grounded) {
            sprite.spot.z =
                floor_in(world, scene, sprite.spot.polygon).height_at(sprite.spot.position) +
                lerp_fixed(clearance_of(world, before, earlier->spot), clearance_of(world, after, later), fraction);
        }
    }
}

void interpolate_weapon_sprites(const std::vector<WeaponSprite>& before, Fixed fraction,
                                std::vector<WeaponSprite>& weapon_sprites) {
    for (WeaponSprite& sprite : weapon_sprites) {
        const auto earlier = std::ranges::find(before, sprite.id, &WeaponSprite::id);
        if (earlier == before.end()) continue;
        sprite.across = lerp_fixed(earlier->across, sprite.across, fraction);
        sprite.down = lerp_fixed(earlier->down, sprite.down, fraction);
    }
}

}  // namespace

void clamp_camera(const World& world, Scene& scene) {
    Camera& camera = scene.camera;
    const Polygon& polygon = world.level.polygons[camera.polygon];
    const glm::dvec3 eye = camera.position();
    const double floor = height_under(polygon.floor.surface, eye);
    const double ceiling = height_under(polygon.ceiling.surface, eye);
    camera.z = std::max(std::min(camera.z, ceiling - eye_margin), floor + eye_margin);

    scene.submerged_in.reset();
    if (polygon.media == none) return;
    const double surface = scene.medias[polygon.media].level + height_under(polygon.media_surface, eye);
    const bool is_under = camera.z < surface;
    if (is_under) scene.submerged_in = world.level.medias[polygon.media].kind;
    // The near plane must not cut the media surface either, at any pitch.
    if (std::abs(camera.z - surface) < eye_margin / 2)
        camera.z = surface + (is_under ? -eye_margin : eye_margin) / 2;
}

Scene capture_scene(const World& world, Index player, Scene scene) {
    assert(is_index_of(player, world.players));
    const Player& viewer = world.players[player];
    const glm::dvec3 eye = to_vec3(viewer.position, viewer.eye());
    scene.camera = {eye.x, eye.y, eye.z, to_radians(viewer.yaw), to_radians(viewer.pitch), viewer.polygon};
    scene.ticks = static_cast<double>(world.ticks);
    scene.lights.clear();
    scene.medias.clear();
    scene.trajectory.clear();
    scene.fade = {};
    for (const LightState& light : world.lights)
        scene.lights.push_back(static_cast<float>(light.intensity) / fixed_one);
    for (const MediaState& media : world.medias)
        scene.medias.push_back({fine_to_world(media.level), to_world(media.drift)});
    scene.poses.resize(world.moving_polygons.size());
    for (Index i = 0; i < count_of(scene.poses); ++i)
        capture_pose(world.level, world.moving_polygons[i], scene.poses[i]);
    scene.sprites = collect_sprites(world, std::move(scene.sprites));
    scene.hidden_player = player;
    scene.weapon_sprites = collect_weapon_sprites(world, player, std::move(scene.weapon_sprites));
    scene.miners_light = static_cast<double>(miners_light_of(world, player)) / fixed_one;
    scene.has_infravision = viewer.vitals.power_up_ticks[static_cast<int>(PowerUp::infravision)] > 0;
    clamp_camera(world, scene);
    return scene;
}

Scene interpolate_scenes(const World& world, const Scene& before, const Scene& after, double fraction,
                         Scene scene) {
    assert(before.medias.size() == after.medias.size());
    scene = after;  // Lights are not interpolated: a strobe must stay sharp.
    scene.ticks = std::lerp(before.ticks, after.ticks, fraction);
    for (Index i = 0; i < count_of(scene.medias); ++i) {
        constexpr double period = fine_to_world(media_drift_period);
        const MediaPose& from = before.medias[i];
        const MediaPose& to = after.medias[i];
        scene.medias[i] = {std::lerp(from.level, to.level, fraction),
                           {lerp_periodic(from.drift.x, to.drift.x, period, fraction),
                            lerp_periodic(from.drift.y, to.drift.y, period, fraction)}};
    }

    const Fixed part = to_fixed(fraction);
    // In a tick that adds a moving polygon, the two lists do not match, and surfaces are not interpolated.
    for (Index i = 0; i < count_of(scene.poses) && before.poses.size() == after.poses.size(); ++i) {
        for (const auto which : {&PolygonPose::floor, &PolygonPose::ceiling}) {
            FloorOrCeiling& blended = scene.poses[i].*which;
            blended.surface.interpolate_from((before.poses[i].*which).surface, part);
            blended.travel = static_cast<Units>(interpolate((before.poses[i].*which).travel, blended.travel, part));
        }
        scene.poses[i].media.interpolate_from(before.poses[i].media, part);
    }

    interpolate_sprites(world, before, after, part, scene);
    interpolate_weapon_sprites(before.weapon_sprites, part, scene.weapon_sprites);
    // The two trajectories' last spots are paired, so that the ring glides when the path grows longer.
    for (Index i = 0; i < count_of(scene.trajectory) && !before.trajectory.empty(); ++i) {
        const Index last = count_of(before.trajectory) - 1;
        interpolate_spot(world.level,
                         before.trajectory[i + 1 == count_of(scene.trajectory) ? last : std::min(i, last)], part,
                         scene.trajectory[i]);
    }
    // A weapon flash starts at once and decays smoothly.
    scene.miners_light = std::max(after.miners_light, std::lerp(before.miners_light, after.miners_light, fraction));

    const Camera& from = before.camera;
    const Camera& to = after.camera;
    Camera& camera = scene.camera;
    camera.yaw = lerp_periodic(from.yaw, to.yaw, turn_in_radians, fraction);
    camera.pitch = std::lerp(from.pitch, to.pitch, fraction);
    const WorldPoint position{std::lerp(from.x, to.x, fraction), std::lerp(from.y, to.y, fraction)};
    const Traversal path = traverse(world.level, to.polygon, world_to_fine({to.x, to.y}), world_to_fine(position));
    if (path.stayed_inside && std::hypot(to.x - from.x, to.y - from.y) < max_camera_step) {
        camera = {position.x, position.y,   std::lerp(from.z, to.z, fraction),
                  camera.yaw, camera.pitch, path.polygon};
    }
    clamp_camera(world, scene);
    return scene;
}

}  // namespace talus

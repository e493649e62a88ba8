#include "Render/Scene/Scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

constexpr double turn_in_radians = 2 * std::numbers::pi;
/// Keeps floors and ceilings beyond the near plane, in WU.
constexpr double eye_margin = 1.0 / 24;
/// A camera that moves farther than this in a tick, in WU, has been put somewhere else, and must not glide there.
constexpr double longest_glide = 1;
/// The same for a figure. Shots are faster than any player.
constexpr Units longest_flight = 3 * units_per_world;

/// Blends the short way round a circle of length `period`.
double blend_periodic(double from, double to, double period, double fraction) {
    return from + std::remainder(to - from, period) * fraction;
}

void capture_pose(const Level& level, Index index, PolygonPose& pose) {
    const Polygon& polygon = level.polygons[index];
    pose.polygon = index;
    pose.floor = polygon.floor;
    pose.ceiling = polygon.ceiling;
    pose.media = polygon.media_surface;
    if (const Index flooder = flooder_of(level, index); flooder != none) {
        // Level, so that a sloped neighbour is not carried on across it.
        const FloorOrCeiling& flood = level.polygons[flooder].floor;
        pose.floor.surface =
            Surface(to_units(flood.surface.height_at(fine_centre_of(level.polygons[flooder].corners))));
        pose.floor.texturing = flood.texturing;
    }
}

const Surface& floor_in(const World& world, const Scene& scene, Index polygon) {
    const auto pose = std::lower_bound(scene.poses.begin(), scene.poses.end(), polygon,
                                       [](const PolygonPose& one, Index wanted) { return one.polygon < wanted; });
    return pose != scene.poses.end() && pose->polygon == polygon ? pose->floor.surface
                                                                 : world.level.polygons[polygon].floor.surface;
}

Fixed blend_fixed(Fixed from, Fixed to, Fixed fraction) {
    return static_cast<Fixed>(interpolate(from, to, fraction));
}

/// Takes a spot back toward where it was. Returns whether it got there with no step on the way.
bool rewind_spot(const Level& level, const Spot& earlier, Fixed fraction, Spot& spot) {
    if (spot == earlier || !is_index_of(spot.polygon, level.polygons) ||
        length_of(to_units(spot.position) - to_units(earlier.position)) > longest_flight)
        return false;
    const FinePoint place{blend_fixed(earlier.position.x, spot.position.x, fraction),
                          blend_fixed(earlier.position.y, spot.position.y, fraction)};
    const Traversal way = traverse(level, spot.polygon, spot.position, place);
    const bool is_seamless = spot.polygon == earlier.polygon ||
                             traverse(level, spot.polygon, spot.position, earlier.position).floor_steps == 0;
    if (way.stayed_inside) spot = {way.polygon, place, blend_fixed(earlier.z, spot.z, fraction)};
    return way.stayed_inside && is_seamless;
}

/// How far above its polygon's floor a figure is. One that stands on the brink of a ledge may be well above it.
Fine clearance_of(const World& world, const Scene& scene, const Spot& spot) {
    return spot.z - floor_in(world, scene, spot.polygon).height_at(spot.position);
}

void blend_figures(const World& world, const Scene& before, const Scene& after, Fixed fraction, Scene& scene) {
    auto earlier = before.sprites.begin();
    for (SpriteInstance& figure : scene.sprites) {
        while (earlier != before.sprites.end() && earlier->id < figure.id) ++earlier;
        if (earlier == before.sprites.end() || earlier->id != figure.id) continue;
        if (earlier->mode == figure.mode && earlier->mode_phase < figure.mode_phase)
            figure.mode_phase = blend_fixed(earlier->mode_phase, figure.mode_phase, fraction);

        const Spot later = figure.spot;
        // A straight line would cut through a crest, and bridge a hollow.
        if (rewind_spot(world.level, earlier->spot, fraction, figure.spot) && figure.is_grounded &&
            earlier->is_grounded) {
            figure.spot.z = floor_in(world, scene, figure.spot.polygon).height_at(figure.spot.position) +
                            blend_fixed(clearance_of(world, before, earlier->spot),
                                        clearance_of(world, after, later), fraction);
        }
    }
}

void blend_hands(const std::vector<WeaponSprite>& before, Fixed fraction,
                 std::vector<WeaponSprite>& weapon_sprites) {
    for (WeaponSprite& hand : weapon_sprites) {
        const auto earlier =
            std::find_if(before.begin(), before.end(), [&](const WeaponSprite& one) { return one.id == hand.id; });
        if (earlier == before.end()) continue;
        hand.across = blend_fixed(earlier->across, hand.across, fraction);
        hand.down = blend_fixed(earlier->down, hand.down, fraction);
    }
}

}  // namespace

void clamp_camera(const World& world, Scene& scene) {
    Camera& camera = scene.camera;
    const Polygon& polygon = world.level.polygons[camera.polygon];
    const FinePoint place = world_to_fine({camera.x, camera.y});
    const double floor = fine_to_world(polygon.floor.surface.height_at(place));
    const double ceiling = fine_to_world(polygon.ceiling.surface.height_at(place));
    camera.z = std::max(std::min(camera.z, ceiling - eye_margin), floor + eye_margin);

    scene.submerged_in.reset();
    if (polygon.media == none) return;
    const double surface =
        scene.medias[polygon.media].level + fine_to_world(polygon.media_surface.height_at(place));
    const bool is_under = camera.z < surface;
    if (is_under) scene.submerged_in = world.level.medias[polygon.media].kind;
    // The near plane must not cut the surface either.
    if (std::abs(camera.z - surface) < eye_margin / 4)
        camera.z = surface + (is_under ? -eye_margin : eye_margin) / 4;
}

void capture_scene(const World& world, Index player, Scene& scene) {
    const Player& viewer = world.players[player];
    const WorldPoint place = to_world(viewer.position);
    scene.camera = {
        place.x,       place.y, fine_to_world(viewer.eye()), to_radians(viewer.yaw), to_radians(viewer.pitch),
        viewer.polygon};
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
    scene.own_light = static_cast<double>(miners_light_of(world, player)) / fixed_one;
    scene.has_infravision = viewer.vitals.power_up_ticks[static_cast<int>(PowerUp::infravision)] > 0;
    clamp_camera(world, scene);
}

Scene capture_scene(const World& world, Index player) {
    Scene scene;
    capture_scene(world, player, scene);
    return scene;
}

void interpolate_scenes(const World& world, const Scene& before, const Scene& after, double fraction,
                        Scene& scene) {
    scene = after;  // Lights are not blended: a strobe must stay sharp.
    scene.ticks = std::lerp(before.ticks, after.ticks, fraction);
    for (Index i = 0; i < count_of(scene.medias); ++i) {
        constexpr double period = fine_to_world(media_drift_period);
        const LiquidView& from = before.medias[i];
        const LiquidView& to = after.medias[i];
        scene.medias[i] = {std::lerp(from.level, to.level, fraction),
                           {blend_periodic(from.drift.x, to.drift.x, period, fraction),
                            blend_periodic(from.drift.y, to.drift.y, period, fraction)}};
    }

    const Fixed part = to_fixed(fraction);
    for (Index i = 0; i < count_of(scene.poses); ++i) {
        for (const auto cap : {&PolygonPose::floor, &PolygonPose::ceiling}) {
            FloorOrCeiling& blended = scene.poses[i].*cap;
            blended.surface.interpolate_from((before.poses[i].*cap).surface, part);
            blended.travel = static_cast<Units>(interpolate((before.poses[i].*cap).travel, blended.travel, part));
        }
        scene.poses[i].media.interpolate_from(before.poses[i].media, part);
    }

    blend_figures(world, before, after, part, scene);
    blend_hands(before.weapon_sprites, part, scene.weapon_sprites);
    // The arc's last spots are paired with each other, so that the mark glides when the flight grows longer.
    for (Index i = 0; i < count_of(scene.trajectory) && !before.trajectory.empty(); ++i) {
        const Index last = count_of(before.trajectory) - 1;
        rewind_spot(world.level, before.trajectory[i + 1 == count_of(scene.trajectory) ? last : std::min(i, last)],
                    part, scene.trajectory[i]);
    }
    // A shot's flash comes at once, and dies away smoothly.
    scene.own_light = std::max(after.own_light, std::lerp(before.own_light, after.own_light, fraction));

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
    clamp_camera(world, scene);
}

Scene interpolate_scenes(const World& world, const Scene& before, const Scene& after, double fraction) {
    Scene scene;
    interpolate_scenes(world, before, after, fraction, scene);
    return scene;
}

}  // namespace talus

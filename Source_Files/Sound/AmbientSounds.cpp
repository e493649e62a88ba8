#include "Sound/AmbientSounds.h"

#include <algorithm>

#include "Core/Vec3.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

// Distances in WU. Loud sounds never fall to zero, so a source fades out over the last part of its range.
constexpr double source_range = 12;
constexpr double fading_stretch = 2;

/// The ambient sound index of a polygon's platform while it moves; otherwise `none`.
Index platform_loop(const World& world, const SoundSettings& settings, Index polygon) {
    const Index platform = platform_in(world.level, polygon);
    if (platform == none || !world.platforms[platform].is_moving) return none;
    return sounds_of_platform(world, settings, platform).moving;
}

Spot spot_of_source(const World& world, const MapObject& object) {
    const Polygon& polygon = world.level.polygons[object.polygon];
    const FinePoint position = to_fine(object.position);
    Fine base = polygon.floor.surface.height_at(position);
    if ((object.flags & MapObject::teleports_out) != 0)
        base = media_height_at(polygon, world.medias, position).value_or(base);
    if ((object.flags & MapObject::hangs_from_ceiling) != 0) base = polygon.ceiling.surface.height_at(position);
    return {object.polygon, position, base + to_fine(object.height)};
}

/// The loop of a sound source object. The result's `sound` is an ambient sound index.
SoundRequest loop_of_source(const World& world, const SoundSettings& settings, const Listener& listener,
                            const MapObject& object) {
    Index ambient = object.type;
    Spot spot = spot_of_source(world, object);
    if ((object.flags & MapObject::hidden) != 0) {
        ambient = platform_loop(world, settings, object.polygon);
        spot.z = listener.spot.z;
    }
    const Index listener_media = media_at(world, listener.spot);
    const double nearness = (source_range - distance_between(spot, listener.spot)) / fading_stretch;
    if (nearness <= 0 || (listener_media != none && media_at(world, spot) != listener_media)) return {};
    const double volume = object.facing >= 0
                              ? object.facing / full_volume
                              : static_cast<double>(intensity_of(world.lights, -object.facing)) / fixed_one;
    return {ambient, {.spot = spot, .volume = std::clamp(volume, 0.0, 1.0) * std::min(nearness, 1.0)}};
}

/// A projectile that passes within this many WU plays its fly-by sound.
constexpr double fly_by_distance = 1;

/// Whether a projectile that repeats its last step will approach and pass near the listener in the next tick.
bool is_about_to_pass(const Spot& before, const Spot& now, const Spot& listener) {
    const glm::dvec3 step = to_vec3(now.position - before.position, now.z - before.z);
    const glm::dvec3 gap = to_vec3(listener.position - now.position, listener.z - now.z);
    const double closing = dot(step, gap);
    return closing > 0 && glm::distance(gap, step * std::min(closing / dot(step, step), 1.0)) < fly_by_distance;
}

int up_to(Random& random, int extra) {
    return extra > 0 ? static_cast<int>(random.up_to(extra - 1)) : 0;
}

}  // namespace

std::vector<SoundRequest> ambient_sounds_near(const World& world, const SoundSettings& settings,
                                              const Listener& listener) {
    const Polygon& polygon = world.level.polygons[listener.spot.polygon];
    const FinePoint here = listener.spot.position;
    const Fine floor = polygon.floor.surface.height_at(here);
    const auto at_height = [&](Fine z) { return SoundOrigin{Spot{listener.spot.polygon, here, z}}; };
    const MediaSounds media = sounds_of_media(world, settings, polygon.media);

    std::vector<SoundRequest> loops{{platform_loop(world, settings, listener.spot.polygon), at_height(floor)}};
    if (media_at(world, listener.spot) != none) {
        loops.push_back({media.below});
    } else {
        const AmbientSound room = entry_of(world.level.ambient_sounds, polygon.ambient_sound);
        loops.push_back({room.sound, {.volume = std::clamp(room.volume / full_volume, 0.0, 1.0)}});
        const std::optional<Fine> surface = media_height_at(polygon, world.medias, here);
        if (surface && (*surface >= floor || !world.level.medias[polygon.media].is_silent_under_floor))
            loops.push_back({media.above, at_height(*surface)});
    }
    for (const MapObject& object : world.level.objects) {
        if (object.kind == ObjectKind::sound_source && is_index_of(object.polygon, world.level.polygons))
            loops.push_back(loop_of_source(world, settings, listener, object));
    }
    for (SoundRequest& loop : loops) loop.sound = entry_of(settings.ambient, loop.sound, none);

    const PanelSounds recharger = sounds_of_panel(world, settings, world.players[listener.player].recharging_side);
    loops.push_back({.sound = recharger.on, .pitch = recharger.pitch});
    std::erase_if(loops, [](const SoundRequest& loop) { return loop.sound == none; });
    return loops;
}

std::vector<SoundRequest> ProximitySounds::update(const World& world, const SoundSettings& settings,
                                                  const Listener& listener, std::span<const SpriteInstance> sprites,
                                                  Random& random) {
    std::vector<SoundRequest> requests{wading_sound(world, settings, listener),
                                       random_sound(world, settings, listener, random)};
    add_fly_bys(world, listener, sprites, requests);
    return requests;
}

void ProximitySounds::add_fly_bys(const World& world, const Listener& listener,
                                  std::span<const SpriteInstance> sprites, std::vector<SoundRequest>& requests) {
    std::map<std::int32_t, Projectile> flights;
    for (const SpriteInstance& sprite : sprites) {
        if (sprite.kind != SpriteKind::projectile) continue;
        const auto earlier = flights_.find(sprite.id);
        Projectile flight = earlier != flights_.end() ? earlier->second : Projectile{sprite.spot};
        if (!flight.has_passed && is_about_to_pass(flight.spot, sprite.spot, listener.spot)) {
            flight.has_passed = true;
            const ProjectileType type = entry_of(world.physics.projectiles, sprite.type);
            requests.push_back(
                {type.fly_by_sound, {sprite.spot}, {Emitter::Kind::sprite, sprite.id}, type.sound_pitch});
        }
        flights[sprite.id] = {sprite.spot, flight.has_passed};
    }
    flights_ = std::move(flights);
}

SoundRequest ProximitySounds::wading_sound(const World& world, const SoundSettings& settings,
                                           const Listener& listener) {
    const Player& player = world.players[listener.player];
    const bool has_stepped = bob_phase_ - player.bob_phase > fixed_one / 2;
    bob_phase_ = player.bob_phase;
    if (!has_stepped || media_at(world, listener.spot) != none) return {};
    const Index media = media_at(world, {player.polygon, player.position, player.feet});
    return {sounds_of_media(world, settings, media).wading, {}, {Emitter::Kind::listener}};
}

SoundRequest ProximitySounds::random_sound(const World& world, const SoundSettings& settings,
                                           const Listener& listener, Random& random) {
    const Index index = world.level.polygons[listener.spot.polygon].random_sound;
    if (!is_index_of(index, world.level.random_sounds)) return {};
    const RandomSound& rule = world.level.random_sounds[index];
    const int period = rule.ticks + up_to(random, rule.extra_ticks);
    int& wait = waits_.try_emplace(index, period).first->second;
    if (--wait > 0) return {};
    wait = period;

    SoundRequest request{entry_of(settings.random, rule.sound, none)};
    request.origin.volume = std::clamp((rule.volume + up_to(random, rule.extra_volume)) / full_volume, 0.0, 1.0);
    if (rule.has_direction) request.origin.direction = rule.direction + up_to(random, rule.extra_direction);
    constexpr Fixed far_too_high = 256 * fixed_one;
    request.pitch = std::min(rule.pitch, far_too_high) + up_to(random, std::min(rule.extra_pitch, far_too_high));
    return request;
}

}  // namespace talus

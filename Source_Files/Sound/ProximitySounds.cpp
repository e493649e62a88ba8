#include "Sound/ProximitySounds.h"

#include <algorithm>

#include "Core/Vec3.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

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

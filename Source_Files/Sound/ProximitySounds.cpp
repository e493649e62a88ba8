#include "Sound/ProximitySounds.h"

#include <algorithm>

#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// In WU.
constexpr double fly_by_distance = 1;
constexpr double full_volume = 256;

/// Whether a shot that keeps to its last step will close on the listener and be near within the next.
bool is_about_to_pass(const Spot& before, const Spot& now, const Spot& listener) {
    const WorldPoint step = to_world(now.position - before.position);
    const double rise = fine_to_world(now.z - before.z);
    const WorldPoint gap = to_world(listener.position - now.position);
    const double closing = step.x * gap.x + step.y * gap.y + rise * fine_to_world(listener.z - now.z);
    if (closing <= 0) return false;
    const double step_squared = step.x * step.x + step.y * step.y + rise * rise;
    const double along = std::min(closing / step_squared, 1.0);
    const double distance = distance_between(now, listener);
    return distance * distance - 2 * along * closing + along * along * step_squared <
           fly_by_distance * fly_by_distance;
}

int up_to(Random& random, int extra) {
    return extra > 0 ? static_cast<int>(random.up_to(extra - 1)) : 0;
}

}  // namespace

std::vector<SoundRequest> Incidents::notice(const World& world, const SoundSettings& settings,
                                            const Listener& listener, std::span<const SpriteInstance> sprites,
                                            Random& random) {
    std::vector<SoundRequest> cues{wading_cue(world, settings, listener),
                                   random_cue(world, settings, listener, random)};
    notice_fly_bys(world, listener, sprites, cues);
    return cues;
}

void Incidents::notice_fly_bys(const World& world, const Listener& listener,
                               std::span<const SpriteInstance> sprites, std::vector<SoundRequest>& cues) {
    std::map<std::int32_t, Flight> flights;
    for (const SpriteInstance& figure : sprites) {
        if (figure.kind != SpriteKind::projectile) continue;
        const auto earlier = flights_.find(figure.id);
        Flight flight = earlier != flights_.end() ? earlier->second : Flight{figure.spot};
        if (!flight.has_passed && is_about_to_pass(flight.spot, figure.spot, listener.spot)) {
            flight.has_passed = true;
            const ProjectileType type = entry_of(world.physics.projectiles, figure.type);
            cues.push_back(
                {type.fly_by_sound, {figure.spot}, {Emitter::Kind::figure, figure.id}, type.sound_pitch});
        }
        flights[figure.id] = {figure.spot, flight.has_passed};
    }
    flights_ = std::move(flights);
}

SoundRequest Incidents::wading_cue(const World& world, const SoundSettings& settings, const Listener& listener) {
    const Player& player = world.players[listener.player];
    const bool has_stepped = bob_phase_ - player.bob_phase > fixed_one / 2;
    bob_phase_ = player.bob_phase;
    if (!has_stepped || liquid_over(world, listener.spot) != none) return {};
    const Index media = liquid_over(world, {player.polygon, player.position, player.feet});
    return {sounds_of_liquid(world, settings, media).wading, {}, {Emitter::Kind::listener}};
}

SoundRequest Incidents::random_cue(const World& world, const SoundSettings& settings, const Listener& listener,
                                   Random& random) {
    const Index index = world.level.polygons[listener.spot.polygon].random_sound;
    if (!is_index_of(index, world.level.random_sounds)) return {};
    const RandomSound& rule = world.level.random_sounds[index];
    const int period = rule.ticks + up_to(random, rule.extra_ticks);
    int& wait = waits_.try_emplace(index, period).first->second;
    if (--wait > 0) return {};
    wait = period;

    SoundRequest cue{entry_of(settings.random, rule.sound, none)};
    cue.origin.volume = std::clamp((rule.volume + up_to(random, rule.extra_volume)) / full_volume, 0.0, 1.0);
    if (rule.has_direction) cue.origin.direction = rule.direction + up_to(random, rule.extra_direction);
    constexpr Fixed far_too_high = 256 * fixed_one;
    cue.pitch = std::min(rule.pitch, far_too_high) + up_to(random, std::min(rule.extra_pitch, far_too_high));
    return cue;
}

}  // namespace talus

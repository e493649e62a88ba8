// Sounds that depend on where the listener is, and that no event announces: ambient loops and one-shot sounds.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "Core/Random.h"
#include "Sound/SoundRequests.h"

namespace talus {

/// The audible loops of polygons, media, sound sources, moving platforms and rechargers. One sound may appear many
/// times.
std::vector<SoundRequest> ambient_sounds_near(const World& world, const SoundSettings& settings,
                                              const Listener& listener);

/// Starts fly-by, wading and random sounds.
class ProximitySounds {
public:
    /// Call once per tick. Returns the sounds to start.
    std::vector<SoundRequest> update(const World& world, const SoundSettings& settings, const Listener& listener,
                                     std::span<const SpriteInstance> sprites, Random& random);

private:
    struct Projectile {
        Spot spot;
        bool has_passed = false;
    };

    void add_fly_bys(const World& world, const Listener& listener, std::span<const SpriteInstance> sprites,
                     std::vector<SoundRequest>& requests);
    SoundRequest wading_sound(const World& world, const SoundSettings& settings, const Listener& listener);
    SoundRequest random_sound(const World& world, const SoundSettings& settings, const Listener& listener,
                              Random& random);

    /// Projectiles in flight, by sprite id.
    std::map<std::int32_t, Projectile> flights_;
    /// By random sound: ticks that the listener must still spend in its polygons before it plays.
    std::map<Index, int> waits_;
    Fixed bob_phase_ = 0;
};

}  // namespace talus

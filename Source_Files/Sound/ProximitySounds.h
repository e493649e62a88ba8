// Sounds that no event announces, since they depend on where the listener is: fly-bys, wading and random sounds.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "Core/Random.h"
#include "Sound/SoundRequests.h"

namespace talus {

class Incidents {
public:
    /// Call it once a tick.
    std::vector<SoundRequest> notice(const World& world, const SoundSettings& settings, const Listener& listener,
                                     std::span<const SpriteInstance> sprites, Random& random);

private:
    struct Flight {
        Spot spot;
        bool has_passed = false;
    };

    void notice_fly_bys(const World& world, const Listener& listener, std::span<const SpriteInstance> sprites,
                        std::vector<SoundRequest>& cues);
    SoundRequest wading_cue(const World& world, const SoundSettings& settings, const Listener& listener);
    SoundRequest random_cue(const World& world, const SoundSettings& settings, const Listener& listener,
                            Random& random);

    /// By figure.
    std::map<std::int32_t, Flight> flights_;
    /// By random sound: the ticks that the listener has still to spend with it.
    std::map<Index, int> waits_;
    Fixed bob_phase_ = 0;
};

}  // namespace talus

// Decides which sounds are playing in a level, how loud and from where. It counts in ticks, and uses no device.
#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "Sound/AmbientSounds.h"
#include "Sound/SoundLibrary.h"

namespace talus {

constexpr int max_effects = 24;
constexpr int max_copies_of_effect = 4;
constexpr int max_loops = 4;

class SoundManager {
public:
    /// `library` must outlive the manager.
    SoundManager(SoundSettings settings, SoundLibrary& library)
        : settings_(std::move(settings)), library_(library) {}

    /// Call after each tick. `sprites` must be sorted by id.
    void advance(const World& world, Index player, std::span<const SpriteInstance> sprites);
    std::vector<Voice> voices() const;

private:
    struct OneShot {
        Voice voice;
        SoundRequest request;
        /// Age and length in ticks.
        int age = 0;
        int length = 0;
    };

    void start(const World& world, const Listener& listener, const SoundRequest& request);
    bool claim_channel(const SoundRequest& request, const SoundDefinition& sound, double gain);
    void update_loops(const World& world, const Listener& listener);
    Voice voice_for(const SoundRequest& request, const SoundDefinition& sound);

    SoundSettings settings_;
    SoundLibrary& library_;
    /// Separate from the world's generator, so that sound never changes the game.
    Random random_;
    ProximitySounds proximity_;
    std::vector<OneShot> effects_;
    std::vector<Voice> loops_;
    /// By sound: the permutations not yet played in this round.
    std::map<Index, std::vector<Index>> unplayed_;
    std::int64_t last_id_ = 0;
};

}  // namespace talus

// Decides what is playing in a level, how loud and from where. It counts in ticks, and touches no device.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "Sound/ProximitySounds.h"
#include "Sound/SoundLibrary.h"

namespace talus {

constexpr int most_effects = 24;
constexpr int most_copies_of_effect = 4;
constexpr int most_loops = 4;

class SoundManager {
public:
    /// The library must outlive it.
    SoundManager(SoundSettings settings, SoundLibrary& library);

    /// Call it after each tick. `sprites` are in order of id.
    void advance(const World& world, Index player, std::span<const SpriteInstance> sprites);
    std::vector<Voice> voices() const;

private:
    struct Effect {
        Voice voice;
        SoundRequest cue;
        /// In ticks.
        int age = 0;
        int length = 0;
    };

    void start(const World& world, const Listener& listener, const SoundRequest& cue);
    bool make_room(const SoundRequest& cue, const SoundDefinition& sound, double gain);
    void follow_loops(const World& world, const Listener& listener);
    Voice voice_for(const SoundRequest& cue, const SoundDefinition& sound);

    SoundSettings settings_;
    SoundLibrary& library_;
    /// Its own, so that listening never changes the game.
    Random random_;
    Incidents incidents_;
    std::vector<Effect> effects_;
    std::vector<Voice> loops_;
    /// By sound: the variants that have not had their turn.
    std::map<Index, std::vector<Index>> unplayed_;
    std::int64_t last_id_ = 0;
};

}  // namespace talus

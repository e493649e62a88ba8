// Plays the sound manager's voices and the music through OpenAL. An open Device must outlive it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>

#include "Core/Error.h"
#include "Sound/MusicPlayer.h"
#include "Sound/OpenAL/Source.h"

namespace talus::al {

class Mixer {
public:
    /// Starts new voices, updates the others, and fades out those that are no longer listed.
    void play_voices(std::span<const Voice> voices);
    /// Stops everything but the music and the menus' sounds, at once.
    void stop_voices();
    void set_paused(bool paused);

    /// Menu and chapter sounds play during a pause too. Each cuts off the last of its kind.
    void play_menu_sound(const SoundSample& sample) { play_on(menu_, sample); }
    void play_chapter_sound(const SoundSample& sample) { play_on(chapter_, sample); }

    /// Keeps two seconds of music queued, which outlasts the loading of a level.
    void feed_music(MusicPlayer& music_player, double seconds_passed, Warnings& warnings);

    void set_gains(double effects, double music);

private:
    struct Channel {
        Source source;
        Spatialization spatial;
        /// The gain has been set to 0, and OpenAL is ramping down to it.
        bool is_fading = false;
    };

    std::shared_ptr<const Buffer> buffer_of(const std::shared_ptr<const SoundSample>& sample);
    void play_on(Source& source, const SoundSample& sample) const;

    std::map<std::shared_ptr<const SoundSample>, std::shared_ptr<const Buffer>> buffers_;
    /// Keyed by voice id.
    std::map<std::int64_t, Channel> channels_;
    Source menu_;
    Source chapter_;
    Source music_;
    std::shared_ptr<const Buffer> next_music_;
    double effects_gain_ = 1;
    double music_gain_ = 1;
    bool is_paused_ = false;
};

}  // namespace talus::al

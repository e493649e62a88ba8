#include "Sound/OpenAL/Mixer.h"

namespace talus::al {

void Mixer::play_voices(std::span<const Voice> voices) {
    std::erase_if(channels_, [](const auto& entry) { return entry.second.is_fading; });
    for (auto& entry : channels_) entry.second.is_fading = true;
    for (const Voice& voice : voices) {
        const auto [found, is_new] = channels_.try_emplace(voice.id);
        Channel& channel = found->second;
        channel.is_fading = false;
        channel.spatial = voice.spatial;
        channel.source.set_spatial(voice.spatial, effects_gain_);
        if (!is_new) continue;
        channel.source.set_style(voice.pitch, voice.loops);
        channel.source.queue(buffer_of(voice.sample));
        if (!is_paused_) channel.source.play();
    }
    for (const auto& entry : channels_) {
        if (entry.second.is_fading) entry.second.source.set_gain(0);
    }
}

void Mixer::stop_voices() {
    channels_.clear();
    buffers_.clear();
    chapter_.clear();
}

void Mixer::set_paused(bool paused) {
    if (paused == is_paused_) return;
    is_paused_ = paused;
    for (auto& [id, channel] : channels_) paused ? channel.source.pause() : channel.source.play();
}

void Mixer::feed_music(MusicPlayer& music_player, double seconds_passed, Warnings& warnings) {
    constexpr int chunks_ahead = static_cast<int>(2 / MusicPlayer::chunk_seconds);
    if (music_player.advance_fade(seconds_passed)) {
        music_.clear();
        next_music_.reset();
    }
    for (int room = chunks_ahead - music_.trim_queue(); room > 0; --room) {
        if (!next_music_) {
            const std::optional<SoundSample> chunk = music_player.next_chunk(warnings);
            if (!chunk) break;
            next_music_ = std::make_shared<const Buffer>(*chunk);
        }
        if (!music_.queue(next_music_)) break;
        next_music_.reset();
    }
    music_.set_gain(music_gain_ * music_player.gain());
    music_.play();
}

void Mixer::set_gains(double effects, double music) {
    music_gain_ = music;
    if (effects == effects_gain_) return;
    effects_gain_ = effects;
    menu_.set_gain(effects);
    chapter_.set_gain(effects);
    for (const auto& [id, channel] : channels_)
        channel.source.set_gain(channel.is_fading ? 0 : channel.spatial.gain * effects);
}

std::shared_ptr<const Buffer> Mixer::buffer_of(const std::shared_ptr<const SoundSample>& sample) {
    std::shared_ptr<const Buffer>& buffer = buffers_[sample];
    if (!buffer) buffer = std::make_shared<const Buffer>(*sample);
    return buffer;
}

void Mixer::play_on(Source& source, const SoundSample& sample) const {
    source.clear();
    source.queue(std::make_shared<const Buffer>(sample));
    source.set_gain(effects_gain_);
    source.play();
}

}  // namespace talus::al

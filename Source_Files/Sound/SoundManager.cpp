#include "Sound/SoundManager.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "Sound/AmbientSounds.h"

namespace talus {
namespace {

/// A slow frame runs several ticks at once, so a voice is kept this much longer than its sample lasts.
constexpr int spare_ticks = 4;
/// A sound that is asked for again within this many ticks is left to play, or it would never get past its start.
constexpr int shortest_restart = 2;
/// In WU. Copies that start together within this distance would only add up to one that is too loud.
constexpr double same_place = 0.5;
/// The most that a loop's gain changes in a tick.
constexpr double loop_ramp = 0.125;
constexpr double lowest_pitch = 0.25;
constexpr double highest_pitch = 4;

double pitch_of(const SoundDefinition& sound, Fixed asked, Random& random) {
    // Physics files leave the pitch at 0 in records that were never filled in.
    double change =
        asked > 0 && !sound.has(SoundDefinition::ignores_pitch) ? static_cast<double>(asked) / fixed_one : 1;
    if (sound.has(SoundDefinition::resists_pitch)) change = (change + 1) / 2;
    const auto own =
        static_cast<double>(sound.lowest_pitch + random.up_to(sound.highest_pitch - sound.lowest_pitch));
    return std::clamp(change * own / fixed_one, lowest_pitch, highest_pitch);
}

void follow_emitter(SoundRequest& cue, std::span<const SpriteInstance> sprites) {
    if (cue.emitter.kind != Emitter::Kind::figure) return;
    const auto figure =
        std::lower_bound(sprites.begin(), sprites.end(), cue.emitter.id,
                         [](const SpriteInstance& other, std::int32_t id) { return other.id < id; });
    if (figure != sprites.end() && figure->id == cue.emitter.id) cue.origin.spot = figure->spot;
}

bool are_in_one_place(const Origin& a, const Origin& b) {
    return a.spot && b.spot ? distance_between(*a.spot, *b.spot) < same_place : !a.spot && !b.spot;
}

/// Two sources of one loop, heard as one.
Heard mixed(const Heard& a, const Heard& b) {
    const double share = b.gain / (a.gain + b.gain);
    return {a.gain + b.gain,
            {std::lerp(a.bearing.right, b.bearing.right, share), std::lerp(a.bearing.ahead, b.bearing.ahead, share),
             std::lerp(a.bearing.up, b.bearing.up, share)},
            std::lerp(a.brightness, b.brightness, share)};
}

}  // namespace

SoundManager::SoundManager(SoundSettings settings, SoundLibrary& library)
    : settings_(std::move(settings)), library_(library) {}

void SoundManager::advance(const World& world, Index player, std::span<const SpriteInstance> sprites) {
    const Listener listener = listener_of(world, player);
    for (Effect& effect : effects_) {
        ++effect.age;
        follow_emitter(effect.cue, sprites);
        effect.voice.heard = hear(world, listener, effect.cue.origin, library_.find(effect.cue.sound));
    }
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= effect.length + spare_ticks; });
    for (const SoundRequest& cue : cues_of_events(world, settings_, listener, sprites)) start(world, listener, cue);
    for (const SoundRequest& cue : incidents_.notice(world, settings_, listener, sprites, random_))
        start(world, listener, cue);
    follow_loops(world, listener);
}

std::vector<Voice> SoundManager::voices() const {
    std::vector<Voice> all = loops_;
    for (const Effect& effect : effects_) all.push_back(effect.voice);
    return all;
}

void SoundManager::start(const World& world, const Listener& listener, const SoundRequest& cue) {
    const SoundDefinition& sound = library_.find(cue.sound);
    if (sound.permutations.empty() || random_.up_to(32767) < sound.skip_chance) return;
    const Heard heard = hear(world, listener, cue.origin, sound);
    if (heard.gain <= 0 || !make_room(cue, sound, heard.gain)) return;
    Voice voice = voice_for(cue, sound);
    voice.heard = heard;
    const int length = static_cast<int>(std::ceil(voice.sample->seconds() / voice.pitch * ticks_per_second));
    effects_.push_back({std::move(voice), cue, 0, length});
}

bool SoundManager::make_room(const SoundRequest& cue, const SoundDefinition& sound, double gain) {
    int copies = 0;
    for (auto other = effects_.begin(); other != effects_.end(); ++other) {
        if (other->cue.sound != cue.sound) continue;
        ++copies;
        if (other->age == 0 && are_in_one_place(other->cue.origin, cue.origin)) return false;
        if (cue.emitter == Emitter{} || other->cue.emitter != cue.emitter || other->age >= other->length) continue;
        if (sound.has(SoundDefinition::is_not_restarted) || other->age < shortest_restart) return false;
        if (sound.has(SoundDefinition::overlaps_itself)) continue;
        effects_.erase(other);
        return true;
    }
    const bool is_among_copies = copies >= most_copies_of_effect;
    if (!is_among_copies && count_of(effects_) < most_effects) return true;

    // Sounds die away, so what is left of one counts for less than its start.
    const auto worth = [&](const Effect& effect) {
        if (is_among_copies && effect.cue.sound != cue.sound) return HUGE_VAL;
        return effect.voice.heard.gain * (1 - static_cast<double>(effect.age) / effect.length);
    };
    const auto weakest = std::min_element(effects_.begin(), effects_.end(),
                                          [&](const Effect& a, const Effect& b) { return worth(a) < worth(b); });
    if (worth(*weakest) >= gain && cue.emitter.kind != Emitter::Kind::listener) return false;
    effects_.erase(weakest);
    return true;
}

void SoundManager::follow_loops(const World& world, const Listener& listener) {
    std::vector<std::pair<SoundRequest, Heard>> wanted;
    for (const SoundRequest& cue : loops_round(world, settings_, listener)) {
        const SoundDefinition& sound = library_.find(cue.sound);
        const Heard heard = hear(world, listener, cue.origin, sound);
        if (sound.permutations.empty() || heard.gain <= 0) continue;
        const auto same = std::find_if(wanted.begin(), wanted.end(),
                                       [&](const auto& other) { return other.first.sound == cue.sound; });
        if (same == wanted.end()) {
            wanted.emplace_back(cue, heard);
        } else {
            same->second = mixed(same->second, heard);
        }
    }
    std::sort(wanted.begin(), wanted.end(), [](const auto& a, const auto& b) {
        return std::pair(b.second.gain, a.first.sound) < std::pair(a.second.gain, b.first.sound);
    });
    wanted.resize(std::min(count_of(wanted), most_loops));

    std::vector<Voice> next;
    for (const auto& loop : wanted) {
        const auto playing = std::find_if(loops_.begin(), loops_.end(),
                                          [&](const Voice& voice) { return voice.sound == loop.first.sound; });
        const bool is_new = playing == loops_.end();
        Voice voice = is_new ? voice_for(loop.first, library_.find(loop.first.sound)) : *playing;
        const double before = is_new ? 0 : voice.heard.gain;
        if (!is_new) loops_.erase(playing);
        voice.loops = true;
        voice.heard = loop.second;
        voice.heard.gain = std::clamp(std::min(loop.second.gain, 1.0), before - loop_ramp, before + loop_ramp);
        next.push_back(std::move(voice));
    }
    for (Voice& unwanted : loops_) {
        unwanted.heard.gain -= loop_ramp;
        if (unwanted.heard.gain > 0) next.push_back(std::move(unwanted));
    }
    loops_ = std::move(next);
}

Voice SoundManager::voice_for(const SoundRequest& cue, const SoundDefinition& sound) {
    std::vector<Index>& unplayed = unplayed_[cue.sound];
    if (unplayed.empty()) {
        for (Index i = 0; i < count_of(sound.permutations); ++i) unplayed.push_back(i);
    }
    std::swap(unplayed[random_.up_to(count_of(unplayed) - 1)], unplayed.back());
    const Index variant = unplayed.back();
    unplayed.pop_back();
    return {++last_id_, cue.sound, sound.permutations[variant], pitch_of(sound, cue.pitch, random_)};
}

}  // namespace talus

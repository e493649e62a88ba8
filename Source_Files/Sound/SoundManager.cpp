#include "Sound/SoundManager.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <glm/common.hpp>

namespace talus {
namespace {

/// A slow frame runs several ticks at once, so a voice is kept this much longer than its sample lasts.
constexpr int spare_ticks = 4;
/// A sound requested again within this many ticks is not restarted, or it would never get past its start.
constexpr int shortest_restart = 2;
/// Copies of a sound that start together within this many WU play as one; their sum would be too loud.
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

void follow_emitter(SoundRequest& request, std::span<const SpriteInstance> sprites) {
    if (request.emitter.kind != Emitter::Kind::sprite) return;
    const auto sprite = std::ranges::lower_bound(sprites, request.emitter.id, {}, &SpriteInstance::id);
    if (sprite != sprites.end() && sprite->id == request.emitter.id) request.origin.spot = sprite->spot;
}

bool are_in_one_place(const SoundOrigin& a, const SoundOrigin& b) {
    return a.spot && b.spot ? distance_between(*a.spot, *b.spot) < same_place : !a.spot && !b.spot;
}

/// Combines two sources of one loop into one voice.
Spatialization mixed(const Spatialization& a, const Spatialization& b) {
    const double fraction = b.gain / (a.gain + b.gain);
    return {a.gain + b.gain, glm::mix(a.bearing, b.bearing, fraction), std::lerp(a.treble, b.treble, fraction)};
}

}  // namespace

void SoundManager::advance(const World& world, Index player, std::span<const SpriteInstance> sprites) {
    assert(std::ranges::is_sorted(sprites, {}, &SpriteInstance::id));
    const Listener listener = listener_of(world, player);
    for (OneShot& effect : effects_) {
        ++effect.age;
        follow_emitter(effect.request, sprites);
        effect.voice.spatial =
            spatialize(world, listener, effect.request.origin, library_.find(effect.request.sound));
    }
    std::erase_if(effects_, [](const OneShot& effect) { return effect.age >= effect.length + spare_ticks; });
    for (const SoundRequest& request : event_sounds(world, settings_, listener, sprites))
        start(world, listener, request);
    for (const SoundRequest& request : proximity_.update(world, settings_, listener, sprites, random_))
        start(world, listener, request);
    update_loops(world, listener);
}

std::vector<Voice> SoundManager::voices() const {
    std::vector<Voice> all = loops_;
    for (const OneShot& effect : effects_) all.push_back(effect.voice);
    return all;
}

void SoundManager::start(const World& world, const Listener& listener, const SoundRequest& request) {
    const SoundDefinition& sound = library_.find(request.sound);
    if (sound.permutations.empty() || random_.up_to(32767) < sound.skip_chance) return;
    const Spatialization spatial = spatialize(world, listener, request.origin, sound);
    if (spatial.gain <= 0 || !claim_channel(request, sound, spatial.gain)) return;
    Voice voice = voice_for(request, sound);
    voice.spatial = spatial;
    const int length = static_cast<int>(std::ceil(voice.sample->seconds() / voice.pitch * ticks_per_second));
    effects_.push_back({std::move(voice), request, 0, length});
}

/// Decides whether a sound may start, and stops the one that it replaces.
bool SoundManager::claim_channel(const SoundRequest& request, const SoundDefinition& sound, double gain) {
    int copies = 0;
    for (auto other = effects_.begin(); other != effects_.end(); ++other) {
        if (other->request.sound != request.sound) continue;
        ++copies;
        if (other->age == 0 && are_in_one_place(other->request.origin, request.origin)) return false;
        if (request.emitter == Emitter{} || other->request.emitter != request.emitter ||
            other->age >= other->length)
            continue;
        if (sound.has(SoundDefinition::is_not_restarted) || other->age < shortest_restart) return false;
        if (sound.has(SoundDefinition::overlaps_itself)) continue;
        effects_.erase(other);
        return true;
    }
    const bool is_among_copies = copies >= max_copies_of_effect;
    if (!is_among_copies && count_of(effects_) < max_effects) return true;

    // Sounds decay, so an older one counts for less when one must be dropped.
    const auto worth = [&](const OneShot& effect) {
        if (is_among_copies && effect.request.sound != request.sound) return HUGE_VAL;
        return effect.voice.spatial.gain * (1 - static_cast<double>(effect.age) / effect.length);
    };
    const auto weakest = std::ranges::min_element(effects_, {}, worth);
    if (worth(*weakest) >= gain && request.emitter.kind != Emitter::Kind::listener) return false;
    effects_.erase(weakest);
    return true;
}

void SoundManager::update_loops(const World& world, const Listener& listener) {
    std::vector<std::pair<SoundRequest, Spatialization>> wanted;
    for (const SoundRequest& request : ambient_sounds_near(world, settings_, listener)) {
        const SoundDefinition& sound = library_.find(request.sound);
        const Spatialization spatial = spatialize(world, listener, request.origin, sound);
        if (sound.permutations.empty() || spatial.gain <= 0) continue;
        const auto same =
            std::ranges::find_if(wanted, [&](const auto& other) { return other.first.sound == request.sound; });
        if (same == wanted.end()) {
            wanted.emplace_back(request, spatial);
        } else {
            same->second = mixed(same->second, spatial);
        }
    }
    std::ranges::sort(wanted, [](const auto& a, const auto& b) {
        return std::pair(b.second.gain, a.first.sound) < std::pair(a.second.gain, b.first.sound);
    });
    wanted.resize(std::min(count_of(wanted), max_loops));

    std::vector<Voice> next;
    for (const auto& loop : wanted) {
        const auto playing = std::ranges::find(loops_, loop.first.sound, &Voice::sound);
        const bool is_new = playing == loops_.end();
        Voice voice = is_new ? voice_for(loop.first, library_.find(loop.first.sound)) : *playing;
        const double before = is_new ? 0 : voice.spatial.gain;
        if (!is_new) loops_.erase(playing);
        voice.loops = true;
        voice.spatial = loop.second;
        voice.spatial.gain = std::clamp(std::min(loop.second.gain, 1.0), before - loop_ramp, before + loop_ramp);
        next.push_back(std::move(voice));
    }
    for (Voice& unwanted : loops_) {
        unwanted.spatial.gain -= loop_ramp;
        if (unwanted.spatial.gain > 0) next.push_back(std::move(unwanted));
    }
    loops_ = std::move(next);
}

Voice SoundManager::voice_for(const SoundRequest& request, const SoundDefinition& sound) {
    std::vector<Index>& unplayed = unplayed_[request.sound];
    if (unplayed.empty()) {
        for (Index i = 0; i < count_of(sound.permutations); ++i) unplayed.push_back(i);
    }
    std::swap(unplayed[random_.up_to(count_of(unplayed) - 1)], unplayed.back());
    const Index permutation = unplayed.back();
    unplayed.pop_back();
    return {++last_id_, request.sound, sound.permutations[permutation], pitch_of(sound, request.pitch, random_)};
}

}  // namespace talus

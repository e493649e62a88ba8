#include "sound/Generate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "Core/Text.h"
#include "Platform/NameMatching.h"
#include "sound/Oscillators.h"

namespace talus::synth {
namespace {

constexpr double max_sound = 30;
constexpr int max_use_depth = 16;

void modulate(Signal& signal, const Layer& layer, bool is_loop, Random& random) {
    const Index length = count_of(signal);
    if (layer.tremolo.depth > 0) {
        const double hz = fit_to_loop(layer.tremolo.hz, length, is_loop);
        for (Index i = 0; i < length; ++i)
            signal[i] *=
                static_cast<float>(1 - layer.tremolo.depth * (1 - std::cos(two_pi * hz * i / sample_rate)) / 2);
    }
    if (layer.wander.depth > 0) {
        std::vector<double> gains(2 + static_cast<std::size_t>(layer.wander.hz * length / sample_rate));
        for (double& gain : gains) gain = 1 - layer.wander.depth * std::abs(white_noise(random));
        gains.push_back(gains.front());
        for (Index i = 0; i < length; ++i) {
            const double place = static_cast<double>(i) * (count_of(gains) - 1) / length;
            const auto before = static_cast<Index>(place);
            const double along = place - before;
            signal[i] *= static_cast<float>(gains[before] +
                                            (gains[before + 1] - gains[before]) * along * along * (3 - 2 * along));
        }
    }
}

void shape_envelope(Signal& signal, const Layer& layer) {
    const Index length = count_of(signal);
    const Index attack = samples_in(layer.attack);
    const Index release = samples_in(layer.release);
    const double keep = layer.decay > 0 ? from_decibels(-40 / (layer.decay * sample_rate)) : 1;
    double level = 1;
    for (Index i = 0; i < length; ++i) {
        const double rise = i < attack ? static_cast<double>(i) / attack : 1;
        const double fall = length - i <= release ? static_cast<double>(length - 1 - i) / release : 1;
        if (i >= attack) level *= keep;
        signal[i] *= static_cast<float>(level * rise * rise * fall * fall * (3 - 2 * fall));
    }
}

void set_loudness(Signal& signal, double decibels, double seconds) {
    scale(signal, from_decibels(decibels) / std::max(loudness_of(signal, seconds), 1e-9));
}

void shape_layer(Signal& signal, const Layer& layer, bool is_loop, Random& random) {
    filter(signal, Filter::Pass::band, layer.band, layer.q, is_loop);
    filter(signal, Filter::Pass::low, layer.low, layer.band.is_set() ? 0.7 : layer.q, is_loop);
    filter(signal, Filter::Pass::high, layer.high, 0.7, is_loop);
    modulate(signal, layer, is_loop, random);
    if (!is_loop) shape_envelope(signal, layer);
    // Layers are normalised to one loudness, so that `gain=` gives what is heard.
    constexpr double moment = 0.03;
    if (layer.drive > 0) {
        set_loudness(signal, -6, moment);
        for (float& value : signal) value = std::tanh(static_cast<float>(layer.drive) * value);
    }
    set_loudness(signal, layer.decibels, is_loop ? 0.5 : moment);
}

/// Cuts off the inaudible tail.
void trim(Signal& signal) {
    const auto least = static_cast<float>(loudness_of(signal, 0.03) * from_decibels(-42));
    while (signal.size() > 1 && std::abs(signal.back()) <= least) signal.pop_back();
    shape_envelope(signal, {.release = 0.1 * count_of(signal) / sample_rate});
}

SoundSample mastered(Signal signal, const Recipe& recipe) {
    filter(signal, Filter::Pass::high, {{25}}, 0.7, recipe.loop.has_value());
    if (!recipe.loop) shape_envelope(signal, {.attack = 0.0002, .release = 0.003});
    set_loudness(signal, recipe.decibels, 0.2);
    // Soft-clip the peaks above the knee.
    constexpr double knee = 0.6;
    constexpr double room = 0.35;
    SoundSample sample{1, sample_rate};
    for (const double value : signal) {
        const double over = std::abs(value) - knee;
        const double limited = over > 0 ? std::copysign(knee + room * std::tanh(over / room), value) : value;
        sample.values.push_back(static_cast<std::int16_t>(round_to_integer(limited * 32767)));
    }
    return sample;
}

class SoundRenderer {
public:
    explicit SoundRenderer(const std::vector<Recipe>& recipes) {
        std::set<Index> numbers;
        for (const Recipe& recipe : recipes) {
            if (!by_name_.emplace(recipe.name, &recipe).second)
                throw InputError(recipe.place, fmt::format("the name {} is taken", excerpt(recipe.name)),
                                 "Choose another.");
            if (recipe.number != none && !numbers.insert(recipe.number).second)
                throw InputError(recipe.place, fmt::format("there is already a sound {}", recipe.number),
                                 "Remove one of them.");
        }
    }

    const Signal& make(const Recipe& recipe, int variant, int depth = 0) {
        const std::pair key(recipe.name, variant);
        if (cache_.contains(key)) return cache_.at(key);
        Random random{static_cast<std::uint64_t>(variant)};
        for (const char letter : recipe.name) random.state = random.next() + static_cast<std::uint8_t>(letter);

        Signal mix(samples_in(recipe.loop.value_or(0)));
        for (const Layer& layer : recipe.layers) {
            for (const double start : layer.starts) {
                const Signal part = make_layer(recipe, layer, variant, depth, random);
                const Index offset = samples_in(start);
                if (!recipe.loop) mix.resize(std::max(count_of(mix), offset + count_of(part)));
                for (Index i = 0; i < count_of(part); ++i) mix[(offset + i) % count_of(mix)] += part[i];
            }
        }
        if (count_of(mix) > samples_in(max_sound))
            throw InputError(recipe.place, fmt::format("it lasts over {} seconds", max_sound), "Shorten it.");
        if (recipe.reverb_gain > 0)
            add_reverb(mix, recipe.reverb_gain, recipe.reverb_seconds, recipe.loop.has_value());
        if (!recipe.loop) trim(mix);
        return cache_[key] = std::move(mix);
    }

private:
    Signal make_layer(const Recipe& recipe, Layer layer, int variant, int depth, Random& random) {
        const bool is_loop = !layer.time && layer.source != SourceKind::use;
        const Index length = samples_in(layer.time.value_or(recipe.loop.value_or(0)));
        const double shift = variant == 0 ? 1 : std::exp2(0.12 * white_noise(random));
        for (Curve* curve : {&layer.hz, &layer.low, &layer.band, &layer.high}) {
            for (double& hz : curve->values) hz *= shift;
        }
        for (Curve* curve : {&layer.hz, &layer.low, &layer.band, &layer.high, &layer.depth, &layer.count}) {
            if (is_loop && curve->values.size() > 1) curve->values.push_back(curve->values.front());
        }
        Signal signal = layer.source == SourceKind::use
                            ? resampled(make(used_by(layer, depth), variant, depth + 1), layer.speed)
                            : make_source(layer, length, is_loop, random);
        if (layer.time) signal.resize(std::min(length, count_of(signal)));
        shape_layer(signal, layer, is_loop, random);
        return signal;
    }

    const Recipe& used_by(const Layer& layer, int depth) const {
        if (depth >= max_use_depth)
            throw InputError(layer.place, "these recipes use each other in a circle", "Remove a use line.");
        std::vector<std::string_view> names;
        names.reserve(by_name_.size());
        for (const auto& entry : by_name_) names.emplace_back(entry.first);
        if (const Index found = find_in_any_case(layer.word, names); found != none)
            return *by_name_.at(std::string(names[found]));
        throw InputError(layer.place, fmt::format("nothing is named {}", excerpt(layer.word)),
                         fmt::format("Did you mean {}?", excerpt(closest_name(layer.word, names))));
    }

    std::map<std::string, const Recipe*> by_name_;
    std::map<std::pair<std::string, int>, Signal> cache_;
};

}  // namespace

Sounds generate_sounds(const std::vector<Recipe>& recipes) {
    SoundRenderer renderer(recipes);
    Sounds sounds;
    for (const Recipe& recipe : recipes) {
        if (recipe.number == none) continue;
        SoundDefinition& sound = sounds[recipe.number] = recipe.behaviour;
        for (int variant = 0; variant < recipe.permutations; ++variant)
            sound.permutations.push_back(
                std::make_shared<const SoundSample>(mastered(renderer.make(recipe, variant), recipe)));
    }
    return sounds;
}

}  // namespace talus::synth

// Formant speech synthesis: a sawtooth and noise through three band-pass filters.
#include "sound/Oscillators.h"

#include <algorithm>
#include <array>

namespace talus::synth {
namespace {

struct Phoneme {
    std::string_view letters;
    /// Relative duration.
    double length = 1;
    std::array<double, 3> formants{};
    double voicing = 0;
    double breath = 0;
    /// Strength and pitch of the fricative noise.
    double hiss = 0;
    double hiss_hz = 3000;
    /// A plosive: silent until its last third.
    bool is_stop = false;
};

constexpr std::array<Phoneme, 20> phonemes{{
    {"a", 2, {730, 1150, 2450}, 1},
    {"e", 2, {530, 1840, 2480}, 1},
    {"i", 1.6, {320, 2200, 2900}, 0.9},
    {"o", 2, {520, 860, 2410}, 1},
    {"u", 1.6, {330, 870, 2240}, 0.9},
    {"r", 1.2, {440, 1250, 1600}, 0.8},
    {"l", 1, {370, 1050, 2800}, 0.6},
    {"w", 0.9, {300, 620, 2200}, 0.6},
    {"y", 0.9, {270, 2150, 3000}, 0.6},
    {"mn", 1, {260, 1200, 2400}, 0.35},
    {"h", 1, {600, 1500, 2500}, 0, 0.5},
    {"s", 1.4, {320, 1400, 2600}, 0, 0, 0.5, 5500},
    {"xj", 1.4, {300, 1850, 2500}, 0, 0, 0.6, 2800},
    {"f", 1, {340, 1100, 2100}, 0, 0.05, 0.15, 4500},
    {"vz", 1, {260, 1300, 2400}, 0.35, 0, 0.2, 4800},
    {"t", 1.2, {400, 1600, 2600}, 0, 0.2, 0.7, 4200, true},
    {"kcq", 1.2, {300, 1900, 2500}, 0, 0.3, 0.8, 1900, true},
    {"pb", 1, {250, 900, 2100}, 0.3, 0.2, 0.3, 900, true},
    {"dg", 1, {230, 1750, 2600}, 0.5, 0, 0.4, 2800, true},
    {"-", 1.2, {500, 1500, 2500}},
}};

const Phoneme* phoneme_for(char letter) {
    for (const Phoneme& phoneme : phonemes) {
        if (phoneme.letters.find(letter) != std::string_view::npos) return &phoneme;
    }
    return nullptr;
}

/// The phoneme at `fraction` of the way through a word.
Phoneme phoneme_at(const std::vector<const Phoneme*>& word, double fraction) {
    double left = 0;
    for (const Phoneme* phoneme : word) left += fraction * phoneme->length;
    for (const Phoneme* phoneme : word) {
        const bool is_shut = phoneme->is_stop && left < phoneme->length * 2 / 3;
        if (left < phoneme->length) return is_shut ? Phoneme{.formants = phoneme->formants} : *phoneme;
        left -= phoneme->length;
    }
    return *word.back();
}

}  // namespace

bool can_say(std::string_view word) {
    return std::ranges::all_of(word, [](char letter) { return phoneme_for(letter) != nullptr; });
}

Signal speak(const Layer& layer, Index length, Random& random) {
    constexpr std::array<double, 3> bandwidths{110, 130, 190};
    constexpr double glide = control_block / (0.025 * sample_rate);
    constexpr double swell = 1 / (0.006 * sample_rate);
    std::vector<const Phoneme*> word;
    for (const char letter : layer.word) word.push_back(phoneme_for(letter));
    const std::vector<double> steps = phase_steps(layer, length, false);

    Signal signal(length);
    std::array<Filter, 3> formant_filters;
    Filter hiss_filter;
    Phoneme wanted;
    Phoneme now{.formants = word.front()->formants};
    double phase = 0;
    // Jitter and shimmer: each glottal pulse varies, and `rough` varies it more.
    double pulse_speed = 1;
    double pulse_strength = 1;
    for (Index i = 0; i < length; ++i) {
        if (i % control_block == 0) {
            wanted = phoneme_at(word, static_cast<double>(i) / length);
            for (int f = 0; f < 3; ++f) {
                now.formants[f] += glide * (wanted.formants[f] - now.formants[f]);
                formant_filters[f].tune(now.formants[f] / layer.size, now.formants[f] / bandwidths[f]);
            }
            hiss_filter.tune(wanted.hiss_hz / layer.size, 2.5);
        }
        now.voicing += swell * (wanted.voicing - now.voicing) + 1e-20;
        now.breath += swell * (wanted.breath - now.breath) + 1e-20;
        now.hiss += swell * (wanted.hiss - now.hiss) + 1e-20;
        phase += steps[i] * pulse_speed;
        if (phase >= 1) {
            phase -= 1;
            pulse_speed = 1 + (0.012 + 0.2 * layer.rough) * white_noise(random);
            pulse_strength = 1 + (0.05 + 0.7 * layer.rough) * white_noise(random);
        }
        const double air = white_noise(random);
        const double source =
            now.voicing * (pulse_strength * saw_at(phase, steps[i]) + (0.1 + layer.rough) * (1 - phase) * air) +
            2 * now.breath * air;
        const double vowel = formant_filters[0].step(source, Filter::Pass::band) -
                             1.2 * formant_filters[1].step(source, Filter::Pass::band) +
                             0.9 * formant_filters[2].step(source, Filter::Pass::band);
        signal[i] = static_cast<float>(vowel + 0.6 * hiss_filter.step(now.hiss * air, Filter::Pass::band));
    }
    return signal;
}

}  // namespace talus::synth

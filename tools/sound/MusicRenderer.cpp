#include "sound/MusicRenderer.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <tuple>

namespace talus::synth {
namespace {

/// One sine component of a note.
struct Partial {
    /// Frequency relative to the note's.
    double ratio = 1;
    double gain = 1;
    /// Seconds to fall by 60 dB, or 0 to hold.
    double decay = 0;
};

/// The partials advance together, since each alone would wait on its own last multiplication.
void add_partials(Signal& signal, double hz, double gain, const std::vector<Partial>& partials) {
    constexpr int lanes = 6;
    assert(partials.size() <= lanes);
    // Each lane is a complex phasor, which is multiplied by its step for every sample up to its end.
    std::array<double, lanes> real{}, imaginary{}, step_real{}, step_imaginary{};
    std::array<Index, lanes> ends{};
    for (int n = 0; const Partial& partial : partials) {
        if (hz * partial.ratio > 0.45 * sample_rate) continue;
        const double keep = partial.decay > 0 ? from_decibels(-60 / (partial.decay * sample_rate)) : 1;
        const double angle = two_pi * hz * partial.ratio / sample_rate;
        real[n] = gain * partial.gain;
        step_real[n] = keep * std::cos(angle);
        step_imaginary[n] = keep * std::sin(angle);
        ends[n++] =
            partial.decay > 0 ? std::min(samples_in(1.5 * partial.decay), count_of(signal)) : count_of(signal);
    }
    for (Index i = 0, end = std::ranges::max(ends); i < end; ++i) {
        float sum = signal[i];
        for (int n = 0; n < lanes; ++n) sum += i < ends[n] ? static_cast<float>(imaginary[n]) : 0;
        signal[i] = sum;
        for (int n = 0; n < lanes; ++n) {
            const double next_real = real[n] * step_real[n] - imaginary[n] * step_imaginary[n];
            imaginary[n] = real[n] * step_imaginary[n] + imaginary[n] * step_real[n];
            real[n] = next_real;
        }
    }
}

void fade_ends(Signal& signal, double attack, double release) {
    const auto eased = [](double along) { return along >= 1 ? 1 : along * along * (3 - 2 * along); };
    const Index length = count_of(signal);
    for (Index i = 0; i < length; ++i)
        signal[i] *= static_cast<float>(eased(i / (attack * sample_rate)) *
                                        eased((length - 1 - i) / (release * sample_rate)));
}

/// Synthesises one channel of a note. `side` is -1 or 1; the channels are detuned slightly for stereo width.
Signal render_note(const Note& note, int side) {
    using enum Instrument;
    const bool is_held = note.instrument == pad || note.instrument == bass || note.instrument == flute;
    const double release = note.instrument == pad ? 2.5 : 0.35;
    Signal signal(samples_in(is_held ? note.length + release : note.instrument == drum ? 0.7 : 4));
    // Both tables are in the order of `Instrument`. A pad is two slightly detuned copies of its partials.
    constexpr double attacks[] = {2, 0.06, 0.16, 0.004, 0.004, 0.004, 0.004};
    const std::vector<Partial> partials[] = {
        {{1, 1}, {2, 0.45}, {3, 0.24}, {4, 0.11}, {5, 0.05}, {6, 0.025}},
        {{1, 0.5}, {2, 0.26}, {3, 0.14, 6}, {4, 0.07, 3}, {5, 0.04, 2}},
        {{1, 0.55}, {2, 0.13}, {3, 0.08}, {4, 0.02}, {1 + 4.8 * side / note.hz, 0.06}},
        {{1, 0.7, 3.5}, {2, 0.36, 2}, {3, 0.2, 1.2}, {4, 0.1, 0.7}, {5, 0.06, 0.45}, {6, 0.04, 0.3}},
        {{1, 0.6, 5}, {1 + 0.0015 * side, 0.15, 5}, {2, 0.16, 2.5}, {3, 0.06, 1.5}, {4.2, 0.08, 0.6}},
        {{1, 0.5, 1.6}, {2.76, 0.35, 0.9}, {4.07, 0.2, 0.5}, {5.4, 0.2, 0.3}, {8.93, 0.1, 0.15}},
        {{1, 1.2, 0.6}, {1.59, 0.5, 0.3}, {2.14, 0.3, 0.18}, {2.92, 0.2, 0.1}, {4.1, 0.1, 0.06}}};
    const auto row = static_cast<int>(note.instrument);
    add_partials(signal, note.hz, note.instrument == pad ? 0.26 : 1, partials[row]);
    if (note.instrument == pad) add_partials(signal, note.hz * (1 + 0.003 * side), 0.15, partials[row]);
    fade_ends(signal, attacks[row], release);
    return signal;
}

/// Adds a ping-pong delay.
void add_echoes(Stereo& stereo, double seconds) {
    const Index delay = samples_in(seconds);
    for (Index i = delay; i < count_of(stereo[0]); ++i) {
        for (const int side : {0, 1}) stereo[side][i] += 0.28F * stereo[1 - side][i - delay];
    }
}

}  // namespace

Stereo render_score(const Score& score) {
    constexpr double reverb_seconds = 3;
    std::map<std::tuple<Instrument, double, double, int>, Signal> sounds;
    Stereo stereo;
    for (const Note& note : score.notes) {
        for (const int side : {-1, 1}) {
            const auto [known, is_new] = sounds.try_emplace({note.instrument, note.hz, note.length, side});
            if (is_new) known->second = render_note(note, side);
            const Signal& sound = known->second;
            Signal& channel = stereo[side > 0 ? 1 : 0];
            const Index start = samples_in(note.start);
            const auto gain = static_cast<float>(from_decibels(note.decibels) * std::sqrt(1 + side * note.pan));
            channel.resize(std::max(count_of(channel), start + count_of(sound)));
            for (Index i = 0; i < count_of(sound); ++i) channel[start + i] += gain * sound[i];
        }
    }
    add_echoes(stereo, 0.75 * score.beat);
    for (Signal& channel : stereo) {
        add_reverb(channel, 0.15, reverb_seconds, false);
        fade_ends(channel, 0.01, reverb_seconds);
    }
    // Loudness discounts bass, so the peak is limited too.
    float peak = 0;
    for (const Signal& channel : stereo) {
        for (const float value : channel) peak = std::max(peak, std::abs(value));
    }
    const double loudness = std::max(loudness_of(stereo[0], 1), loudness_of(stereo[1], 1));
    for (Signal& channel : stereo) scale(channel, std::min(from_decibels(score.decibels) / loudness, 0.8 / peak));
    return stereo;
}

}  // namespace talus::synth

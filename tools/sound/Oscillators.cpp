#include "sound/Oscillators.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <complex>
#include <numeric>

namespace talus::synth {
namespace {

/// Calls `happen(sample)` at sample 0 and then at random, `count` times a second on average.
template <typename Happen>
void scatter(const Curve& count, Index length, Random& random, const Happen& happen) {
    double chance = 0;
    for (Index i = 0; i < length; ++i) {
        if (i % control_block == 0) chance = count.at(static_cast<double>(i) / length) / sample_rate;
        if (std::abs(white_noise(random)) < chance || i == 0) happen(i);
    }
}

/// Adds a bubble: a decaying sine that rises in pitch.
void add_bubble(Signal& signal, Index start, double hz, double gain, bool is_loop) {
    constexpr double cycles = 28;
    const Index life = samples_in(cycles / hz);
    const Index length = count_of(signal);
    double phase = 0;
    for (Index i = 0; i < life && (is_loop || start + i < length); ++i) {
        const double left = 1 - static_cast<double>(i) / life;
        phase += hz * (1.6 - 0.6 * left) / sample_rate;
        const double envelope = std::min(phase, 1.0) * left * left * left;
        signal[(start + i) % length] += static_cast<float>(gain * envelope * std::sin(two_pi * phase));
    }
}

/// Adds a struck plate, whose higher modes decay sooner.
void add_metal(Signal& signal, double hz, Random& random) {
    constexpr std::array ratios{1.0, 1.59, 2.14, 2.76, 3.41, 4.23, 5.40, 6.71, 8.93};
    for (const double ratio : ratios) {
        const double mode = hz * ratio * (1 + 0.04 * white_noise(random));
        if (mode > 0.45 * sample_rate) break;
        const std::complex<double> step =
            std::polar(std::exp((1 - ratio) / count_of(signal)), two_pi * mode / sample_rate);
        std::complex<double> ring = (1 + 0.5 * white_noise(random)) / std::sqrt(ratio);
        for (float& value : signal) {
            value += static_cast<float>(ring.imag());
            ring *= step;
        }
    }
}

void add_wave(Signal& signal, const Layer& layer, bool is_loop) {
    const Index length = count_of(signal);
    const std::vector<double> steps = phase_steps(layer, length, is_loop);
    const double turns = std::accumulate(steps.begin(), steps.end(), 0.0);
    const double fm = is_loop ? std::round(layer.fm * turns) / turns : layer.fm;
    double phase = 0;
    double depth = 0;
    for (Index i = 0; i < length; phase += steps[i++]) {
        if (i % control_block == 0 && layer.depth.is_set()) depth = layer.depth.at(static_cast<double>(i) / length);
        double value = 0;
        if (layer.source == SourceKind::sine) {
            value = std::sin(two_pi * phase + (depth > 0 ? depth * std::sin(two_pi * fm * phase) : 0));
        } else {
            value = saw_at(phase - std::floor(phase), steps[i]);
            if (layer.source == SourceKind::square)
                value -= saw_at(phase + 0.5 - std::floor(phase + 0.5), steps[i]);
        }
        signal[i] = static_cast<float>(value);
    }
}

}  // namespace

double fit_to_loop(double hz, Index length, bool is_loop) {
    return is_loop ? std::max(std::round(hz * length / sample_rate), 1.0) * sample_rate / length : hz;
}

std::vector<double> phase_steps(const Layer& layer, Index length, bool is_loop) {
    const double vibrato = fit_to_loop(layer.vibrato.hz, length, is_loop);
    std::vector<double> steps(length);
    double step = 0;
    for (Index i = 0; i < length; ++i) {
        if (i % control_block == 0) {
            const double swing = std::exp2(layer.vibrato.depth * std::sin(two_pi * vibrato * i / sample_rate));
            step = std::min(layer.hz.at(static_cast<double>(i) / length) * swing / sample_rate, 0.47);
        }
        steps[i] = step;
    }
    if (is_loop) {
        const double turns = std::accumulate(steps.begin(), steps.end(), 0.0);
        const double stretch = std::max(std::round(turns), 1.0) / turns;
        for (double& each : steps) each *= stretch;
    }
    return steps;
}

double saw_at(double phase, double step) {
    const double ramp = 1 - 2 * phase;
    const double after_jump = 1 - phase / step;
    const double before_jump = 1 - (1 - phase) / step;
    if (after_jump > 0) return ramp - after_jump * after_jump;
    return before_jump > 0 ? ramp + before_jump * before_jump : ramp;
}

Signal make_source(const Layer& layer, Index length, bool is_loop, Random& random) {
    assert(layer.source != SourceKind::use);
    Signal signal(length);
    switch (layer.source) {
        case SourceKind::noise:
            for (float& value : signal) value = static_cast<float>(white_noise(random));
            break;
        case SourceKind::crackle:
            scatter(layer.count, length, random, [&](Index at) {
                const double size = std::exp2(1.5 * white_noise(random));
                const Index life = samples_in(0.002);
                for (Index i = 0; i < life && (is_loop || at + i < length); ++i)
                    signal[(at + i) % length] += static_cast<float>(size * white_noise(random) * (life - i) / life);
            });
            break;
        case SourceKind::bubbles:
            scatter(layer.count, length, random, [&](Index at) {
                const double hz =
                    layer.hz.at(static_cast<double>(at) / length) * std::exp2(0.8 * white_noise(random));
                add_bubble(signal, at, std::min(hz, 0.28 * sample_rate), std::exp2(white_noise(random)), is_loop);
            });
            break;
        case SourceKind::metal: add_metal(signal, layer.hz.at(0), random); break;
        case SourceKind::voice: return speak(layer, length, random);
        default: add_wave(signal, layer, is_loop);
    }
    return signal;
}

}  // namespace talus::synth

#include "sound/Oscillators.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numeric>

#include "sound/FormantSynth.h"

namespace talus::synth {
namespace {

/// Calls `happen` at random, as often as the curve says.
template <typename Happen>
void scatter(const Curve& count, Index length, Random& random, const Happen& happen) {
    double chance = 0;
    for (Index i = 0; i < length; ++i) {
        if (i % block == 0) chance = count.at(static_cast<double>(i) / length) / rate;
        if (std::abs(noise_from(random)) < chance || i == 0) happen(i);
    }
}

/// The air in a bubble rings, and rises in pitch as it nears the surface.
void add_bubble(Signal& signal, Index start, double hz, double gain, bool is_loop) {
    constexpr double cycles = 28;
    const Index life = samples_in(cycles / hz);
    const Index length = count_of(signal);
    double phase = 0;
    for (Index i = 0; i < life && (is_loop || start + i < length); ++i) {
        const double left = 1 - static_cast<double>(i) / life;
        phase += hz * (1.6 - 0.6 * left) / rate;
        const double envelope = std::min(phase, 1.0) * left * left * left;
        signal[(start + i) % length] += static_cast<float>(gain * envelope * std::sin(turn * phase));
    }
}

/// A struck plate, whose higher modes die sooner.
void add_metal(Signal& signal, double hz, Random& random) {
    constexpr std::array ratios{1.0, 1.59, 2.14, 2.76, 3.41, 4.23, 5.40, 6.71, 8.93};
    for (const double ratio : ratios) {
        const double mode = hz * ratio * (1 + 0.04 * noise_from(random));
        if (mode > 0.45 * rate) break;
        const std::complex<double> step = std::polar(std::exp((1 - ratio) / count_of(signal)), turn * mode / rate);
        std::complex<double> ring = (1 + 0.5 * noise_from(random)) / std::sqrt(ratio);
        for (float& value : signal) {
            value += static_cast<float>(ring.imag());
            ring *= step;
        }
    }
}

void add_wave(Signal& signal, const Layer& layer, bool is_loop) {
    const Index length = count_of(signal);
    const std::vector<double> steps = steps_of(layer, length, is_loop);
    const double turns = std::accumulate(steps.begin(), steps.end(), 0.0);
    const double fm = is_loop ? std::round(layer.fm * turns) / turns : layer.fm;
    double phase = 0;
    double depth = 0;
    for (Index i = 0; i < length; phase += steps[i++]) {
        if (i % block == 0 && layer.depth.is_set()) depth = layer.depth.at(static_cast<double>(i) / length);
        double value = 0;
        if (layer.source == SourceKind::sine) {
            value = std::sin(turn * phase + (depth > 0 ? depth * std::sin(turn * fm * phase) : 0));
        } else {
            value = saw_at(phase - std::floor(phase), steps[i]);
            if (layer.source == SourceKind::square)
                value -= saw_at(phase + 0.5 - std::floor(phase + 0.5), steps[i]);
        }
        signal[i] = static_cast<float>(value);
    }
}

}  // namespace

double fitted(double hz, Index length, bool is_loop) {
    return is_loop ? std::max(std::round(hz * length / rate), 1.0) * rate / length : hz;
}

std::vector<double> steps_of(const Layer& layer, Index length, bool is_loop) {
    const double vibrato = fitted(layer.vibrato.hz, length, is_loop);
    std::vector<double> steps(length);
    double step = 0;
    for (Index i = 0; i < length; ++i) {
        if (i % block == 0) {
            const double swing = std::exp2(layer.vibrato.depth * std::sin(turn * vibrato * i / rate));
            step = std::min(layer.hz.at(static_cast<double>(i) / length) * swing / rate, 0.47);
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
    Signal signal(length);
    switch (layer.source) {
        case SourceKind::noise:
            for (float& value : signal) value = static_cast<float>(noise_from(random));
            break;
        case SourceKind::crackle:
            scatter(layer.count, length, random, [&](Index at) {
                const double size = std::exp2(1.5 * noise_from(random));
                const Index life = samples_in(0.002);
                for (Index i = 0; i < life && (is_loop || at + i < length); ++i)
                    signal[(at + i) % length] += static_cast<float>(size * noise_from(random) * (life - i) / life);
            });
            break;
        case SourceKind::bubbles:
            scatter(layer.count, length, random, [&](Index at) {
                const double hz =
                    layer.hz.at(static_cast<double>(at) / length) * std::exp2(0.8 * noise_from(random));
                add_bubble(signal, at, std::min(hz, 0.28 * rate), std::exp2(noise_from(random)), is_loop);
            });
            break;
        case SourceKind::metal: add_metal(signal, layer.hz.at(0), random); break;
        case SourceKind::voice: return speak(layer, length, random);
        default: add_wave(signal, layer, is_loop);
    }
    return signal;
}

}  // namespace talus::synth

#include "sound/Signal.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace talus::synth {
namespace {

class DelayLine {
public:
    explicit DelayLine(int length) : line_(length) {}

    double out() const { return line_[at_]; }
    void put(double value) {
        line_[at_] = value;
        if (++at_ == line_.size()) at_ = 0;
    }

private:
    std::vector<double> line_;
    std::size_t at_ = 0;
};

/// Two all-pass diffusers into a feedback delay network of four lines.
class Reverb {
public:
    explicit Reverb(double seconds) {
        for (int i = 0; i < 4; ++i) {
            delays_.emplace_back(lengths[i]);
            line_gains_[i] = from_decibels(-60 * lengths[i] / sample_rate / seconds);
        }
    }

    double step(double input) {
        for (DelayLine& diffuser : diffusers_) {
            const double fed = input + 0.6 * diffuser.out() + 1e-20;
            input = diffuser.out() - 0.6 * fed;
            diffuser.put(fed);
        }
        double sum = 0;
        for (int i = 0; i < 4; ++i) {
            low_passed_[i] += 0.7 * (line_gains_[i] * delays_[i].out() - low_passed_[i]);
            sum += low_passed_[i];
        }
        for (int i = 0; i < 4; ++i) delays_[i].put(input + low_passed_[(i + 1) % 4] - sum / 2);
        return (low_passed_[0] - low_passed_[1] + low_passed_[2] - low_passed_[3]) / 2;
    }

private:
    // The lengths are primes, so that echoes seldom coincide.
    static constexpr std::array<int, 4> lengths{557, 743, 971, 1259};
    std::array<DelayLine, 2> diffusers_{DelayLine(89), DelayLine(233)};
    std::vector<DelayLine> delays_;
    std::array<double, 4> line_gains_{};
    std::array<double, 4> low_passed_{};
};

}  // namespace

double from_decibels(double decibels) {
    return std::pow(10.0, decibels / 20);
}

double loudness_of(const Signal& signal, double seconds) {
    const Index window = samples_in(seconds);
    Filter high_pass;
    high_pass.tune(70, 0.7);
    std::vector<double> energy{0};
    energy.reserve(signal.size() + 1);
    double most = 0;
    for (const float value : signal) {
        const double heard = high_pass.step(value, Filter::Pass::high);
        energy.push_back(energy.back() + heard * heard);
        most = std::max(most, energy.back() - energy[std::max(count_of(energy) - 1 - window, 0)]);
    }
    return std::sqrt(most / window);
}

void scale(Signal& signal, double gain) {
    for (float& value : signal) value *= static_cast<float>(gain);
}

double Curve::at(double fraction) const {
    assert(is_set());
    if (values.size() == 1) return values.front();
    const double place = fraction * (count_of(values) - 1);
    const int before = std::min(static_cast<int>(place), count_of(values) - 2);
    return values[before] * std::pow(values[before + 1] / values[before], place - before);
}

void Filter::tune(double hz, double q) {
    slope_ = std::tan(two_pi / 2 * std::min(hz / sample_rate, 0.47));
    damping_ = 1 / q;
    feedback_ = 1 / (1 + slope_ * (slope_ + damping_));
}

void filter(Signal& signal, Filter::Pass pass, const Curve& hz, double q, bool is_loop) {
    if (!hz.is_set()) return;
    const Index length = count_of(signal);
    Filter state;
    state.tune(hz.at(0), q);
    for (int lap = is_loop ? 0 : 1; lap < 2; ++lap) {
        for (Index i = 0; i < length; ++i) {
            if (i % control_block == 0 && hz.values.size() > 1)
                state.tune(hz.at(static_cast<double>(i) / length), q);
            const double value = state.step(signal[i], pass);
            if (lap == 1) signal[i] = static_cast<float>(value);
        }
    }
}

void add_reverb(Signal& signal, double reverb_gain, double seconds, bool is_loop) {
    Reverb reverb(seconds);
    if (is_loop) {
        for (const float value : signal) reverb.step(value);
    } else {
        signal.resize(signal.size() + samples_in(seconds));
    }
    for (float& value : signal) value += static_cast<float>(reverb_gain * reverb.step(value));
}

Signal resampled(Signal signal, double speed) {
    if (speed == 1) return signal;
    if (speed > 1) filter(signal, Filter::Pass::low, {{0.4 * sample_rate / speed}}, 0.7, false);
    Signal result(static_cast<std::size_t>(std::max(count_of(signal) - 2, 0) / speed));
    for (Index i = 0; i < count_of(result); ++i) {
        const auto before = static_cast<Index>(i * speed);
        result[i] = signal[before] + (signal[before + 1] - signal[before]) * static_cast<float>(i * speed - before);
    }
    return result;
}

}  // namespace talus::synth

// Sample buffers, parameter curves, filters and reverb.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "Core/Units.h"

namespace talus::synth {

constexpr double sample_rate = 22050;
constexpr double two_pi = 2 * std::numbers::pi;
/// Slowly changing parameters are updated once in this many samples.
constexpr int control_block = 16;

using Signal = std::vector<float>;

constexpr Index samples_in(double seconds) {
    return static_cast<Index>(round_to_integer(seconds * sample_rate));
}

double from_decibels(double decibels);
/// RMS of the loudest window of `seconds`, ignoring bass below 70 Hz.
double loudness_of(const Signal& signal, double seconds);
void scale(Signal& signal, double gain);

/// A parameter that changes over a layer: positive values, evenly spaced and interpolated geometrically.
struct Curve {
    std::vector<double> values;

    bool is_set() const { return !values.empty(); }
    double at(double fraction) const;
};

/// A state-variable filter, which stays stable while it is swept.
class Filter {
public:
    enum class Pass : std::uint8_t { low, band, high };

    void tune(double hz, double q);
    /// The band-pass has unit gain at its centre.
    double step(double input, Pass pass) {
        const double band = (band_ + slope_ * (input - low_)) * feedback_;
        const double low = low_ + slope_ * band;
        // The offset keeps a decaying tail out of the slow denormal range.
        band_ = 2 * band - band_ + 1e-20;
        low_ = 2 * low - low_;
        if (pass == Pass::low) return low;
        return pass == Pass::band ? damping_ * band : input - damping_ * band - low;
    }

private:
    double slope_ = 0;
    double damping_ = 1;
    double feedback_ = 1;
    double band_ = 0;
    double low_ = 0;
};

/// A loop is processed twice, so that its start continues from its end; `add_reverb` does the same.
void filter(Signal& signal, Filter::Pass pass, const Curve& hz, double q, bool is_loop);
/// Adds reverb that falls by 60 dB in `seconds`. Unless the signal is a loop, it grows to hold the tail.
void add_reverb(Signal& signal, double reverb_gain, double seconds, bool is_loop);
/// Resamples the signal to play faster and higher.
Signal resampled(Signal signal, double speed);

}  // namespace talus::synth

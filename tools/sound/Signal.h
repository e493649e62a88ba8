// The arithmetic of sound: signals, settings that change with time, and filters.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "Core/Units.h"

namespace talus::synth {

constexpr double rate = 22050;
constexpr double turn = 2 * std::numbers::pi;
/// Settings that change slowly are worked out once in this many samples.
constexpr int block = 16;

using Signal = std::vector<float>;

constexpr Index samples_in(double seconds) {
    return static_cast<Index>(round_to_integer(seconds * rate));
}

double from_decibels(double decibels);
/// Of the loudest stretch of that length, with the deep bass that ears and small speakers miss left out.
double loudness_of(const Signal& signal, double seconds);
void scale(Signal& signal, double gain);

/// Positive values, evenly spaced over a layer's length. It goes from one to the next by equal ratios.
struct Curve {
    std::vector<double> values;

    bool is_set() const { return !values.empty(); }
    double at(double fraction) const;
};

/// A state-variable filter, which stays steady while it is swept.
class Filter {
public:
    enum class Pass : std::uint8_t { low, band, high };

    void tune(double hz, double q);
    /// A band's gain at its centre is 1.
    double step(double input, Pass pass) {
        const double band = (band_ + slope_ * (input - low_)) * feedback_;
        const double low = low_ + slope_ * band;
        // The offset keeps a dying tail out of the denormal numbers, which are slow.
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

/// A loop is gone round twice, so that its start follows from its end. So too for `add_reverb`.
void filter(Signal& signal, Filter::Pass pass, const Curve& hz, double q, bool is_loop);
/// Adds an echo that takes `seconds` to fall by 60 dB. Unless the signal is a loop, it grows to hold that.
void add_reverb(Signal& signal, double wetness, double seconds, bool is_loop);
/// Plays it faster, and so higher.
Signal sped_up(Signal signal, double speed);

}  // namespace talus::synth

// The raw material of a layer, before its filters and its envelope.
#pragma once

#include "Core/Random.h"
#include "sound/Recipe.h"

namespace talus::synth {

/// From -1 to 1.
inline double noise_from(Random& random) {
    return static_cast<double>(random.next() >> 11) * 0x1p-52 - 1;
}

/// In a loop, the nearest rate that fits a whole number of times.
double fitted(double hz, Index length, bool is_loop);
/// The turns that an oscillator makes in each sample.
std::vector<double> steps_of(const Layer& layer, Index length, bool is_loop);
/// A falling ramp without the aliasing. `phase` is from 0 to 1.
double saw_at(double phase, double step);

/// For any source but `use`.
Signal make_source(const Layer& layer, Index length, bool is_loop, Random& random);

}  // namespace talus::synth

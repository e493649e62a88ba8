// The oscillators and noise sources that produce a layer's signal, before its filters and envelope.
#pragma once

#include "Core/Random.h"
#include "sound/Recipe.h"

namespace talus::synth {

/// A random number in -1..1.
inline double white_noise(Random& random) {
    return static_cast<double>(random.next() >> 11) * 0x1p-52 - 1;
}

/// For a loop, rounds `hz` to a whole number of cycles; otherwise returns it unchanged.
double fit_to_loop(double hz, Index length, bool is_loop);
/// The oscillator's phase increment for each sample, in cycles.
std::vector<double> phase_steps(const Layer& layer, Index length, bool is_loop);
/// A falling sawtooth, band-limited by PolyBLEP. `phase` is from 0 to 1.
double saw_at(double phase, double step);

Signal make_source(const Layer& layer, Index length, bool is_loop, Random& random);

/// The `voice` source, in FormantSynth.cpp.
bool can_say(std::string_view word);
Signal speak(const Layer& layer, Index length, Random& random);

}  // namespace talus::synth

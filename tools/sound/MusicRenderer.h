// Plays a score.
#pragma once

#include <array>

#include "sound/Score.h"
#include "sound/Signal.h"

namespace talus::synth {

/// Left and right.
using Stereo = std::array<Signal, 2>;

/// It lasts until the last note's echoes have died, so that it can follow itself without a click.
Stereo render_score(const Score& score);

}  // namespace talus::synth

// Renders a score to stereo samples, and encodes them.
#pragma once

#include <array>

#include "Platform/Bytes.h"
#include "sound/Score.h"
#include "sound/Signal.h"

namespace talus::synth {

/// The left and right channels.
using Stereo = std::array<Signal, 2>;

/// The result runs until the reverb has died away, so that it loops without a click.
Stereo render_score(const Score& score);

/// Encodes Ogg Vorbis, with the same bytes each time. Throws std::runtime_error if libsndfile fails.
Bytes encode_ogg(const Stereo& stereo);

}  // namespace talus::synth

#pragma once

#include "Files/Bytes.h"
#include "sound/Band.h"

namespace talus::synth {

/// Ogg Vorbis, the same bytes each time. Throws std::runtime_error if libsndfile cannot write it.
Bytes encode_ogg(const Stereo& stereo);

}  // namespace talus::synth

#pragma once

#include "Platform/Bytes.h"
#include "sound/MusicRenderer.h"

namespace talus::synth {

/// Ogg Vorbis, the same bytes each time. Throws std::runtime_error if libsndfile cannot write it.
Bytes encode_ogg(const Stereo& stereo);

}  // namespace talus::synth

// Encodes Sounds files and WAV files.
#pragma once

#include "Files/Sounds/Sounds.h"
#include "Platform/Bytes.h"

namespace talus {

/// Uses Marathon 2's format. The 8-bit and 16-bit sets both refer to the same 16-bit samples.
Bytes encode_sounds(const Sounds& sounds);

/// Encodes a 16-bit PCM WAV file.
Bytes encode_wave(const SoundSample& sample);

}  // namespace talus

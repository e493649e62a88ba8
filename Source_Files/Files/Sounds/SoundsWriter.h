#pragma once

#include "Files/Sounds/Sounds.h"
#include "Platform/Bytes.h"

namespace talus {

/// A Sounds file in Marathon 2's format. Both of its sets name the same 16-bit samples.
Bytes encode_sounds(const Sounds& sounds);

/// A 16-bit WAV file.
Bytes encode_wave(const SoundSample& sample);

}  // namespace talus

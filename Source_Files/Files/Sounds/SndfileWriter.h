// Encodes audio files in memory with libsndfile.
#pragma once

#include <sndfile.h>
#include <functional>

#include "Platform/Bytes.h"

namespace talus {

/// Opens a file of that format, lets `write` add the samples, and returns its bytes. Throws std::runtime_error.
Bytes write_with_sndfile(SF_INFO format, const std::function<void(SNDFILE*)>& write);

}  // namespace talus

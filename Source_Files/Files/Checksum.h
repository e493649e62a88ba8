#pragma once

#include <cstdint>

#include "Files/Bytes.h"

namespace talus {

/// CRC-32, as zip and PNG have it.
std::uint32_t crc32_of(ByteView bytes);

}  // namespace talus

#pragma once

#include <cstdint>

#include "Platform/Bytes.h"

namespace talus {

/// CRC-32, as zip and PNG have it. `before` is that of the bytes that came before these.
std::uint32_t crc32_of(ByteView bytes, std::uint32_t before = 0);

}  // namespace talus

// The CRC-32 checksum of wads, zip archives and PNG files.
#pragma once

#include <cstdint>

#include "Platform/Bytes.h"

namespace talus {

/// `before` is the checksum of any preceding bytes.
std::uint32_t crc32_of(ByteView bytes, std::uint32_t before = 0);

}  // namespace talus

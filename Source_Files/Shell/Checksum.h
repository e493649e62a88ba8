#pragma once

#include <cstdint>

#include "Files/Bytes.h"

namespace talus {

/// CRC-32. `before` is that of the bytes that came before these.
std::uint32_t checksum_of(ByteView bytes, std::uint32_t before = 0);

}  // namespace talus

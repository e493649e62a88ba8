#include "Files/Checksum.h"

#include <zlib.h>

namespace talus {

std::uint32_t crc32_of(ByteView bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, bytes.begin(), bytes.chars().size()));
}

}  // namespace talus

#include "Platform/Checksum.h"

#include <zlib.h>

namespace talus {

std::uint32_t crc32_of(ByteView bytes, std::uint32_t before) {
    // zlib would restart the checksum if given a null pointer.
    return bytes.empty() ? before : static_cast<std::uint32_t>(crc32_z(before, bytes.begin(), bytes.size()));
}

}  // namespace talus

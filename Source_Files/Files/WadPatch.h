#pragma once

#include <span>
#include "Files/Wad.h"

namespace talus {

/// `file` with new chunks for the entries of these indices. Its version, its other entries and the rest of its
/// directory stay as they are, and its checksum is worked out again. Throws FormatError.
Bytes with_entries(ByteView file, std::span<const WadEntry> replacements);

}  // namespace talus

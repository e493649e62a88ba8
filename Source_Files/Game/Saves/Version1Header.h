// What saved games and films of version 1 are wrapped in: a first line with their kind, version, length and
// checksum.
#pragma once

#include <string>

#include "Game/Saves/Archive.h"

namespace talus {

/// What follows that line. Throws InputError, naming `file`, if the bytes are damaged or of another kind.
std::string unwrap_version_1(const StoredFileType& kind, const std::string& file, ByteView bytes);

}  // namespace talus

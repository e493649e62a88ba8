// What saved games and films of version 1 are wrapped in: a first line with their kind, version, length and
// checksum.
#pragma once

#include <string>

#include "Shell/Saves/Archive.h"

namespace talus {

/// What follows that line. Throws InputError, naming `file`, if the bytes are damaged or of another kind.
std::string unseal(const StoredKind& kind, const std::string& file, ByteView bytes);

}  // namespace talus

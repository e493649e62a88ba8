// The first line of a version 1 saved game or film, which gives its type, version, length and checksum.
#pragma once

#include <string>

#include "Game/Saves/Archive.h"

namespace talus {

/// Checks that line and returns the rest. Throws InputError, naming `file`, for damage or the wrong type.
std::string unwrap_version_1(const StoredFileType& type, const std::string& file, ByteView bytes);

}  // namespace talus

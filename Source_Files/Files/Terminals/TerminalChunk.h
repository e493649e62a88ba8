// The `term` chunk of Marathon 2 and Infinity.
#pragma once

#include <vector>

#include "Map/Terminal.h"
#include "Platform/Bytes.h"

namespace talus {

/// Throws FormatError.
std::vector<Terminal> read_terminals(ByteView chunk);

/// Does not scramble the text. Throws FormatError if a terminal is too long for the format.
Bytes encode_terminals(const std::vector<Terminal>& terminals);

}  // namespace talus

// Parses sprite sheets.
#pragma once

#include <string>
#include <string_view>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// Included files are found beside `path`. Throws InputError, naming a file and a line.
Sheet parse_sheet(const std::string& path, std::string_view text);
Sheet read_sheet(const std::string& path);

}  // namespace talus::art::sprites

// Terminals as their authors type them. docs/terminals.md describes both forms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Map/Terminal.h"
#include "Platform/Bytes.h"

namespace talus {

/// Marathon 2's form, as `decode_text` gives it. `file` and `first_line` are for errors. Throws InputError.
std::vector<Terminal> compile_terminals(const std::string& file, std::string_view text, int first_line = 1);

/// One `term` resource of Marathon 1. Throws FormatError.
Terminal compile_marathon_1_terminal(ByteView resource);

}  // namespace talus

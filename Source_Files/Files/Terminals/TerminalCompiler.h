// Compiles terminal source text into pages. docs/terminals.md describes both syntaxes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Map/Terminal.h"
#include "Platform/Bytes.h"

namespace talus {

/// Compiles Marathon 2's syntax from decoded text. Throws InputError, counting lines from `first_line`.
std::vector<Terminal> compile_terminals(const std::string& file, std::string_view text, int first_line = 1);

/// Compiles one Marathon 1 `term` resource. Throws FormatError.
Terminal compile_marathon_1_terminal(ByteView resource);

}  // namespace talus

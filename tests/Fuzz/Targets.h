// What the fuzzer runs: one function for each of Talus's parsers. docs/fuzzing.md says how.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus::fuzz {

struct Target {
    std::string_view name;
    /// Returns whether the input was accepted, and then used. Any exception is a fault.
    bool (*run)(ByteView input);
    std::vector<Bytes> (*seeds)();
};

std::span<const Target> targets();
/// Null if no target has that name.
const Target* target_named(std::string_view name);

}  // namespace talus::fuzz

// Errors for input that exceeds a limit in docs/limits.md.
#pragma once

#include <cstddef>
#include <string>

#include "Core/Error.h"

namespace talus {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Code that skips damaged files must rethrow this error: the file may be valid, and its owner needs the reason.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

/// Size limit for a text file, since decoding takes several times as much memory.
constexpr std::size_t max_text_size = 64 * mebibyte;

inline void check_size_limit(const std::string& file, std::size_t size, std::size_t largest) {
    if (size <= largest) return;
    throw LimitError({file},
                     std::string("it is larger than ").append(std::to_string(largest / mebibyte)).append(" MiB"),
                     "Check that it is the right file; if it is, split it.");
}

}  // namespace talus

// Refusals for input that is past one of the limits in docs/limits.md.
#pragma once

#include <cstddef>

#include "Core/Error.h"

namespace talus {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Code that skips a damaged file lets this through: the file may be sound, and its owner needs the reason.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

}  // namespace talus

#pragma once

#include <cstdint>

namespace talus::test {

/// How often this thread has called `new`. Linking this replaces the program's own.
std::int64_t allocations_so_far();

}  // namespace talus::test

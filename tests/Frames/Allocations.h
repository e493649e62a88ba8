#pragma once

#include <cstdint>

namespace talus::test {

/// How often this thread has called `new`. Linking this file replaces the global `operator new`.
std::int64_t allocations_so_far();

}  // namespace talus::test

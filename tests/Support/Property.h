// Property tests over fixed random seeds.
#pragma once

#include <functional>

#include "Core/Random.h"

namespace talus::test {

/// Runs a test body, which uses GoogleTest's assertions, on the same `count` seeds every time.
/// TALUS_TEST_EFFORT multiplies the count, for a longer search by hand. A failure names its seed.
void for_all_seeds(int count, const std::function<void(Random&)>& body);

}  // namespace talus::test

#include "Support/Property.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "Core/Text.h"

namespace talus::test {

void for_all_seeds(int count, const std::function<void(Random&)>& body) {
    const char* const effort = std::getenv("TALUS_TEST_EFFORT");
    const std::int64_t seeds = count * parse_integer(effort != nullptr ? effort : "").value_or(1);
    for (std::int64_t seed = 1; seed <= seeds && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random{static_cast<std::uint64_t>(seed)};
        body(random);
    }
}

}  // namespace talus::test

// Laws of the core arithmetic, with RapidCheck to shrink a counterexample.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "Core/Geometry.h"

namespace talus {
namespace {

template <typename Law>
testing::AssertionResult holds(const Law& law) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = 500;
    const rc::detail::TestResult result = rc::detail::checkTestable(law, rc::detail::TestMetadata{}, parameters);
    if (result.is<rc::detail::SuccessResult>()) return testing::AssertionSuccess();
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return testing::AssertionFailure() << message.str();
}

TEST(Properties, ARoundedRootIsWithinAHalf) {
    EXPECT_TRUE(holds([](std::uint32_t high, std::uint16_t low) {
        const std::int64_t value = std::int64_t{high} << 16 | low;
        const std::int64_t root = rounded_sqrt(value);
        return (root == 0 || (2 * root - 1) * (2 * root - 1) <= 4 * value) &&
               4 * value <= (2 * root + 1) * (2 * root + 1);
    }));
}

TEST(Properties, NoPointOfASegmentIsNearerThanItsNearest) {
    EXPECT_TRUE(holds([](const std::array<std::int16_t, 6>& c, std::uint8_t along) {
        const Segment segment{{c[0], c[1]}, {c[2], c[3]}};
        const Point p{c[4], c[5]};
        constexpr int rounding = 3;
        return length_of(segment.nearest_to(p) - to_fine(p)) <=
               length_of(segment.point_at(along, 255) - to_fine(p)) + rounding;
    }));
}

}  // namespace
}  // namespace talus

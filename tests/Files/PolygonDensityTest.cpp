// The limit on how densely polygons may be packed.
#include "Files/Map/LevelReader.h"

#include <gtest/gtest.h>

#include "Core/Limits.h"

namespace talus::test {
namespace {

/// Builds a level of overlapping triangles in stacks of `depth`, 2 WU apart.
Level stacks(int count, int depth) {
    Level level;
    for (int i = 0; i < count * depth; ++i) {
        const Point corner{i / depth * 2 * units_per_world, 0};
        level.polygons.push_back({.corners = {corner, corner + Point{1024, 0}, corner + Point{0, 1024}}});
    }
    return level;
}

TEST(PolygonDensity, IsLimitedByTheSumOfTheSquaresOfWhatIsNear) {
    // A stack of 500 counts 500³, which is an eighth of the limit.
    EXPECT_NO_THROW(check_polygon_density(stacks(8, 500), "Map", 0));
    EXPECT_THROW(check_polygon_density(stacks(9, 500), "Map", 0), LimitError);
    EXPECT_THROW(check_polygon_density(stacks(1, 1001), "Map", 0), LimitError);
}

}  // namespace
}  // namespace talus::test

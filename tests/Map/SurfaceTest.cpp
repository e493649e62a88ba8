// Surfaces built from equations, vertices and arches.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Core/Random.h"
#include "Map/SurfaceShape.h"

namespace talus {
namespace {

/// A square 4 WU across, with a corner at the origin.
const std::vector<Point> square{{0, 0}, {4096, 0}, {4096, 4096}, {0, 4096}};
constexpr double one_fine = 1.0 / 65536;

double height(const Surface& surface, double x, double y) {
    return fine_to_world(surface.height_at(world_to_fine({x, y})));
}

bool is_refused(const SurfaceShape& shape, std::string_view words) {
    try {
        make_surface(shape, square, 0);
    } catch (const ShapeError& error) {
        return std::string_view(error.what()).find(words) != std::string_view::npos && !error.remedy.empty();
    }
    return false;
}

TEST(Surface, WithNoShapeItIsTheFlatHeight) {
    const Surface surface = make_surface({}, square, -512);
    EXPECT_TRUE(surface.is_level());
    EXPECT_EQ(height(surface, 1, 3), -0.5);
}

TEST(Surface, PlanesAndQuadraticsFollowTheirEquationAllOverTheWorld) {
    Random random{2};
    const auto within = [&](double limit) { return limit * static_cast<double>(random.up_to(2000) - 1000) / 1000; };
    for (int i = 0; i < 2000; ++i) {
        const double bend = i % 2 == 0 ? 0 : 0.02;
        const Equation e{within(2), within(2), within(10), within(bend), within(bend), within(bend)};
        const Surface surface{Polynomial(e)};
        const FinePoint p = world_to_fine({within(32), within(32)});
        const auto [x, y] = to_world(p);
        // Coefficients keep 24 bits of fraction, and x² reaches 2^10.
        ASSERT_NEAR(height(surface, x, y),
                    e.sx * x + e.sy * y + e.b + e.sxx * x * x + e.sxy * x * y + e.syy * y * y,
                    (i % 2 == 0 ? 1 : 8) * one_fine);
        ASSERT_NEAR(surface.gradient_at(p).x, 65536 * (e.sx + 2 * e.sxx * x + e.sxy * y), 2);
        ASSERT_NEAR(surface.gradient_at(p).y, 65536 * (e.sy + 2 * e.syy * y + e.sxy * x), 2);
    }
}

TEST(Surface, AnOriginMovesTheWholeShape) {
    const Equation moved = Equation{1, 2, 3, 4, 5, 6}.with_origin({7, -8});
    EXPECT_DOUBLE_EQ(moved.at({7, -8}), 3);
    EXPECT_DOUBLE_EQ(moved.at({9, -5}), 1 * 2 + 2 * 3 + 3 + 4 * 4 + 5 * 6 + 6 * 9);
}

TEST(Surface, ThreeVerticesAnywhereGiveTheirPlane) {
    const Surface surface = make_surface({.vertices = {{-4, 0, 0}, {8, 0, 3}, {0, 8, -3}}}, square, 0);
    EXPECT_NEAR(height(surface, 2, 3), 1 + 2 * 0.25 - 3 * 0.5, one_fine);
    EXPECT_EQ(surface.range_over(square).low, world_to_fine(-1));
    EXPECT_EQ(surface.range_over(square).high, world_to_fine(2));
}

TEST(Surface, VerticesNearlyInAPlaneAreNotTwisted) {
    const auto lifted = [](double z) {
        return make_surface({.vertices = {{0, 0, 0}, {4, 0, 1}, {4, 4, 1}, {0, 4, z}}}, square, 0);
    };
    EXPECT_FALSE(lifted(1.0 / 256).is_twisted());
    EXPECT_TRUE(lifted(1.0 / 16).is_twisted());
}

TEST(Surface, ATwistedOneIsStraightAlongEachEdge) {
    const Surface surface = make_surface({.vertices = {{0, 0, 0}, {4, 0, 0}, {4, 4, 2}, {0, 4, 0}}}, square, 0);
    for (const double along : {0.0, 1.0, 2.5, 4.0}) {
        EXPECT_NEAR(height(surface, along, 0), 0, one_fine);
        EXPECT_NEAR(height(surface, 0, along), 0, one_fine);
        EXPECT_NEAR(height(surface, 4, along), along / 2, one_fine);
        EXPECT_NEAR(height(surface, along, 4), along / 2, one_fine);
    }
    EXPECT_EQ(surface.range_over(square).high, world_to_fine(2));
}

TEST(Surface, ATwistedOneIsTheSameWhicheverCornerIsFirst) {
    std::vector<Point> outline{{0, 0}, {2048, 0}, {4096, 0}, {5120, 3072}, {1024, 4096}};
    SurfaceShape shape{.vertices = {{0, 0, 0.1}, {2, 0, 0.9}, {4, 0, -0.3}, {5, 3, 1.7}, {1, 4, 0.2}}};
    const Surface first = make_surface(shape, outline, 0);
    for (int turn = 1; turn < 5; ++turn) {
        std::rotate(outline.begin(), outline.begin() + 1, outline.end());
        std::reverse(shape.vertices.begin(), shape.vertices.end());
        const Surface turned = make_surface(shape, outline, 0);
        for (int x = 0; x <= 5120; x += 128) {
            for (int y = 0; y <= 4096; y += 128)
                ASSERT_EQ(turned.height_at(Point{x, y}), first.height_at(Point{x, y})) << x << ',' << y;
        }
    }
}

TEST(Surface, AnArchAddsAParabolaWithinItsWidth) {
    for (const double rise : {0.5, -0.5}) {
        // The line has direction 3,4, so 0.8,-0.6 is one WU across it.
        const Surface surface = make_surface({.arches = {{{2, 2}, {5, 6}, 2, rise}}}, square, 1024);
        for (const double d : {-1.5, -1.0, -0.5, 0.0, 0.25, 1.0, 1.5}) {
            EXPECT_NEAR(height(surface, 2 + 0.8 * d, 2 - 0.6 * d), 1 + rise * std::max(0.0, 1 - d * d),
                        2 * one_fine);
        }
        EXPECT_NEAR(surface.gradient_at(world_to_fine({2.4, 1.7})).x, 65536 * -rise * 0.8, 2);
        EXPECT_EQ(surface.gradient_at(world_to_fine({4, 0})).x, 0);
    }
}

TEST(Surface, TheRangeOfACurveFindsAPeakInsideThePolygon) {
    const Surface dome =
        make_surface({Equation{.b = 3, .sxx = -0.25, .syy = -0.25}.with_origin({1.3, 2.9})}, square, 0);
    EXPECT_NEAR(fine_to_world(dome.range_over(square).high), 3, 1.0 / 256);
    EXPECT_NEAR(fine_to_world(dome.range_along({{0, 0}, {4096, 0}}).high), 3 - 0.25 * 2.9 * 2.9, 1.0 / 512);
}

TEST(Surface, ShapesThatMakeNoSurfaceAreRefused) {
    EXPECT_TRUE(is_refused({.vertices = {{0, 0, 0}, {1, 1, 1}, {3, 3, 0}}}, "in a line"));
    EXPECT_TRUE(is_refused({.vertices = {{1, 1, 0}, {1, 1, 1}, {1, 1, 2}}}, "in a line"));
    EXPECT_TRUE(is_refused({.vertices = {{0, 0, 0}, {4, 0, 1}}}, "fewer than three"));
    EXPECT_TRUE(is_refused({.vertices = {{0, 0, 0}, {4, 0, 0}, {3, 3, 2}, {0, 4, 0}}}, "3,3 is not a corner"));
    EXPECT_TRUE(is_refused({Equation{.sx = 8.5}}, "32 WU"));
    EXPECT_TRUE(is_refused({Equation{.b = 1e300}}, "32 WU"));
    // This surface is 0 at every corner, and 40 in the middle.
    EXPECT_TRUE(is_refused({Equation{.sx = 40, .sxx = -10}}, "32 WU"));
    EXPECT_TRUE(is_refused({Equation{.b = 30}, {}, {{{2, 0}, {2, 4}, 1, 3}}}, "32 WU"));
    EXPECT_TRUE(is_refused({Equation{.b = -30}, {}, {}, {{3}}}, "32 WU"));
    EXPECT_TRUE(is_refused({.arches = {{{1, 1}, {1, 1}, 1, 1}}}, "one point"));
}

TEST(Surface, ASteepPlaneFarFromTheOriginMayHaveAHugeConstant) {
    const std::vector<Point> far{{30720, 0}, {31744, 0}, {31744, 1024}};
    EXPECT_EQ(height(make_surface({Equation{.sx = 20, .b = -600}}, far, 0), 30.5, 0), 10);
}

}  // namespace
}  // namespace talus

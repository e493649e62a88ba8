// Units, geometry, angles and number parsing.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

#include "Core/Angle.h"
#include "Core/Geometry.h"
#include "Core/Random.h"
#include "Core/Text.h"

namespace talus {
namespace {

constexpr std::array<Point, 4> square(int x, int y, int size) {
    return {{{x, y}, {x + size, y}, {x + size, y + size}, {x, y + size}}};
}

TEST(Units, RoundAsDocumented) {
    EXPECT_EQ(to_units(63), 0);
    EXPECT_EQ(to_units(-1), -1);
    EXPECT_EQ(world_to_units(1.5 / 1024), 2);
    EXPECT_EQ(world_to_units(-1.5 / 1024), -2);
}

TEST(Geometry, ClockwiseOnTheMapIsPositiveEvenAcrossTheWholeWorld) {
    EXPECT_GT((Segment{{0, 0}, {10, 0}}.side_of({5, 1})), 0);
    EXPECT_EQ(twice_the_area(square(-32768, -32768, 65535)), 2LL * 65535 * 65535);
    EXPECT_EQ(centre_of(square(-30, 10, 20)), (Point{-20, 20}));
}

TEST(Geometry, AnOutlineHoldsItsBoundaryAndNothingBeyond) {
    for (int x = -2; x <= 6; ++x) {
        for (int y = -2; y <= 6; ++y)
            EXPECT_EQ(contains(square(0, 0, 4), {x, y}), x >= 0 && x <= 4 && y >= 0 && y <= 4);
    }
    const std::array<Point, 3> sliver{{{0, 0}, {2, 0}, {4, 0}}};
    EXPECT_TRUE(contains(sliver, {3, 0}));
    EXPECT_FALSE(contains(sliver, {5, 0}));
}

TEST(Geometry, TouchingIsNeitherCrossingNorOverlapping) {
    EXPECT_TRUE(segments_cross({{0, 0}, {4, 4}}, {{0, 4}, {4, 0}}));
    EXPECT_FALSE(segments_cross({{0, 0}, {4, 4}}, {{2, 2}, {4, 0}}));
    EXPECT_FALSE(segments_cross({{0, 0}, {4, 0}}, {{2, 0}, {6, 0}}));
    EXPECT_TRUE(interiors_overlap(square(0, 0, 4), square(3, 3, 4)));
    EXPECT_TRUE(interiors_overlap(square(0, 0, 4), square(0, 0, 4)));
    EXPECT_FALSE(interiors_overlap(square(0, 0, 4), square(4, 0, 4)));
}

TEST(Geometry, TheNearestPointStaysOnTheSegment) {
    const Segment wall{{0, 0}, {100, 0}};
    EXPECT_EQ(wall.nearest_to({30, 7}), to_fine(Point{30, 0}));
    EXPECT_EQ(wall.nearest_to({130, 7}), to_fine(Point{100, 0}));
    EXPECT_FALSE(wall.is_nearer_than(5, {103, 4}));
    EXPECT_TRUE(wall.is_nearer_than(6, {103, 4}));
    EXPECT_EQ((Segment{{5, 5}, {5, 5}}.nearest_to({9, 9})), to_fine(Point{5, 5}));
    EXPECT_EQ((Segment{{-32768, -32768}, {32767, 32767}}.nearest_to({32000, 30000})), to_fine(Point{31000, 31000}));
}

TEST(Geometry, RootsRoundToTheNearest) {
    Random random{1};
    for (int i = 0; i < 1000; ++i) {
        const std::int64_t n = random.up_to(1LL << (i % 32));
        // (n + ½)² lies between these two.
        ASSERT_EQ(rounded_sqrt(n * n + n), n);
        ASSERT_EQ(rounded_sqrt(n * n + n + 1), n + 1);
    }
    // Test both sides of 2^49, above which the floating-point root needs correcting.
    for (std::int64_t n = 23'726'566 - 1000; n < 23'726'566 + 1000; ++n) {
        ASSERT_EQ(rounded_sqrt(n * n + n), n);
        ASSERT_EQ(rounded_sqrt(n * n + n + 1), n + 1);
    }
}

TEST(Geometry, ALengthIsComparedAsItRounds) {
    for (int x = 0; x <= 40; ++x) {
        for (int y = -40; y <= 0; ++y) {
            const std::int64_t length = std::lround(std::hypot(x, y));
            ASSERT_FALSE(is_longer_than(Point{x, y}, length));
            ASSERT_TRUE(is_longer_than(Point{x, y}, length - 1));
        }
    }
}

TEST(Angle, TheTableIsMarathonsRoundingOfTheTrueSine) {
    for (Angle angle = -full_turn; angle < 2 * full_turn; ++angle) {
        const double radians = 2 * std::numbers::pi * angle / 512;
        const auto rounded = [&](double value) {
            return angle % 128 == 0 ? std::round(value) : std::trunc(value + 0.5);
        };
        ASSERT_EQ(sine(angle), rounded(1024 * std::sin(radians))) << angle;
        ASSERT_EQ(cosine(angle), rounded(1024 * std::cos(radians))) << angle;
    }
}

TEST(Angle, ADirectionGivesTheNearestStep) {
    Random random{2};
    for (int i = 0; i < 20000; ++i) {
        const std::int64_t size = std::int64_t{1} << (1 + i % 29);
        const auto x = static_cast<std::int32_t>(random.up_to(2 * size) - size);
        const auto y = static_cast<std::int32_t>(random.up_to(2 * size) - size);
        const double steps = std::atan2(y, x) * 256 / std::numbers::pi;
        // The table's sines are within 1/1024, which is a twelfth of a step.
        ASSERT_LE(std::abs(std::remainder(angle_toward(x, y) - steps, 512)), 0.5 + 1.0 / 12) << x << ',' << y;
    }
}

TEST(Angle, TheFineSineIsTheTrueOneRounded) {
    for (Angle angle = -full_turn; angle < 2 * full_turn; ++angle)
        ASSERT_NEAR(fine_sine_of_angle(angle), 65536 * std::sin(angle * std::numbers::pi / 256), 0.51) << angle;
}

TEST(Angle, DegreesDropWholeTurnsAndKeepTheirSign) {
    EXPECT_EQ(from_degrees(90 + 360e6), 128 * 65536);
    EXPECT_EQ(from_degrees(-45), -64 * 65536);
    EXPECT_EQ(to_degrees(normalized_angle(from_degrees(-45))), 315);
}

TEST(Text, NumbersComeInManySpellings) {
    for (const char* text : {"0.5", "+.5", " 0.50\t", "5e-1", "5E-1", "00.5"})
        EXPECT_EQ(parse_number(text), 0.5) << text;
    EXPECT_EQ(parse_number("-3."), -3);
    EXPECT_EQ(parse_integer(" +010 "), 10);
    EXPECT_EQ(parse_numbers("1, -2 ,.5", 3), (std::vector{1.0, -2.0, 0.5}));
}

TEST(Text, WhatIsNotWhollyAFiniteNumberIsRefused) {
    for (const char* text : {"", " ", "+", "+-1", "++1", "0,5", "nan", "inf", "1e999", "0x10", "5px", "1 2"}) {
        EXPECT_FALSE(parse_number(text)) << text;
        EXPECT_FALSE(parse_integer(text)) << text;
    }
    for (const char* text : {"1.0", "1e2", "9223372036854775808"}) EXPECT_FALSE(parse_integer(text)) << text;
    for (const char* text : {"1", "1,", "1,,2", "1,2,3", "1 2"}) EXPECT_FALSE(parse_point(text)) << text;
}

TEST(Text, MessagesSuggestNamesAndQuoteWholeCharacters) {
    constexpr std::array<std::string_view, 3> names{"floor", "ceiling", "liquid"};
    EXPECT_EQ(closest_name("cieling", names), "ceiling");
    EXPECT_EQ(list_of_choices(names), "floor, ceiling or liquid");
    EXPECT_EQ(excerpt("a\nb"), "a b");
    const std::string start(59, 'x');
    EXPECT_EQ(excerpt(start + "éé"), start + "...");
}

}  // namespace
}  // namespace talus

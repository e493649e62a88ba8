#include <gtest/gtest.h>

#include <algorithm>

#include "art/Generate.h"
#include "art/Palette.h"

namespace talus::art {
namespace {

Collection generated(const std::string& frames) {
    return generate_collection(parse_recipe("a.recipe", "talus-art 1\ncollection 17\n" + frames));
}

/// How unlike the line before it each column (or row) is. The first is compared with the last.
std::vector<int> steps(const Picture& picture, bool columns) {
    std::vector<int> totals(columns ? picture.width : picture.height);
    picture.each([&](int x, int y, int i) {
        const Texel& before = columns ? picture.at(x - 1, y) : picture.at(x, y - 1);
        totals[columns ? x : y] += std::abs(picture[i].green - before.green);
    });
    return totals;
}

/// A seam would be a far bigger step than any inside the picture.
void expect_no_seam(const Picture& picture, bool columns) {
    const std::vector<int> totals = steps(picture, columns);
    EXPECT_LE(totals[0], *std::max_element(totals.begin() + 1, totals.end()) * 5 / 4);
}

TEST(Painting, NaturalMaterialsHaveNoSeams) {
    for (const char* name : {"rock", "strata", "gravel", "sand", "ice", "sinews", "water", "sludge", "lava"}) {
        SCOPED_TRACE(name);
        const Picture picture = paint(*find_material(name), {.columns = 3, .rows = 5}, 1);
        expect_no_seam(picture, true);
        expect_no_seam(picture, false);
    }
}

TEST(Painting, AShapeOverACornerComesOutInAllFour) {
    Surface surface;
    surface.raise(box(-4, -4, 4, 4), 1, 0);
    for (const int x : {3, tile - 4}) {
        for (const int y : {3, tile - 4}) EXPECT_EQ(surface.height.at(x, y), 1);
    }
    EXPECT_EQ(std::count(surface.height.values.begin(), surface.height.values.end(), 1.0), 8 * 8);
}

TEST(Painting, OnlyTheSeedChangesTheResult) {
    const Collection first = generated("0 a panels seed=7\n");
    EXPECT_TRUE(first == generated("0 a panels seed=7\n"));
    EXPECT_FALSE(first == generated("0 a panels seed=8\n"));
}

TEST(Painting, OnlyHolesUseReservedValuesAndOnlyLampsGlow) {
    const Collection collection = generated("0 bars grate\n1 wall panels\n2 light lamp\nrepeat 3 wall\n");
    const auto count = [&](int bitmap, const auto& matches) {
        const std::vector<std::uint8_t>& pixels = collection.bitmaps[bitmap].pixels;
        return std::count_if(pixels.begin(), pixels.end(), matches);
    };
    for (int n = 0; n < 3; ++n) {
        EXPECT_EQ(collection.frames[n].bitmap, n);
        EXPECT_EQ(collection.bitmaps[n].transparent, n == 0);
        EXPECT_EQ(count(n, [](int value) { return value == 0; }) > 0, n == 0);
        EXPECT_EQ(count(n, [](int value) { return value == 1 || value == 2; }), 0);
        EXPECT_EQ(count(n, [&](int value) { return collection.colour_tables[0][value].glows; }) > 0, n == 2);
    }
    EXPECT_EQ(collection.frames[3].bitmap, 1);
}

TEST(Painting, AFewColoursAreKeptExactly) {
    Picture picture({200, 100, 50}, 2, 1);
    picture[1] = {10, 20, 30, TexelKind::glowing};
    const Quantised result = quantise({picture});
    EXPECT_EQ(result.colours[result.bitmaps[0].pixels[0]], (Colour{200, 100, 50, false}));
    EXPECT_EQ(result.colours[result.bitmaps[0].pixels[1]], (Colour{10, 20, 30, true}));
}

TEST(Painting, ASkyLiesOnItsSideWithTheZenithOnTheRight) {
    const Collection collection = generated("0 sky day base=2040c0 stain=40a020\n");
    const Bitmap& bitmap = collection.bitmaps[0];
    ASSERT_EQ(bitmap.width, 540);
    ASSERT_EQ(bitmap.height, 1024);
    for (int row = 0; row < bitmap.height; row += 16) {
        const Colour& ground = collection.colour_tables[0][bitmap.pixels[row * 540]];
        const Colour& zenith = collection.colour_tables[0][bitmap.pixels[row * 540 + 539]];
        EXPECT_GT(ground.green, ground.blue);
        EXPECT_NEAR(zenith.blue, 0xC0, 8);
        EXPECT_NEAR(zenith.red, 0x20, 8);
    }
}

}  // namespace
}  // namespace talus::art

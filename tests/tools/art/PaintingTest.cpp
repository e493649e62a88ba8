#include <gtest/gtest.h>

#include <algorithm>

#include "Files/Pictures/Pict.h"
#include "Files/Wad/Wad.h"
#include "Support/ErrorChecks.h"
#include "art/Generate.h"
#include "art/StrokeFont.h"
#include "art/image/Quantiser.h"

namespace talus::art {
namespace {

Collection generated(const std::string& frames) {
    return generate_collection(parse_recipe("a.recipe", "talus-art 1\ncollection 17\n" + frames));
}

/// The summed difference between each column (or row) and the one before it, wrapping round.
std::vector<int> steps(const Picture& picture, bool columns) {
    std::vector<int> totals(columns ? picture.width : picture.height);
    picture.for_each([&](int x, int y, int i) {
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
    for (const char* name :
         {"rock",      "strata",      "gravel",    "sand",   "ice",   "sinews", "water", "sludge",    "lava",
          "cliff",     "crag",        "slickrock", "scree",  "dunes", "turf",   "snow",  "clear-ice", "scallops",
          "ice-bands", "frozen-ribs", "flesh",     "muscle", "folds", "bone",   "slime", "melt"}) {
        SCOPED_TRACE(name);
        const Picture picture = paint(*find_material(name), {.columns = 3, .rows = 5}, 1);
        expect_no_seam(picture, true);
        expect_no_seam(picture, false);
    }
}

TEST(Painting, AShapeOverACornerComesOutInAllFour) {
    ReliefTexture wall;
    wall.raise(box(-4, -4, 4, 4), 1, 0);
    for (const int x : {3, tile_size - 4}) {
        for (const int y : {3, tile_size - 4}) EXPECT_EQ(wall.height.at(x, y), 1);
    }
    EXPECT_EQ(std::count(wall.height.values.begin(), wall.height.values.end(), 1.0), 8 * 8);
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

TEST(Painting, AFrameAfterRepeatsStillHasTheBitmapOfItsOwnNumber) {
    const Collection collection = generated("0 a strip\nrepeat 1-2 a\n3 b truss\nrepeat 4 b\n");
    std::vector<Index> bitmaps;
    bitmaps.reserve(collection.frames.size());
    for (const ShapeFrame& frame : collection.frames) bitmaps.push_back(frame.bitmap);
    EXPECT_EQ(bitmaps, (std::vector<Index>{0, 0, 0, 3, 3}));
    EXPECT_TRUE(collection.bitmaps.at(3).transparent);
}

TEST(Painting, ChevronsPointUpAndTurnClockwise) {
    // The first chevron's tip is 36 pixels from the top. Far to its side, that row is bare.
    const auto is_painted = [](int turn, int x, int y) {
        const Style style{.base = grey(0), .trim = grey(0), .light = rgb(0xff0000), .arrows = true, .turn = turn};
        return paint(*find_material("plates"), style, 1).at(x, y).red > 128;
    };
    EXPECT_TRUE(is_painted(0, 140, 46));
    EXPECT_FALSE(is_painted(0, 190, 46));
    EXPECT_TRUE(is_painted(1, 255 - 46, 140));
    EXPECT_FALSE(is_painted(1, 255 - 46, 190));
}

TEST(Painting, MoreCoverHidesMoreOfTheWall) {
    const auto green_share = [](double cover) {
        const Picture picture = paint(*find_material("blocks"), {.cover = cover, .growth = rgb(0x00c000)}, 1);
        const auto is_green = [](const Texel& texel) { return texel.green > 2 * texel.red; };
        return static_cast<double>(std::count_if(picture.values.begin(), picture.values.end(), is_green)) /
               picture.size();
    };
    EXPECT_EQ(green_share(0), 0);
    EXPECT_NEAR(green_share(0.7), 0.5, 0.25);
    EXPECT_GT(green_share(1), 0.75);
}

TEST(Screens, ALetterIsAsHighAsAskedAndCentred) {
    Grid<Rgb> picture({}, 100, 100);
    draw_text(picture, "t", {50, 50, 60, grey(1)});
    // A bar 40 wide along row 20, and a stem down to row 80.
    for (const auto& [x, y] : {std::pair(30, 20), std::pair(69, 20), std::pair(50, 79)})
        EXPECT_EQ(picture.at(x, y).r, 1);
    for (const auto& [x, y] : {std::pair(30, 50), std::pair(50, 10), std::pair(50, 90)})
        EXPECT_EQ(picture.at(x, y).r, 0);
    EXPECT_TRUE(can_draw_text("Angle of Repose"));
    EXPECT_FALSE(can_draw_text("Côte 9"));
}

TEST(Screens, AreTheMenuTheEndingAndThePanelUnderAlephOnesNumbers) {
    const auto recipe = [](const std::string& material) {
        return parse_recipe("a.recipe", "talus-art 1\ncollection 30\n0 a " + material);
    };
    const Bytes file = encode_menu_images(recipe("space"), "Title");
    std::vector<std::array<int, 3>> found;
    for (const WadEntry& entry : parse_wad(file).entries) {
        const Raster picture = decode_wad_picture(entry.payload("pict"), {});
        found.push_back({entry.index, picture.width, picture.height});
    }
    EXPECT_EQ(found, (std::vector<std::array<int, 3>>{
                         {1100, 640, 480}, {1101, 640, 480}, {1599, 1280, 720}, {1700, 640, 160}}));
    EXPECT_TRUE(test::message_matches(test::error_of([&] { encode_menu_images(recipe("rock"), "Title"); }),
                                      "a.recipe:2", "not a landscape"));
}

TEST(Painting, AFewColoursAreKeptExactly) {
    Picture picture({200, 100, 50}, 2, 1);
    picture[1] = {10, 20, 30, TexelKind::glowing};
    const Quantised result = quantise({picture});
    EXPECT_EQ(result.colours[result.bitmaps[0].pixels[0]], (Colour{200, 100, 50, false}));
    EXPECT_EQ(result.colours[result.bitmaps[0].pixels[1]], (Colour{10, 20, 30, true}));
}

TEST(Painting, AsManyColoursAsTheTableHoldsEachFindTheirOwn) {
    // Many have nearly the same luma, by which the search for the nearest colour is ordered.
    Picture picture({}, 6 * 6 * 6, 1);
    const auto level = [](int step) { return static_cast<std::uint8_t>(step % 6 * 50); };
    for (int i = 0; i < picture.size(); ++i) picture[i] = {level(i), level(i / 6), level(i / 36)};
    const Quantised result = quantise({picture});
    for (int i = 0; i < picture.size(); ++i)
        EXPECT_EQ(channels(result.colours[result.bitmaps[0].pixels[i]]), channels(picture[i])) << i;
}

TEST(Painting, ASkyLiesOnItsSideWithTheZenithOnTheRight) {
    const Collection collection = generated("0 sky day base=2040c0 stain=40a020\n");
    const Bitmap& bitmap = collection.bitmaps[0];
    ASSERT_EQ(bitmap.width, 1080);
    ASSERT_EQ(bitmap.height, 2048);
    for (int row = 0; row < bitmap.height; row += 16) {
        const Colour& ground = collection.colour_tables[0][bitmap.pixels[row * 1080]];
        const Colour& zenith = collection.colour_tables[0][bitmap.pixels[row * 1080 + 1079]];
        EXPECT_GT(ground.green, ground.blue);
        EXPECT_NEAR(zenith.blue, 0xC0, 8);
        EXPECT_NEAR(zenith.red, 0x20, 8);
    }
}

}  // namespace

}  // namespace talus::art

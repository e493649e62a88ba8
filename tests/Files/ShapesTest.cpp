// Shapes files, in the formats of both games.
#include "Files/Shapes/PatchedShapes.h"
#include "Files/Shapes/ShapesReader.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

/// The 2 by 3 pixels that every encoding below holds.
const Bytes bitmap_pixels{3, 0, 4, 5, 0, 6};

BinaryLayout bitmap_of(int bytes_per_strip, int flags, const BinaryLayout& strips) {
    return BinaryLayout(26 + 4 * ((flags & 0x8000) != 0 ? 3 : 4))
        .i16(0, {2, 3, bytes_per_strip, flags, 8})
        .add(strips);
}

const BinaryLayout by_columns = bitmap_of(3, 0x8000, BinaryLayout().u8(0, {3, 4, 0, 0, 5, 6}));
const BinaryLayout by_rows = bitmap_of(3, 0x4000, BinaryLayout().u8(0, {3, 0, 99, 4, 5, 99, 0, 6, 99}));
const BinaryLayout marathon_2_runs =
    bitmap_of(-1, 0x8000, BinaryLayout().i16(0, {0, 2}).u8(4, {3, 4}).i16(6, {1, 3}).u8(10, {5, 6}));
const BinaryLayout marathon_1_runs = bitmap_of(
    -1, 0x8000, BinaryLayout().i16(0, {2}).u8(2, {3, 4}).i16(4, {-1, 0, -1, 2}).u8(12, {5, 6}).i16(14, {0}));

/// Builds a collection with two colour tables of one colour, a frame and a bitmap.
BinaryLayout collection_of(const BinaryLayout& bitmap) {
    BinaryLayout out(544);
    out.i16(0, {3, 2, 0, 1, 2}).i32(10, {544}).i16(20, {1}).i32(22, {560}).i16(26, {1}).i32(28, {564});
    out.u8(544, {0x80, 4}).i16(546, {0xFFFF, 0x8080, 0}).u8(552, {0, 9}).i16(554, {0, 0, 0x4040});
    out.i32(560, {568, 604}).i16(568, {0x8000}).i32(570, {777}).i16(584, {-10, 20, 30, -40});
    return out.put(604, bitmap.bytes);
}

/// Builds a Shapes file with collection 17, and optionally a true-colour version of it.
Bytes shapes_of(const BinaryLayout& collection, const BinaryLayout& true_colour = BinaryLayout()) {
    BinaryLayout file(1024);
    for (int i = 0; i < 32; ++i) file.i32(32 * i + 4, {-1, 0, -1, 0});
    file.i32(32 * 17 + 4, {1024, collection.size()}).add(collection);
    if (true_colour.size() > 0) file.i32(32 * 17 + 12, {file.size(), true_colour.size()}).add(true_colour);
    return file.bytes;
}

Collection read_17(MacForks forks) {
    return ShapesFile("a.shpA", std::move(forks)).collection(17).value_or(Collection{});
}

TEST(Shapes, EveryEncodingGivesThePicture) {
    for (const BinaryLayout& bitmap : {by_columns, by_rows, marathon_2_runs}) {
        EXPECT_EQ(read_17({shapes_of(collection_of(bitmap))}).bitmaps.at(0),
                  (Bitmap{2, 3, bitmap.bytes != by_columns.bytes, bitmap_pixels}));
    }
    const Bytes fork = fork_of(".256", 128 + 17, collection_of(marathon_1_runs));
    EXPECT_EQ(read_17({{}, fork}).bitmaps.at(0), (Bitmap{2, 3, true, bitmap_pixels}));
    EXPECT_EQ(read_17({fork}).bitmaps.at(0).pixels, bitmap_pixels);
}

TEST(Shapes, ColoursTakeTheirPixelValuesFromTheFirstTable) {
    const Collection collection = read_17({shapes_of(collection_of(by_columns))});
    EXPECT_EQ(collection.kind, CollectionKind::objects);
    EXPECT_EQ(collection.colour_tables.at(0)[4], (Colour{255, 128, 0, true}));
    EXPECT_EQ(collection.colour_tables.at(1)[4], (Colour{0, 0, 64, false}));
    EXPECT_EQ(collection.frames.at(0), (ShapeFrame{0, true, false, 777, -10, 20, 30, -40}));
}

TEST(Shapes, TheTrueColourVersionIsPreferredAndOthersAreAbsent) {
    const Bytes file = shapes_of(collection_of(by_columns), collection_of(by_rows));
    EXPECT_TRUE(read_17({file}).bitmaps.at(0).transparent);
    EXPECT_FALSE(ShapesFile("a", {file}).collection(18));
}

TEST(Shapes, WhatIsWrittenReadsBack) {
    Collections collections;
    collections[17] = read_17({shapes_of(collection_of(by_rows))});
    EXPECT_TRUE(collections[17] == read_17({encode_shapes(collections)}));
}

TEST(Shapes, DamageIsRefusedByName) {
    const BinaryLayout long_run = bitmap_of(-1, 0x8000, BinaryLayout(20).i16(0, {1, 4}));
    EXPECT_TRUE(message_matches(error_of([&] { read_17({shapes_of(collection_of(long_run))}); }), "a.shpA",
                                "collection 17: bitmap 0"));
    const BinaryLayout whole = collection_of(marathon_2_runs);
    for (BinaryLayout cut = whole; cut.size() > 0;) {
        cut.bytes.pop_back();
        ASSERT_THROW(read_17({shapes_of(cut)}), InputError) << cut.size();
    }
}

TEST(Shapes, BothPlaceholderFilesHaveWalls) {
    REQUIRE_REAL_DATA();
    for (const bool old : {false, true}) {
        const std::string path = real_file(old ? "marathon/Shapes.shps" : "placeholder/Shapes.shpA");
        const ShapesFile file(path, read_forks(path));
        EXPECT_EQ(file.is_marathon_1(), old);
        for (int number = 0; number < collection_count; ++number) EXPECT_NO_THROW(file.collection(number));
        for (const int number : {17, 18, 19}) {
            const Collection walls = file.collection(number).value_or(Collection{});
            EXPECT_EQ(count_of(walls.bitmaps.at(walls.frames.at(5).bitmap).pixels), 128 * 128);
        }
    }
}

TEST(Shapes, APatchWithNoColoursAndNothingToChangeIsWarnedOf) {
    const auto warnings_for = [](bool has_file, const std::vector<CollectionPatch>& patches) {
        std::optional<ShapesFile> file;
        if (has_file) file.emplace("Shapes", MacForks{shapes_of(collection_of(by_rows))});
        Warnings warnings;
        PatchedShapes(std::move(file), patches).warn_of_unusable_patches(warnings);
        return all_of(warnings);
    };
    const auto frame_for = [](int collection) {
        return read_shapes_patch("a.ShPa",
                                 BinaryLayout(52).i32(0, {collection, 8}).text(8, "llsh").text(52, "endc").bytes)
            .at(0);
    };
    const CollectionPatch coloured{18, CollectionPatch::Counts{1}, {{0, ColourTable{}}}};
    EXPECT_TRUE(message_matches(warnings_for(false, {frame_for(17), frame_for(18)}), "a.ShPa: warning",
                                "collections 17, 18 are skipped"));
    EXPECT_TRUE(message_matches(warnings_for(true, {frame_for(17), frame_for(18)}), "a.ShPa: warning",
                                "collection 18 are skipped"));
    EXPECT_EQ(warnings_for(true, {frame_for(17), coloured, frame_for(18)}), "");
}

}  // namespace
}  // namespace talus::test

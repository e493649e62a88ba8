// Shapes patches, and the bundled sprites that replace missing ones.
#include <gtest/gtest.h>

#include <filesystem>

#include "Files/Physics/StandardPhysics.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Platform/Disk.h"
#include "Render/Materials/TextureLibrary.h"
#include "Scenario/Marathon1FallbackSprites.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

/// Collections 9 and 17 each have two one-pixel bitmaps, with reds of `red` and `red` + 1.
ShapesFile two_pixel_shapes(std::uint8_t red) {
    Collection collection{
        .colour_tables = {{}}, .frames = {{0}, {1}}, .bitmaps = {{1, 1, false, {3}}, {1, 1, false, {4}}}};
    collection.colour_tables[0][3].red = red;
    collection.colour_tables[0][4].red = red + 1;
    for (int i = 0; i < 13; ++i)
        collection.sequences.push_back({.frames_per_view = 1, .ticks_per_frame = i + 1, .frames = {i % 2}});
    Collections collections;
    collections[9] = collections[17] = collection;
    return {"two.shpA", {encode_shapes(collections)}};
}

BinaryLayout patch_for(int collection, int depth, bool with_colours) {
    BinaryLayout patch = BinaryLayout().i32(0, {collection, depth}).text(8, "cldf");
    patch.add(BinaryLayout(544).i16(6, {5, 1}).i16(14, {14}).i16(20, {3}).i16(26, {3}));
    if (with_colours)
        patch.add(BinaryLayout(48).text(0, "ctab").u8(8 + 3 * 8, {0, 3, 70}).u8(8 + 4 * 8, {0, 4, 71}));
    // Bitmap 1 becomes value 3. Bitmap 7 is beyond the end.
    for (const int index : {1, 7})
        patch.add(BinaryLayout().text(0, "bmap").i32(4, {index, 35}).i16(12, {1, 1, 1, 0x8000}).u8(46, {3}));
    patch.add(BinaryLayout(44).text(0, "llsh").i32(4, {2}).i16(14, {1}).i16(24, {-99}));
    patch.add(BinaryLayout(104).text(0, "hlsh").i32(4, {13, 92}).i16(12 + 38, {1, 1, 77}).i16(12 + 88, {2}));
    return patch.add(BinaryLayout().text(0, "endc"));
}

ShapeLibrary patched(std::optional<ShapesFile> own, const BinaryLayout& patch) {
    return {std::move(own), [] { return two_pixel_shapes(200); }, read_shapes_patch("p.ShPa", patch.bytes)};
}

int red_of(const std::optional<SpriteFrame>& sprite) {
    return sprite ? (*sprite->colours)[sprite->bitmap->pixels[0]].red : none;
}

TEST(ShapesPatches, ReplaceAndAddRecordsAndLeaveTheRest) {
    ShapeLibrary library = patched(two_pixel_shapes(10), patch_for(9, 8, false).add(patch_for(9, 16, true)));
    EXPECT_EQ(red_of(library.sprite(ShapeId::of(9, 0), 0)), 10);
    EXPECT_EQ(red_of(library.sprite(ShapeId::of(9, 1), 0)), 10);
    EXPECT_EQ(library.sprite(ShapeId::of(9, 13), 0)->frame->left, -99);
    EXPECT_EQ(library.sequences()[9].at(13).ticks_per_frame, 77);
    EXPECT_EQ(library.sequences()[17].size(), 13U);
    EXPECT_FALSE(library.sprite(ShapeId::of(9, 14), 0));
    EXPECT_FALSE(library.sprite(ShapeId::of(10, 0), 0));
}

TEST(ShapesPatches, ChangeWallsAndNeedTheirOwnColoursWhereThereIsNoShapesFile) {
    const auto reds = [](std::optional<ShapesFile> own, bool with_colours) {
        TextureLibrary textures(patched(std::move(own), patch_for(17, 8, with_colours)));
        const auto red = [&](int frame) -> int {
            return textures.wall({ShapeId::of(17, frame)}, {}, {}).pixels[0].red;
        };
        return std::pair(red(0), red(1));
    };
    EXPECT_EQ(reds(two_pixel_shapes(10), true), std::pair(70, 70));
    EXPECT_EQ(reds(std::nullopt, true), std::pair(200, 70));
    EXPECT_EQ(reds(std::nullopt, false), std::pair(200, 201));
}

TEST(ShapesPatches, AreRefusedByNameWhenDamaged) {
    const Bytes whole = patch_for(9, 8, true).bytes;
    const auto refusal = [](const Bytes& bytes) { return error_of([&] { read_shapes_patch("p.ShPa", bytes); }); };
    for (auto end = whole.begin() + 1; end < whole.end(); end += 7)
        EXPECT_TRUE(message_matches(refusal({whole.begin(), end}), "p.ShPa", "patch"));
    EXPECT_TRUE(message_matches(refusal(patch_for(32, 8, true).bytes), "p.ShPa", "collection 32"));
    EXPECT_TRUE(message_matches(refusal(patch_for(9, 8, true).text(8, "what").bytes), "p.ShPa", "byte 8"));
}

TEST(ShapesPatches, RealOnesAllApply) {
    REQUIRE_REAL_DATA();
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(real_file("patches"))) {
        SCOPED_TRACE(entry.path().string());
        const std::vector<CollectionPatch> patches = read_shapes_patch(entry.path(), read_file(entry.path()));
        ASSERT_FALSE(patches.empty());
        const std::string path = real_file("placeholder/Shapes.shpA");
        PatchedShapes source(ShapesFile(path, read_forks(path)), patches);
        for (const auto& [index, sequence] : patches.back().sequences)
            EXPECT_EQ(source.sequences(patches.back().collection).at(index), sequence);
        ++files;
    }
    EXPECT_GE(files, 20);
}

TEST(FallbackSprites, Marathon1sObjectsTakeTheNearestSpritesByRole) {
    Physics physics{.is_marathon_1 = true};
    physics.monsters.resize(3);
    physics.monsters[2] = {.collection_code = 20, .sequences = {.flinching = 0, .standing = 1}};
    ShapeLibrary library(std::nullopt, [] { return two_pixel_shapes(200); });
    add_marathon_1_fallback_sprites(physics, standard_settings(true).play, library);
    // A fighter flinches in sequence 4 and stands in 7.
    EXPECT_EQ(library.sequences()[20].at(0).ticks_per_frame, 5);
    EXPECT_EQ(red_of(library.sprite(ShapeId::of(20, 1), 0)), 201);
    EXPECT_FALSE(library.sprite(ShapeId::of(9, 1), 0));
}

}  // namespace
}  // namespace talus::test

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Files/Shapes/ShapesReader.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Platform/Disk.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"
#include "art/sprites/SheetReader.h"
#include "art/sprites/SpriteCollection.h"
#include "art/sprites/SpriteRenderer.h"

namespace talus::art::sprites {
namespace {

const std::string sample = TALUS_SOURCE_DIR "/tests/samples/sprites-1.sprites";
const std::string heading = "talus-sprites 1\ncollection 9\npaint p matte 808080\nmodel m\n";

Collection draw(const std::string& lines) {
    return generate_collection(parse_sheet("a.sprites", heading + lines));
}

PosedModel pose(const std::string& lines, const std::string& words) {
    const Sheet sheet = parse_sheet("a.sprites", heading + lines + "sequence 0 s m " + words);
    return pose_model(sheet.models[0], sheet.animations[0].frames[0].pose, sheet.paints);
}

const ShapeFrame& frame_of(const Collection& collection, int sequence, int entry) {
    return collection.frames.at(collection.sequences.at(sequence).frames.at(entry));
}

double area_of(const Bitmap& bitmap) {
    return static_cast<double>(
        std::count_if(bitmap.pixels.begin(), bitmap.pixels.end(), [](int value) { return value != 0; }));
}

testing::AssertionResult is_at(const Vec3& found, const Vec3& wanted) {
    if (length(found - wanted) < 1e-6) return testing::AssertionSuccess();
    return testing::AssertionFailure() << found.x << ", " << found.y << ", " << found.z;
}

TEST(SpriteSheet, TheSampleKeepsItsTimingAndSounds) {
    const Collection collection = generate_collection(read_sheet(sample));
    ASSERT_EQ(collection.sequences.size(), 4U);
    Sequence firing = collection.sequences[2];
    EXPECT_EQ(firing.frames.size(), 4U * 3);
    firing.frames.clear();
    EXPECT_EQ(firing, (Sequence{"firing", 3, 3, 3, 2, 1, 11, 12, 5, 6, 7, {}}));
    EXPECT_EQ(collection.sequences[1], Sequence{});
    EXPECT_EQ(collection.sequences[3].first_sound, 22);
    EXPECT_EQ(frame_of(collection, 2, 1).minimum_light, 0);
    EXPECT_EQ(frame_of(collection, 2, 2).minimum_light, fixed_one);
}

TEST(SpriteSheet, ViewsTurnAsMarathonsDo) {
    const Collection collection = generate_collection(read_sheet(sample));
    const ShapeFrame& front = frame_of(collection, 0, 0);
    EXPECT_NEAR(front.top, 400, 4);
    EXPECT_NEAR(front.bottom, 0, 4);
    EXPECT_NEAR(front.right, 40, 4);
    EXPECT_EQ(front.key_y, 400);
    // In view 2 of 8 the model has turned a quarter to its own right, which is the viewer's left.
    EXPECT_NEAR(frame_of(collection, 0, 2).left, -200, 4);
    EXPECT_NEAR(frame_of(collection, 0, 6).right, 200, 4);
    EXPECT_TRUE(frame_of(collection, 0, 6).flip_x);
    EXPECT_EQ(frame_of(collection, 0, 6).bitmap, frame_of(collection, 0, 2).bitmap);
    // Four-view sequences turn in the opposite direction.
    EXPECT_EQ(frame_of(collection, 2, 1 * 3), frame_of(collection, 0, 6));
}

TEST(SpriteSheet, ATableRecoloursOnlyItsPaints) {
    const Collection collection = generate_collection(read_sheet(sample));
    ASSERT_EQ(collection.colour_tables.size(), 2U);
    int glowing = 0;
    int recoloured = 0;
    for (const int value : collection.bitmaps[frame_of(collection, 2, 2).bitmap].pixels) {
        if (value == 0) continue;
        ASSERT_GE(value, reserved_colours);
        const Colour& first = collection.colour_tables[0][value];
        const Colour& second = collection.colour_tables[1][value];
        ASSERT_TRUE(first.glows ? second == first : first.red > first.blue && second.blue > second.red);
        ++(first.glows ? glowing : recoloured);
    }
    EXPECT_NEAR(glowing, pi * square(50.0 / 4), 40);
    EXPECT_GT(recoloured, 1000);
}

TEST(SpriteSheet, SurvivesAShapesFileAndComesOutTheSameEachTime) {
    Collections collections;
    collections[9] = generate_collection(read_sheet(sample));
    const Bytes bytes = encode_shapes(collections);
    EXPECT_EQ(ShapesFile("a.shpA", {bytes, {}}).collection(9), generate_collection(read_sheet(sample)));

    collections[9]->kind = CollectionKind::walls;  // Wall collections are not compressed.
    EXPECT_LT(bytes.size(), encode_shapes(collections).size());
}

TEST(SpriteSheet, SolidsCoverTheirAreas) {
    const auto area = [](const std::string& solid) {
        return 4 * area_of(draw(solid + "\nsequence 0 s m rest pixel=2 tilt=0").bitmaps[0]);
    };
    EXPECT_NEAR(area("ball p 0,0,0 30,100,50") / (pi * 100 * 50), 1, 0.02);
    EXPECT_NEAR(area("limb p 0,0,0 50 0,120,160 50") / (pi * 50 * 50 + 100 * 200), 1, 0.02);
    EXPECT_NEAR(area("tube p 0,0,0 80 0,0,200 20") / (100 * 200), 1, 0.02);
    EXPECT_NEAR(area("tube p -5,0,0 80 5,0,0 80") / (pi * 80 * 80), 1, 0.02);
    EXPECT_NEAR(area("box p 0,0,0 50,50,50 bevel=1 turn=0,0,30") / (100 * 100 - 2 * 50 * 50), 1, 0.03);
    EXPECT_NEAR(area("ring p 0,0,0 100,10 turn=90") / (2 * pi * 100 * 20), 1, 0.04);
}

TEST(SpriteSheet, OriginsGoWhereTheCameraSays) {
    const Collection collection = draw(
        "box p 500,100,-200 1,50,25 bevel=0\n"
        "sequence 0 held m rest pixel=1 held=yes down=1.25\n"
        "sequence 1 item m rest pixel=1 tilt=0 rests=yes\n");
    // At 500 units ahead sizes double, and the middle of the view is 0.75 x 1024 above the origin.
    EXPECT_NEAR(frame_of(collection, 0, 0).left, 2 * 50, 2);
    EXPECT_NEAR(frame_of(collection, 0, 0).top, 768 - 2 * 175, 2);
    EXPECT_EQ(frame_of(collection, 1, 0).bottom, 0);
    EXPECT_NEAR(frame_of(collection, 1, 0).left, -frame_of(collection, 1, 0).right, 1);
}

TEST(SpriteSheet, AKneeBendsToReachItsFoot) {
    // Both bones are 500 long. With the foot 600 below the hip, the knee is 400 ahead.
    const std::string leg =
        "bone foot 0,0,0\nbone thigh 0,0,800\nbone shin 300,0,400 on=thigh reach=foot\n"
        "ball p 300,0,400 5\nball p 0,0,0 5\n";
    const PosedModel bent = pose(leg, "foot/move:0,0,200");
    EXPECT_TRUE(is_at(bent.parts[0].middle(), {400, 0, 500}));
    EXPECT_TRUE(is_at(bent.parts[1].middle(), {0, 0, 200}));
    EXPECT_TRUE(is_at(pose(leg, "foot/move:0,0,-400").parts[0].middle(), {0, 0, 200}));
}

TEST(SpriteSheet, PairsAndMirroredPosesAreMirrorImages) {
    const std::string arms = "bone hand 0,100,0 pair=yes\nball p 50,100,0 5\npose out r.hand:0,90\n";
    EXPECT_TRUE(is_at(pose(arms, "out").parts[0].middle(), {0, 150, 0}));
    EXPECT_TRUE(is_at(pose(arms, "out").parts[1].middle(), {50, -100, 0}));
    EXPECT_TRUE(is_at(pose(arms, "out'").parts[1].middle(), {0, -150, 0}));
    EXPECT_TRUE(is_at(pose(arms, "all/move:0,0,70+all/land:1").parts[0].middle(), {50, 100, 5}));
}

TEST(SpriteSheet, ErrorsGiveTheLineAndARemedy) {
    const auto refuses = [](const std::string& lines, std::string_view place, std::string_view words) {
        return test::message_matches(test::error_of([&] { draw(lines); }), place, words);
    };
    EXPECT_TRUE(test::message_matches(test::error_of([] { parse_sheet("a", "\ntalus-sprites 2"); }),
                                      "a:2:", "`talus-sprites 1`"));
    EXPECT_TRUE(refuses("", "a.sprites: ", "no sequences"));
    EXPECT_TRUE(refuses("boll p 0,0,0 5", "a.sprites:5:", "did you mean ball?"));
    EXPECT_TRUE(refuses("ball q 0,0,0 5", "a.sprites:5:", "Did you mean `p`?"));
    EXPECT_TRUE(refuses("ball p 0,0 5", "a.sprites:5:", "3 numbers"));
    EXPECT_TRUE(refuses("ball p 0,0,0 5,0,5", "a.sprites:5:", "too small"));
    EXPECT_TRUE(refuses("limb p 0,0,0 5", "a.sprites:5:", "two or more points"));
    EXPECT_TRUE(refuses("pose a al:5", "a.sprites:5:", "Did you mean `all`?"));
    EXPECT_TRUE(refuses("include absent.models", "a.sprites:5:", "no file"));
    EXPECT_TRUE(refuses("sequence 0 s m rest*2 key=2", "a.sprites:5:", "from 0 to 1"));
    EXPECT_TRUE(refuses("sequence 0 s m rest*16 rest", "a.sprites:5:", "16 frames"));
    EXPECT_TRUE(refuses("sequence 0 s\nsequence 0 t", "a.sprites:6:", "already on line 5"));
    EXPECT_TRUE(refuses("ball p 0,0,0 5 row=100\nuse m row=100", "a.sprites:6:", "too big"));
    EXPECT_TRUE(refuses("ball p 0,0,0 3000\nsequence 0 s m rest pixel=1", "a.sprites:6:", "pixel="));
}

TEST(SpriteSheet, DegenerateModelsStillDraw) {
    const Collection collection = draw(
        "bone a 0,0,0\nbone b 0,0,0 on=a reach=all\nlimb p 0,0,0 5 0,0,0 5\nbar p 0,0,0 5 0,0,0 9\n"
        "sequence 0 s m rest all/size:0 a/size:0+all/land:1 all/fade:1+all/fall:1");
    EXPECT_GT(area_of(collection.bitmaps[frame_of(collection, 0, 0).bitmap]), 0);
    EXPECT_EQ(area_of(collection.bitmaps[frame_of(collection, 0, 1).bitmap]), 0);
}

TEST(SpriteSheet, FilesThatIncludeEachOtherAreReadOnce) {
    const test::Scratch scratch;
    scratch.write("b.models", "talus-sprites 1\ninclude a.sprites\nmodel n\n");
    const std::string path =
        scratch.write("a.sprites", heading + "include b.models\ninclude b.models\nsequence 0 s n rest");
    EXPECT_EQ(read_sheet(path).models.size(), 2U);
}

}  // namespace
}  // namespace talus::art::sprites

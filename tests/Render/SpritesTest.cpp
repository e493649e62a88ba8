// How sprites look, compared with Marathon's formulas.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Render/SpriteFixtures.h"

namespace talus::test {
namespace {

using std::numbers::pi;

TEST(Sprites, FramesAreMirroredScaledRecolouredAndOrdered) {
    RenderFixture fixture(hall());
    const Camera camera{-3, 0, 2, 0, 0, 0};
    const auto quarters = [&](Sprite sprite) {
        const Image image = draw(fixture, camera, {sprite_at(sprite, 0, {0, 0, 2})});
        const auto at = [&](int dx, int dy) {
            return std::max(code_of(image.at(image.width / 2 + dx, image.height / 2 + dy)) - sprite_code, 0);
        };
        return std::array{at(-9, -9), at(9, -9), at(-9, 9), at(9, 9)};
    };
    EXPECT_EQ(quarters(Sprite::quartered), (std::array{0, 2, 3, 4}));
    EXPECT_EQ(quarters(Sprite::quartered_and_mirrored), (std::array{2, 0, 4, 3}));

    SpriteInstance near = sprite_at(Sprite::blast, 0, {0, 0, 2});
    near.shape.sequence = shape_of(Sprite::blast, 1);
    near.scale = fixed_one / 2;
    const Image image = draw(fixture, camera, {near, sprite_at(Sprite::blast, 0, {0.1, 0, 2})});
    EXPECT_NEAR(std::sqrt(count_code(image, sprite_code + 1)), 0.5 * focal_length / 3, 1);
}

TEST(Sprites, TheViewFollowsTheFacing) {
    RenderFixture fixture(hall());
    SpriteInstance instance = sprite_at(Sprite::turning, 0, {0, 0, 2});
    const Camera from_west{-3, 0, 2, 0, 0, 0};
    for (Angle facing = 5; facing < full_turn; facing += 11) {
        // Marathon's own formulas, in which 256 is face to face. Steps on the boundaries round either way.
        instance.facing = facing;
        const int theta = 2 * full_turn - facing;
        if (facing % 32 == 0) continue;
        EXPECT_EQ(code_of(midpoint_of(draw(fixture, from_west, {instance}))) - sprite_code,
                  (11 - (theta - 32) % 512 / 64) % 8);
        EXPECT_EQ(view_index({.view_code = 3, .frames_per_view = 3}, 2, instance, from_west),
                  ((theta - 64) % 512 / 128 + 3) % 4 * 3 + 2);
        if (const int part = (theta + 205) % 512 % 103; part > 3 && part < 99) {
            EXPECT_EQ(view_index({.view_code = 9, .frames_per_view = 1}, 0, instance, from_west),
                      4 - (theta + 205) % 512 / 103);
        }
    }
}

TEST(Sprites, ATorsoRidesOnTheLegsAndTheViewersOwnBodyIsLeftOut) {
    RenderFixture fixture(hall());
    SpriteInstance body = sprite_at(Sprite::legs, 0, {0, 0, 1.5}, SpriteKind::player);
    body.torso = {shape_of(Sprite::post)};
    body.type = 1;
    const Camera camera{-3, 0, 2, 0, 0, 0};
    const Image image = draw(fixture, camera, {body});
    const auto code_at = [&](double rightward, double upward) {
        return code_of(image.at(static_cast<int>(image.width / 2.0 + rightward * focal_length / 3),
                                static_cast<int>(image.height / 2.0 - (upward - 0.5) * focal_length / 3)));
    };
    EXPECT_EQ(code_at(0, 0.25), sprite_code + 1);
    EXPECT_EQ(code_at(0.7, 1.2), sprite_code);
    EXPECT_LT(code_at(0.5, 0.2), sprite_code);
    body.type = 0;
    EXPECT_EQ(count_code(draw(fixture, camera, {body}), sprite_code), 0);
}

TEST(Sprites, ALongItemRunsFromItsFootToItsTipAndNeverVanishes) {
    RenderFixture fixture(hall());
    SpriteInstance rifle = sprite_at(Sprite::rifle, 0, {0, 0, 2}, SpriteKind::item);
    rifle.lean = {.direction = 128, .grade = 3 * fixed_one / 4, .length = 1024};
    for (const double side : {-1.0, 1.0}) {
        // Its tip is 0.8 along +y and 0.6 up, which is to the right from the west.
        const Image image = draw(fixture, {3 * side, 0, 2, side < 0 ? 0 : pi, 0, 0}, {rifle});
        const auto code_along = [&](double share) {
            return code_of(image.at(static_cast<int>(image.width / 2.0 - side * 0.8 * share * focal_length / 3),
                                    static_cast<int>(image.height / 2.0 - (0.6 * share + 0.1) * focal_length / 3)));
        };
        EXPECT_EQ(code_along(0.15), sprite_code + 1);
        EXPECT_EQ(code_along(0.85), sprite_code + 2);
        EXPECT_LT(code_along(1.1), sprite_code);
    }
    rifle.lean = {.direction = 0, .length = 1024};
    const Image end_on = draw(fixture, {-3, 0, 2, 0, 0, 0}, {rifle});
    EXPECT_GT(count_code(end_on, sprite_code + 1) + count_code(end_on, sprite_code + 2),
              0.25 * 0.25 * std::pow(focal_length / 3.5, 2));
}

TEST(Sprites, LightComesFromTheFloorTheFrameAndThePlayer) {
    RenderFixture fixture(hall());
    const auto brightness = [&](Sprite sprite, double depth, double miners_light) {
        Scene scene = fixture.scene_from({-depth, 0, 2, 0, 0, 0});
        scene.lights = {0.2F};
        scene.miners_light = miners_light;
        scene.sprites = {sprite_at(sprite, 0, {0, 0, 2})};
        return midpoint_of(fixture.draw(scene)).red / 255.0;
    };
    EXPECT_NEAR(brightness(Sprite::white, 5, 0.5), 0.2, 0.01);
    EXPECT_NEAR(brightness(Sprite::white, 2, 0.5), 0.25 + 0.2 / 2, 0.01);
    EXPECT_NEAR(brightness(Sprite::white, 5, 1.25), 0.625 + 0.2 / 2, 0.01);
    EXPECT_NEAR(brightness(Sprite::glowing, 5, 0.5), 0.5 + 0.2 / 2, 0.01);
    EXPECT_NEAR(brightness(Sprite::lamp, 5, 0.5), 0.75, 0.01);
}

TEST(Sprites, TransferModesDarkenDissolveAndFold) {
    RenderFixture fixture(hall());
    const Camera camera{-2, 0, 2, 0, 0, 0};
    const Image empty = draw(fixture, camera, {});
    const auto drawn = [&](TransferMode mode, double phase) {
        SpriteInstance instance = sprite_at(Sprite::blast, 0, {0, 0, 2});
        instance.mode = mode;
        instance.mode_phase = to_fixed(phase);
        return draw(fixture, camera, {instance});
    };
    const auto covered = [&](TransferMode mode, double phase) {
        const Image image = drawn(mode, phase);
        int changed = 0;
        for (int i = 0; i < count_of(image.pixels); ++i) changed += image.pixels[i] != empty.pixels[i] ? 1 : 0;
        return changed / std::pow(focal_length / 2, 2);
    };
    using enum TransferMode;
    EXPECT_NEAR(midpoint_of(drawn(invisible, 0)).blue, 255 * 15.0 / 32, 1.5);
    EXPECT_NEAR(midpoint_of(drawn(faintly_visible, 0)).blue, 255 * 24.0 / 32, 1.5);
    EXPECT_LT(count_code(drawn(static_noise, 0), sprite_code), 50);
    EXPECT_NEAR(covered(static_noise, 0), 1, 0.04);
    EXPECT_NEAR(covered(half_static, 0), 0.5, 0.04);
    EXPECT_NEAR(covered(fading_static, 0.75), 0.25, 0.04);
    EXPECT_EQ(covered(fading_static, 1), 0);
    EXPECT_NEAR(covered(pulsing_static, 0.25), 0.125, 0.04);
    EXPECT_NEAR(covered(fold_out, 0.25), 0.75 * 0.875, 0.04);
    EXPECT_NEAR(covered(fold_in, 0.25), 0.25 * 0.625, 0.04);
}

TEST(Sprites, AWorldUnitOfTheWeaponSpansTheViewsHeight) {
    RenderFixture fixture(hall());
    Scene scene = fixture.scene_from({7.97, 0, 2, 0, 0, 0});
    scene.weapon_sprites = {
        {.shape = {shape_of(Sprite::rifle)}, .across = fixed_one / 4, .down = fixed_one, .is_mirrored = true}};
    const Image image = fixture.draw(scene);
    EXPECT_EQ(count_code(image, sprite_code + 1), 112 / 4 * (112 / 8));
    EXPECT_EQ(code_of(image.at(192 / 4 - 5, 111)), sprite_code + 2);
}

TEST(Sprites, TheTrajectoryEndsInARingOnTheFloor) {
    RenderFixture fixture(hall());
    Scene scene = fixture.scene_from({-1, 0, std::sqrt(3.0), 0, -pi / 3, 0});
    const Image plain = fixture.draw(scene);
    scene.trajectory = {{0, {}, 0}};
    const Image marked = fixture.draw(scene);
    // It is 2 WU away, and its band is 0.27 WU from its middle.
    EXPECT_EQ(midpoint_of(marked), midpoint_of(plain));
    EXPECT_GT(marked.at(marked.width / 2 + static_cast<int>(0.267 * focal_length / 2), marked.height / 2).red, 190);
}

TEST(Sprites, TheAtlasGrowsAndThenStartsAfresh) {
    const Bitmap big{1000, 1000, false, std::vector<std::uint8_t>(1000 * 1000, 3)};
    const std::vector<ColourTable> tables(5);
    SpriteAtlas atlas;
    EXPECT_EQ(atlas.find({nullptr, &big, tables.data()}, 100)->whole.size.height, 125);
    EXPECT_FALSE(atlas.make_room());
    EXPECT_FALSE(atlas.find({nullptr, &big, tables.data()}, 1000));
    EXPECT_TRUE(atlas.make_room());
    for (int i = 0; i < 4; ++i) EXPECT_TRUE(atlas.find({nullptr, &big, &tables[i]}, 1000));
    EXPECT_FALSE(atlas.find({nullptr, &big, &tables[4]}, 1000));
    EXPECT_EQ(atlas.take_uploads().size(), 4U);
}

TEST(ShelfPacker, SharesAShelfBetweenSimilarHeightsAndWrapsWhenItIsFull) {
    ShelfPacker packer(100, 8);
    EXPECT_EQ(packer.add({60, 20}), std::pair(0, 0));
    EXPECT_EQ(packer.add({30, 5}), std::pair(0, 24)) << "the first shelf is three times too tall";
    EXPECT_EQ(packer.add({40, 16}), std::pair(60, 0));
    EXPECT_EQ(packer.add({1, 24}), std::pair(0, 32));
    EXPECT_EQ(packer.height(), 24 + 8 + 24);
}

TEST(Atmosphere, FogAndInfravisionTreatWallsAndSpritesAlike) {
    ViewSettings settings = read_view_settings();
    settings.fog_in_air = {.is_on = true, .colour = {0, 1, 0}, .depth = 4};
    Level level = hall();
    for (Side& side : level.sides) side.primary.texture = white_texture;
    RenderFixture fixture(level, {}, settings);
    Scene wall = fixture.scene_from({4, 0, 2, 0, 0, 0});
    Scene sprite = fixture.scene_from({0, 0, 2, 0, 0, 0});
    sprite.sprites = {sprite_at(Sprite::white, 0, {4, 0, 2})};
    for (const Scene& scene : {wall, sprite}) {
        const Pixel seen = midpoint_of(fixture.draw(scene));
        EXPECT_NEAR(seen.red, 255 / std::numbers::e, 2);
        EXPECT_EQ(seen.green, 255);
    }
    for (Scene* scene : {&wall, &sprite}) {
        scene->has_infravision = true;
        scene->lights = {0};
    }
    sprite.sprites[0].mode = TransferMode::invisible;
    EXPECT_EQ(midpoint_of(fixture.draw(wall)), (Pixel{0, 0, 255, 255}));
    EXPECT_EQ(midpoint_of(fixture.draw(sprite)), (Pixel{255, 0, 0, 255}));
}

TEST(Atmosphere, EachKindOfFadeChangesTheColours) {
    RenderFixture fixture(hall());
    Scene scene = fixture.scene_from({-6, 0, 2, 0, 0, 0});
    scene.lights = {0.2F};
    scene.sprites = {sprite_at(Sprite::white, 0, {0, 0, 2})};
    const auto expect = [&](const ScreenFade& fade, const Tint& wanted) {
        scene.fade = fade;
        const Pixel seen = midpoint_of(fixture.draw(scene));
        EXPECT_NEAR(seen.red, 255 * wanted[0], 2);
        EXPECT_NEAR(seen.green, 255 * wanted[1], 2);
        EXPECT_NEAR(seen.blue, 255 * wanted[2], 2);
    };
    expect({FadeKind::tint, {1, 0, 0}, 0.75F}, {0.8F, 0.05F, 0.05F});
    expect({FadeKind::negate, {1, 1, 1}, 1}, {0.8F, 0.8F, 0.8F});
    expect({FadeKind::burn, {0, 1, 0}, 1}, {0, 0.4F, 0});
    expect({FadeKind::dodge, {0, 1, 0}, 1}, {0.4F, 0, 0.4F});
    scene.submerged_in = MediaKind::water;
    expect({}, {0.05F, 0.05F, 0.2F});
}

}  // namespace
}  // namespace talus::test

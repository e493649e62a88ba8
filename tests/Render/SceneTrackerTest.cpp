// View settings, interpolation, faders and the motion sensor. None needs a window.
#include "Render/Scene/SceneTracker.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Simulation.h"
#include "Platform/Disk.h"
#include "Support/RealData.h"
#include "Support/Site.h"

namespace talus::test {
namespace {

using std::numbers::pi;

/// A world that never ticks: a test advances its clock and supplies its events.
struct FrozenWorld {
    explicit FrozenWorld(const std::vector<Cell>& cells = {{-20, 20, level_at(0), level_at(9), -20, 20}})
        : world(build_level({}, cells), standard_physics(), standard_settings(false), 1) {
        world.players.push_back(
            spawn_player(world, {.polygon = 0, .position = fine_centre_of(world.level.polygons[0].corners)}));
    }

    void pass(SceneTracker& tracker, int ticks, std::vector<Event> first_events = {}) {
        for (world.events = std::move(first_events); ticks > 0; --ticks, world.events.clear()) {
            ++world.ticks;
            tracker.note_tick({});
        }
    }

    World world;
};

ViewSettings settings_from(const std::string& sections) {
    const std::array documents{parse_xml("view.mml", ByteView("<marathon>" + sections + "</marathon>"))};
    return read_view_settings(documents);
}

TEST(ViewSettings, FollowMmlAndPassOverBadValues) {
    const ViewSettings settings = settings_from(R"(
        <faders><fader index="5" type="4" period="900" initial_opacity="much" flags="2"><color blue="7"/></fader>
          <fader index="33" period="1"/><liquid index="2" fader="-1"/><liquid index="4" opacity="0.5"/></faders>
        <view map="false"><fov normal="100" extra="181"/></view>
        <opengl><fog type="1" on="true" depth="0" mode="2"><color red="0.25"/></fog></opengl>
        <infravision><color index="1" red="1"/><assign coll="9" color="1"/><assign coll="7" color="4"/></infravision>
        <motion_sensor range="4" update_frequency="-1"><assign monster="8" type="2"/></motion_sensor>)");
    const Fader& red = settings.faders[5];
    EXPECT_EQ(std::tuple(red.kind, red.milliseconds, red.first_strength, red.flickers, red.colour),
              std::tuple(FadeKind::burn, 900, 0.75, true, Tint{1, 0, 1}));
    EXPECT_EQ(settings.media_tints[static_cast<int>(MediaKind::sewage)].fader, none);
    EXPECT_EQ(settings.media_tints[static_cast<int>(MediaKind::goo)].strength, 0.5);
    EXPECT_EQ(std::tuple(settings.has_map, settings.field_of_view.normal, settings.field_of_view.extravision),
              std::tuple(false, 100, 130));
    EXPECT_TRUE(settings.fog_in_media.is_on && !settings.fog_in_air.is_on && settings.fog_in_media.depth > 0);
    EXPECT_EQ(settings.infravision_tint(9), (Tint{1, 1, 0}));
    EXPECT_EQ(settings.infravision_of[7], 1);
    EXPECT_EQ(std::tuple(settings.sensor.range, settings.sensor.sample_wait, settings.sensor.kinds[8]),
              std::tuple(4096, 5, BlipKind::enemy));
}

TEST(ViewSettings, Marathon1sBuiltInOnesAgreeWithItsScript) {
    REQUIRE_REAL_DATA();
    const std::string path = real_file("marathon/Scripts/Marathon.mml");
    const std::array documents{parse_xml(path, read_file(path))};
    const ViewSettings built_in = read_view_settings({}, true);
    const ViewSettings scripted = read_view_settings(documents, false);
    EXPECT_EQ(built_in.infravision_of, scripted.infravision_of);
    EXPECT_TRUE(std::equal(scripted.sensor.kinds.begin(), scripted.sensor.kinds.begin() + 40,
                           built_in.sensor.kinds.begin()));
    for (int i = 5; i < 20; ++i) {
        EXPECT_EQ(built_in.faders[i].first_strength, scripted.faders[i].first_strength) << i;
        EXPECT_EQ(built_in.faders[i].milliseconds, scripted.faders[i].milliseconds) << i;
        for (int channel = 0; channel < 3; ++channel)
            EXPECT_NEAR(built_in.faders[i].colour[channel], scripted.faders[i].colour[channel], 0.01) << i;
    }
}

TEST(Interpolation, AWalkerKeepsToTheGroundBetweenTicksAndAFlierDoesNot) {
    const FrozenWorld frozen({{-4, 0, ramp(0.5, 2)}, {0, 4, ramp(-0.5, 2)}});
    Scene before = capture_scene(frozen.world, 0);
    Scene after = before;
    const auto at = [](std::int32_t id, double x, bool is_grounded) {
        return SpriteInstance{.id = id,
                              .spot = {x < 0 ? 0 : 1, world_to_fine({x, 0}), world_to_fine(2 - std::abs(x) / 2)},
                              .is_grounded = is_grounded};
    };
    before.sprites = {at(1, -3, true), at(2, -0.25, true), at(3, -0.25, false), at(5, -3.5, true)};
    after.sprites = {at(2, 0.25, true), at(3, 0.25, false), at(4, 1, true), at(5, 3.5, true)};
    for (const double fraction : {0.0, 0.25, 0.5, 0.875, 1.0}) {
        const std::vector<SpriteInstance> sprites =
            interpolate_scenes(frozen.world, before, after, fraction).sprites;
        const double x = fraction / 2 - 0.25;
        EXPECT_EQ(sprites[0].spot.position.x, world_to_fine(x));
        EXPECT_NEAR(fine_to_world(sprites[0].spot.z), 2 - std::abs(x) / 2, 1e-4);
        EXPECT_TRUE(x == 0 || sprites[0].spot.polygon == (x < 0 ? 0 : 1));
        EXPECT_EQ(sprites[1].spot.z, world_to_fine(1.875));
        // Sprite 4 is new, and sprite 5 has teleported.
        EXPECT_EQ(sprites[2].spot, after.sprites[2].spot);
        EXPECT_EQ(sprites[3].spot, after.sprites[3].spot);
    }
}

Event hurt_by(Index damage, int amount, Index player = 0) {
    return {.kind = EventKind::hurt, .subject = damage, .player = player, .amount = amount};
}

TEST(ScreenFader, FadersDecayAndReplaceEachOtherByPriority) {
    constexpr Index explosion = 0;
    constexpr Index bullet = 2;
    constexpr Index fusion = 9;
    FrozenWorld frozen;
    SceneTracker tracker(frozen.world, 0, read_view_settings());
    const auto fade = [&](double fraction = 1) { return tracker.scene(fraction, {}, {}).fade; };
    frozen.pass(tracker, 1, {hurt_by(bullet, 20, 1)});
    EXPECT_EQ(fade().strength, 0);

    frozen.pass(tracker, 4, {hurt_by(bullet, 20)});
    EXPECT_EQ(fade().colour, (Tint{1, 0, 0}));
    EXPECT_FLOAT_EQ(fade(0.5).strength, 0.75F * (1 - 2.5F / 7.5F));

    // Damage over 100 starts a one-second fader, which does not restart within half a second.
    frozen.pass(tracker, 12, {hurt_by(explosion, 101)});
    frozen.pass(tracker, 1, {hurt_by(explosion, 101)});
    EXPECT_FLOAT_EQ(fade().strength, 1 - 12 / 30.0F);
    frozen.pass(tracker, 1, {hurt_by(fusion, 60)});
    EXPECT_EQ(fade().kind, FadeKind::negate);
    frozen.pass(tracker, 15);
    EXPECT_EQ(fade().strength, 0);
    frozen.pass(tracker, 1, {{.kind = EventKind::absorbed, .subject = bullet, .player = 0}});
    EXPECT_EQ(std::pair(fade().colour, fade().strength), std::pair(Tint{1, 1, 1}, 0.5F));

    frozen.pass(tracker, 60, {{.kind = EventKind::screen_flash}});
    frozen.pass(tracker, 1, {{.kind = EventKind::item_taken, .subject = 2, .player = 0}});
    EXPECT_FLOAT_EQ(fade().strength, 0.5F);
    EXPECT_EQ(fade().colour[0], 1);
    EXPECT_EQ(tracker.pickups().at(0).item, 2);
}

TEST(SceneTracker, ExtravisionWidensAndATeleporterFolds) {
    FrozenWorld frozen;
    Player& player = frozen.world.players[0];
    SceneTracker tracker(frozen.world, 0, read_view_settings());
    const auto degrees = [&](std::optional<double> chosen = {}) {
        return std::atan(tracker.scene(1, {}, {chosen}).camera.half_width(2)) * 360 / pi;
    };
    EXPECT_NEAR(degrees(), 80, 1e-9);
    EXPECT_NEAR(degrees(100), 100, 1e-9);
    player.vitals.power_up_ticks[static_cast<int>(PowerUp::extravision)] = 99;
    frozen.pass(tracker, 15);
    EXPECT_NEAR(degrees(), 105, 1e-9);
    frozen.pass(tracker, 30);
    EXPECT_NEAR(degrees(), 130, 1e-9);

    player.vitals.power_up_ticks = {};
    player.teleport_ticks = 15;
    frozen.pass(tracker, 31);
    const Camera folded = tracker.scene(1, {}, {}).camera;
    EXPECT_NEAR(folded.half_width(2), 2 * default_half_height / 5, 1e-9);
    EXPECT_NEAR(folded.half_height, 6 * default_half_height, 1e-9);
}

TEST(MotionSensor, ShowsWhatMovesWithinRangeWithForwardUp) {
    const FrozenWorld frozen;
    const MotionSensorSettings settings = read_view_settings().sensor;
    const auto body = [](std::int32_t id, Index type, double x, double y) {
        return SpriteInstance{.id = id,
                              .kind = SpriteKind::monster,
                              .type = type,
                              .spot = {0, world_to_fine({x, y})},
                              .is_active = true};
    };
    // A fighter, a civilian; and one each that is too far, cloaked, asleep and still.
    std::vector<SpriteInstance> sprites{body(1, 8, 4, 0), body(2, 12, 0, 2), body(3, 8, 6, 6),
                                        body(4, 8, 1, 1), body(5, 8, 1, 2),  body(6, 8, 1, 3)};
    sprites[3].mode = TransferMode::invisible;
    sprites[4].is_active = false;
    MotionSensor sensor;
    const auto run = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            for (SpriteInstance& sprite : sprites) sprite.facing += sprite.id == 6 ? 0 : 1;
            sensor.note_tick(frozen.world, 0, sprites, settings);
        }
        return sensor.blips({.yaw = pi / 2}, settings);
    };
    const std::vector<Blip> blips = run(7);
    ASSERT_EQ(blips.size(), 2U);
    EXPECT_EQ(std::pair(blips[0].kind, blips[1].kind), std::pair(BlipKind::alien, BlipKind::ally));
    EXPECT_NEAR(blips[0].rightward, -0.5, 1e-9);
    EXPECT_NEAR(blips[1].forward, 0.25, 1e-9);
    EXPECT_EQ(run(60).size(), 2U * 6);
    sprites.clear();
    EXPECT_EQ(run(12).size(), 2U * 4);
    EXPECT_TRUE(run(24).empty());

    for (int id = 10; id < 30; ++id) sprites.push_back(body(id, 8, 1, 1));
    EXPECT_EQ(run(90).size(), 12U * 6);
}

}  // namespace
}  // namespace talus::test

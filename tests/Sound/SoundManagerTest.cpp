// What plays, how loud and from where. The listener starts at the origin, facing east along a row of rooms.
#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "Sound/SoundManager.h"
#include "Support/Walker.h"
#include "Support/WorldEdits.h"

namespace talus::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using enum EventKind;

class SoundScene : public testing::Test {
protected:
    SoundScene() {
        for (Index number = 0; number < 215; ++number) define(number, {.loudness = Loudness::normal});
    }

    /// Defines a sound whose permutations each last a second.
    void define(Index number, SoundDefinition sound, int permutations = 1) {
        for (int i = 0; i < permutations; ++i)
            sound.permutations.push_back(
                std::make_shared<const SoundSample>(SoundSample{1, 10, std::vector<std::int16_t>(10)}));
        library.patch({{number, sound}});
    }

    /// A spot at eye height.
    Spot at(double x, double y = 0) const {
        return {x < 2 ? 0 : x < 4 ? 1 : 2, world_to_fine(WorldPoint{x, y}), world.players[0].eye()};
    }

    std::vector<Voice> after(std::vector<Event> events, int ticks = 1) {
        world.events = std::move(events);
        for (int i = 0; i < ticks; ++i) {
            sound_manager.advance(world, 0, sprites);
            world.events.clear();
        }
        return sound_manager.voices();
    }

    std::vector<Index> sounds_after(std::vector<Event> events, int ticks = 1) {
        std::vector<Index> sounds;
        for (const Voice& voice : after(std::move(events), ticks)) sounds.push_back(voice.sound);
        return sounds;
    }

    std::vector<Index> sounds_of(const Event& event) {
        after({}, 40);
        return sounds_after({event});
    }

    Spatialization spatial(const Spot& spot, const SoundDefinition& sound = {.loudness = Loudness::normal}) const {
        return spatialize(world, listener_of(world, 0), {spot}, sound);
    }

    void shut_line_between(Index a, Index b) {
        for (const Edge& edge : level.polygons[a].edges) {
            if (edge.neighbour == b) level.lines[edge.line].solid = true;
        }
    }

    void flood(double height) {
        level.medias = {{.low = world_to_units(height), .high = world_to_units(height)}};
        world.medias = {{world_to_fine(height)}};
        for (Polygon& polygon : level.polygons) polygon.media = 0;
    }

    void add_platform(Index polygon, int type) {
        level.polygons[polygon].type = PolygonType::platform;
        level.polygons[polygon].parameter = count_of(level.platforms);
        level.platforms.push_back({type, polygon});
        world.platforms.emplace_back();
    }

    void add_source(Index ambient, double x, double y, int volume, std::uint16_t flags = 0) {
        const Spot spot = at(x, y);
        level.objects.push_back({ObjectKind::sound_source, ambient, volume, spot.polygon, to_units(spot.position),
                                 to_units(spot.z), flags});
    }

    Walker walker{Site{}, {Cell{-2, 2}, Cell{2, 4}, Cell{4, 30}}, {0, 0}};
    World& world = walker.world;
    LevelConstants& constants = editable_constants(world);
    Level& level = editable_level(world);
    std::vector<SpriteInstance> sprites;
    Warnings warnings;
    SoundLibrary library{nullptr, nullptr, warnings};
    SoundManager sound_manager{sound_settings(false), library};
};

TEST(Acoustics, EachClassFallsAlongItsOwnLine) {
    using enum Loudness;
    EXPECT_THAT((std::array{gain_at(0, quiet, false), gain_at(2.5, quiet, false), gain_at(6, quiet, false),
                            gain_at(0, quiet, true)}),
                ElementsAre(1, 0.5, 0, 0));
    EXPECT_THAT((std::array{gain_at(0.5, normal, false), gain_at(5.5, normal, false), gain_at(3.5, normal, true),
                            gain_at(7, normal, true)}),
                ElementsAre(1, 0.5, 0.25, 0));
    EXPECT_THAT((std::array{gain_at(2, loud, false), gain_at(8.5, loud, false), gain_at(40, loud, false),
                            gain_at(5, loud, true)}),
                ElementsAre(1, 0.5625, 0.125, 0.375));
}

TEST_F(SoundScene, BearingsTurnWithTheListener) {
    EXPECT_DOUBLE_EQ(spatial(at(0, 1)).bearing.x, 1) << "south is to the right of east";
    EXPECT_DOUBLE_EQ(spatial(at(3)).bearing.y, 1);
    EXPECT_DOUBLE_EQ(spatial(at(3).raised_by(4 * fine_per_world)).bearing.z, 0.8);
    EXPECT_DOUBLE_EQ(spatial(at(3).raised_by(4 * fine_per_world)).gain, 5 / 9.0);
    EXPECT_DOUBLE_EQ(spatial(at(0)).bearing.y, 0);
    after({{sound, 35, at(3)}});
    world.players[0].yaw = from_degrees(90);
    EXPECT_DOUBLE_EQ(after({}).at(0).spatial.bearing.x, -1);
}

TEST_F(SoundScene, WallsMuffleButNotADoorsOwnSound) {
    EXPECT_DOUBLE_EQ(spatial(at(5.5)).gain, 0.5);
    EXPECT_EQ(spatial(at(5.5, 2)).treble, 1) << "on the wall";
    shut_line_between(0, 1);
    EXPECT_DOUBLE_EQ(spatial(at(3.5)).gain, 0.25);
    EXPECT_LT(spatial(at(3.5)).treble, 1);
    EXPECT_DOUBLE_EQ(spatial(at(5.5), {Loudness::normal, SoundDefinition::passes_walls}).gain, 0.5);
    add_platform(1, 0);
    EXPECT_DOUBLE_EQ(spatial(at(3.25)).gain, 0.75);
    EXPECT_DOUBLE_EQ(spatial(at(5.25)).gain, 0.125);
    EXPECT_DOUBLE_EQ(spatial({2, {}, at(0).z}).gain, 0.5) << "in another room in the same place";
}

TEST_F(SoundScene, LiquidsMuffle) {
    flood(2);
    EXPECT_DOUBLE_EQ(spatial(at(5.5)).gain, 0.25);
    EXPECT_DOUBLE_EQ(spatial(at(0).raised_by(world_to_fine(3.5))).gain, 0.25);
    EXPECT_DOUBLE_EQ(spatial(at(5.5), {Loudness::normal, SoundDefinition::passes_medias}).gain, 0.5);
    flood(0.3);
    EXPECT_EQ(spatial({0, {}, world_to_fine(0.2)}).gain, 1) << "a splash";
    EXPECT_LT(spatial({0, {}, 0}).gain, 0.5);
}

TEST_F(SoundScene, EventsHaveTheSoundsOfTheirTypes) {
    add_platform(1, 5);
    level.sides[0].panel_type = 4;
    level.sides[1].panel_type = 2;
    constants.settings.play.responses.at(16).death_sound = 78;
    constants.settings.play.responses.at(3).sound = 5;
    const std::vector<std::pair<Event, std::vector<Index>>> cases{
        {{platform_started, 0, at(3), none, 0}, {145}},
        {{platform_started, 0, at(3), none, 1}, {146}},
        {{platform_stopped, 0, at(3), none, 0}, {147}},
        {{platform_stopped, 0, at(3), none, 1}, {148}},
        {{platform_refused, 0, at(3), 0}, {149}},
        {{platform_started, 9, at(3)}, {}},
        {{panel_on, 0, at(1)}, {12}},
        {{panel_off, 0, at(1)}, {13}},
        {{panel_refused, 0, at(1)}, {11}},
        {{panel_on, 1, at(1)}, {}},
        {{eye_entered_media, static_cast<Index>(MediaKind::lava), at(0), 0}, {115}},
        {{absorbed, none, at(0), 0}, {5}},
        {{died, 16, at(0), 0}, {78, 3}},
        {{item_taken, 2, at(0), 0}, {20}},
        {{item_taken, 11, at(0), 0}, {19}},
        {{item_taken, 2, at(1), 1}, {}},
        {{teleported_in, none, at(1), 1}, {1}},
        {{terminal_paged, none, {}, 0}, {143}},
        {{screen_flash, none, at(29)}, {198}},
        {{sound, 35, at(29)}, {}},
        {{sound, 5000, at(1)}, {}},
    };
    for (const auto& one : cases) EXPECT_EQ(sounds_of(one.first), one.second) << "case " << &one - cases.data();
}

TEST_F(SoundScene, PitchFollowsTheFlagsAndSetsHowLongASoundLasts) {
    define(1, {.flags = SoundDefinition::resists_pitch});
    define(
        2,
        {.flags = SoundDefinition::ignores_pitch, .lowest_pitch = fixed_one / 2, .highest_pitch = fixed_one / 2});
    std::vector<double> pitches;
    const auto doubled = [&](Index number) { return Event{sound, number, at(1), none, 0, 2 * fixed_one}; };
    for (const Voice& voice : after({doubled(0), doubled(1), doubled(2)})) pitches.push_back(voice.pitch);
    EXPECT_THAT(pitches, ElementsAre(2, 1.5, 0.5));
    EXPECT_THAT(sounds_after({}, 15), ElementsAre(0, 1, 2));
    EXPECT_THAT(sounds_after({}, 5), ElementsAre(1, 2));
    EXPECT_THAT(sounds_after({}, 40), ElementsAre(2));
    EXPECT_THAT(sounds_after({}, 5), IsEmpty());
}

TEST_F(SoundScene, EveryVariantHasItsTurnAndChanceIsKept) {
    define(7, {}, 5);
    for (int round = 0; round < 3; ++round) {
        std::set<const SoundSample*> played;
        for (int i = 0; i < 5; ++i) played.insert(after({{sound, 7, at(1)}}).back().sample.get());
        EXPECT_EQ(played.size(), 5U);
    }
    define(8, {.skip_chance = 24576});
    int count = 0;
    for (int i = 0; i < 200; ++i) count += count_of(sounds_of({sound, 8, at(1)}));
    EXPECT_NEAR(count, 50, 20);
}

TEST_F(SoundScene, AnEmitterRestartsItsSoundUnlessTheFlagsSayOtherwise) {
    define(1, {.flags = SoundDefinition::is_not_restarted});
    define(2, {.flags = SoundDefinition::overlaps_itself});
    const std::vector<Event> shots{{sound, 0, at(0.2, 0.2), 0}, {sound, 1, at(0), 0}, {sound, 2, at(0), 0}};
    const std::vector<Voice> first = after(shots, 5);
    EXPECT_EQ(first.at(0).spatial.bearing.x, 0) << "the player's own are in the middle";
    EXPECT_THAT(sounds_after(shots), ElementsAre(1, 2, 0, 2));
    EXPECT_EQ(sound_manager.voices()[0].id, first.at(1).id);
    EXPECT_NE(sound_manager.voices()[2].id, first.at(0).id);
}

TEST_F(SoundScene, TheQuietestGivesWayWhenTheChannelsAreFull) {
    EXPECT_EQ(after(std::vector<Event>(10, {sound, 21, at(3)})).size(), 1U) << "pellets";
    std::vector<Event> crowd(8);
    for (int i = 0; i < 8; ++i) crowd[i] = {sound, 21, at(9 - i)};
    EXPECT_EQ(count_of(after(crowd, 1)), max_copies_of_effect);
    after({}, 40);
    crowd.clear();
    for (int i = 0; i < max_effects; ++i) crowd.push_back({sound, i, at(i == 5 ? 8 : 3)});
    crowd.push_back({sound, 100, at(7)});
    crowd.push_back({sound, 101, at(9)});
    const std::vector<Index> playing = sounds_after(crowd);
    EXPECT_EQ(count_of(playing), max_effects);
    EXPECT_THAT(playing, testing::AllOf(testing::Contains(100), testing::Not(testing::Contains(5)),
                                        testing::Not(testing::Contains(101))));
}

TEST_F(SoundScene, AShotIsHeardOnceAsItPassesAndIsFollowed) {
    constants.physics.projectiles = {{.fly_by_sound = 46}};
    std::vector<double> aheads;
    for (int tick = 0; tick < 12; ++tick) {
        // One that passes, one that misses widely, and the listener's own.
        sprites = {{1, SpriteKind::projectile, 0, at(4 - 0.5 * tick, 0.5)},
                   {2, SpriteKind::projectile, 0, at(4 - 0.5 * tick, -1.5)},
                   {3, SpriteKind::projectile, 0, at(0.1 + 0.5 * tick)}};
        for (const Voice& voice : after({})) aheads.push_back(voice.spatial.bearing.y);
    }
    // At tick 6 it is at x = 1, and its next step ends 0.71 WU away.
    ASSERT_EQ(aheads.size(), 6U);
    EXPECT_NEAR(aheads.front(), 1 / std::hypot(1, 0.5), 1e-9);
    EXPECT_NEAR(aheads.back(), -1.5 / std::hypot(1.5, 0.5), 1e-9);
}

TEST_F(SoundScene, ARoomsLoopFadesInAndGivesWayUnderALiquid) {
    level.ambient_sounds = {{5, 128}};
    level.polygons[0].ambient_sound = 0;
    const Voice first = after({}).at(0);
    EXPECT_TRUE(first.loops && first.sound == 95 && first.spatial.gain < 0.5);
    EXPECT_EQ(after({}, 100).at(0).spatial.gain, 0.5);
    EXPECT_EQ(after({}).at(0).id, first.id);
    flood(0.2);
    EXPECT_THAT(sounds_after({}, 10), UnorderedElementsAre(95, 90));
    flood(-1);
    EXPECT_THAT(sounds_after({}, 10), UnorderedElementsAre(95, 90));
    level.medias[0].is_silent_under_floor = true;
    EXPECT_THAT(sounds_after({}, 10), ElementsAre(95));
    flood(2);
    EXPECT_THAT(sounds_after({}, 10), ElementsAre(94));
}

TEST_F(SoundScene, SourcesOfOneLoopAddUpAndTheFourLoudestPlay) {
    add_source(8, 0, 1, 96);
    add_source(8, 0, -1, 32);
    const Spatialization fans = after({}, 10).at(0).spatial;
    EXPECT_NEAR(fans.gain, 0.5, 1e-6);
    EXPECT_NEAR(fans.bearing.x, (96 - 32) / 128.0, 1e-6);
    world.lights.push_back({.intensity = fixed_one / 16});
    for (const int volume : {200, -1, 64, 256}) add_source(count_of(level.objects), 1, 0, volume);
    EXPECT_THAT(sounds_after({}, 10), ElementsAre(95, 92, 98, 94));
    world.lights[1].intensity = fixed_one * 7 / 8;
    EXPECT_THAT(sounds_after({}, 10), ElementsAre(95, 93, 92, 98));
}

TEST_F(SoundScene, PlatformsAndRechargersHumWhileTheyRun) {
    add_platform(0, 4);
    add_platform(1, 6);
    add_source(0, 3, 0, 256, MapObject::hidden);
    EXPECT_THAT(sounds_after({}, 10), IsEmpty());
    world.platforms = {{.is_moving = true}, {.is_moving = true}};
    EXPECT_THAT(sounds_after({}, 10), ElementsAre(100, 193));
    world.platforms = {{.is_active = true, .waiting = 5}, {}};
    level.sides[0].panel_type = 2;
    world.players[0].recharging_side = 0;
    EXPECT_THAT(sounds_after({}, 10), ElementsAre(9));
    EXPECT_EQ(after({}).at(0).pitch, 1.125);
}

TEST_F(SoundScene, RandomSoundsKeepTheirPeriodAndWadingKeepsStep) {
    level.random_sounds = {{.sound = 3, .volume = 64, .ticks = 50, .direction = 128}};
    level.polygons[0].random_sound = 0;
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(after({}, 49), IsEmpty());
        const Voice owl = after({}).at(0);
        EXPECT_EQ(std::tuple(owl.sound, owl.spatial.gain, owl.spatial.bearing.x), std::tuple(29, 0.25, 1.0));
    }
    level.random_sounds.clear();
    flood(0.2);
    std::set<std::int64_t> steps;
    for (int tick = 0; tick < 70; ++tick) {  // A stride takes 20 ticks.
        walker.run("1 forward");
        for (const Voice& voice : after({})) {
            if (voice.sound == 108) steps.insert(voice.id);
        }
    }
    EXPECT_EQ(steps.size(), 3U);
}

}  // namespace
}  // namespace talus::test

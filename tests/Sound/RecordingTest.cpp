// What comes out of OpenAL, as its loopback device records it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <utility>

#include "Client/GameSound.h"
#include "Files/Sounds/SoundsReader.h"
#include "Files/Sounds/SoundsWriter.h"
#include "Game/State/GameState.h"
#include "Sound/MusicPlayer.h"
#include "Sound/RecordingAnalysis.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

constexpr std::string_view hall_plan = R"(plan 1
level "Hall"
room hall -8,-3 8,-3 8,3 -8,3
room door 8,-1 8.5,-1 8.5,1 8,1
  platform ceiling door player fills starts-extended stops-at-first-end
room beyond 8.5,-1 10,-1 10,1 8.5,1
start 0,0
)";

/// Noise without the highs, which resampling would change.
SoundSample rumble(double seconds, std::uint64_t seed, double rate = 22050) {
    Random random{seed};
    SoundSample sample{1, rate};
    double value = 0;
    while (sample.seconds() < seconds) {
        value = 0.8 * value + static_cast<double>(random.up_to(6000) - 3000);
        sample.values.push_back(static_cast<std::int16_t>(value));
    }
    return sample;
}

class Recording : public testing::Test {
protected:
    void SetUp() override {
        scratch.write("hall.plan", hall_plan);
        const ProcessResult built = scratch.run("talus-map", {"build", "hall.plan", "-o", "Map.sceA"});
        ASSERT_EQ(built.status, 0) << built.messages;
        scratch.write("Bang.wav", encode_wave(bang));
        describe(R"(<sounds><sound index="25" file="bang.WAV"/></sounds>)");
    }

    void describe(std::string_view mml) const {
        scratch.write("Scripts/Sound.mml", fmt::format("<marathon>{}</marathon>", mml));
    }

    void start() {
        game = load_game({.scenario = {scratch.path("Map.sceA")}}, warnings);
        sound.set_volumes({1, 1});
        sound.start_level(*game, warnings);
    }

    void wait(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            sound.after_tick(*game);
            game->world.events.clear();
        }
    }

    void bang_at(double x, double y) {
        const Player& player = game->world.players[0];
        game->world.events = {
            {EventKind::sound, 25, {player.polygon, world_to_fine(WorldPoint{x, y}), player.eye()}}};
    }

    SoundSample recording() const {
        sound.save_recording(scratch.path("out.wav"));
        return read_recording(scratch.path("out.wav"));
    }

    Scratch scratch;
    Warnings warnings;
    const SoundSample bang = rumble(0.3, 1);
    std::optional<GameState> game;
    GameSound sound{SoundOutput::recording};
};

TEST_F(Recording, ASoundStartsOnItsTickOnItsSideAndFallsWithDistance) {
    start();
    wait(5);
    for (const WorldPoint place : {WorldPoint{0, 1}, {0, -1}, {1, 0}, {5.5, 0}}) {
        bang_at(place.x, place.y);
        wait(15);
    }
    const SoundSample heard = recording();
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_EQ(count_of(heard.values), 2 * 65 * frames_in_tick);
    EXPECT_EQ(peak_between(heard, 0, 5), 0);
    std::vector<Match> matches;
    for (const int tick : {5, 20, 35, 50}) expect_start(matches.emplace_back(find_sample(heard, bang, tick)), tick);
    EXPECT_GT(matches[0].right, 5 * std::abs(matches[0].left));
    EXPECT_NEAR(matches[1].left, matches[0].right, 0.01);
    EXPECT_NEAR(matches[2].left, matches[2].right, 0.01);
    EXPECT_NEAR(matches[3].gain() / matches[2].gain(), 0.5, 0.01);
}

TEST_F(Recording, ManyLoudSoundsAreTurnedDownRatherThanClipped) {
    std::string copies;
    for (int number = 0; number < 20; ++number)
        copies += fmt::format(R"(<sound index="{}" file="Bang.wav"/>)", 107 + number);
    describe("<sounds>" + copies + "</sounds>");
    start();
    for (const Index number :
         {109, 110, 112, 113, 115, 116, 118, 119, 121, 122, 124, 125})  // These have one variant.
        game->world.events.push_back({EventKind::sound, number, {}, 0});
    wait(10);
    const SoundSample heard = recording();
    EXPECT_GT(peak_between(heard, 0, 10), 24000);
    EXPECT_LT(std::count(heard.values.begin(), heard.values.end(), 32767), 10);
}

TEST_F(Recording, APauseHoldsTheLevelsSoundsButNotTheMenus) {
    start();
    bang_at(1, 0);
    wait(3);
    sound.set_paused(true);
    wait(3);
    sound.set_paused(false);
    wait(14);
    sound.set_paused(true);
    sound.play(MenuSound::refuse);
    wait(3);
    const SoundSample heard = recording();
    EXPECT_EQ(peak_between(heard, 4, 6), 0);
    const SoundSample rest{1, bang.rate, {bang.values.begin() + 3 * 22050 / ticks_per_second, bang.values.end()}};
    expect_start(find_sample(heard, rest, 6), 6, 0.95);
    EXPECT_EQ(peak_between(heard, 15, 20), 0);
    EXPECT_GT(peak_between(heard, 20, 23), 1000);
}

TEST_F(Recording, MusicRunsThroughItsListWithItsOwnVolumeAndOutlastsARestart) {
    const SoundSample first = rumble(0.6, 2, 44100);
    const SoundSample second = rumble(0.4, 3, 44100);
    scratch.write("One.wav", encode_wave(first));
    scratch.write("Bad.ogg", "OggS and no more");
    scratch.write("Two.wav", encode_wave(second));
    describe(
        R"(<default_levels><music file="One.wav"/><music file="Bad.ogg"/><music file="Two.wav"/></default_levels>)");
    start();
    testing::internal::CaptureStderr();
    wait(10);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("Bad.ogg"));
    start();
    wait(70);
    sound.set_volumes({0, 0.5});
    bang_at(1, 0);
    wait(15);
    const SoundSample heard = recording();
    expect_start(find_sample(heard, first, 0), 0);
    expect_start(find_sample(heard, second, 18), 18);
    expect_start(find_sample(heard, first, 60), 60);
    EXPECT_NEAR(find_sample(heard, first, 90).gain() / find_sample(heard, first, 60).gain(), 0.25, 0.01);
    EXPECT_GT(find_sample(heard, first, 90).correlation, 0.98);
}

TEST_F(Recording, TitleMusicFadesIntoALevelsOfAnotherFormat) {
    const SoundSample song = rumble(0.5, 4);
    const SoundSample faster = rumble(0.5, 5, 44100);
    scratch.write("Music.wav", encode_wave(song));
    scratch.write("Song.wav", encode_wave(song));
    scratch.write("Faster.wav", encode_wave(faster));
    describe(R"(<stringset index="129"><string index="10">Music.wav</string></stringset>
                <default_levels><music file="Song.wav"/><music file="Faster.wav"/></default_levels>)");
    game = load_game({.scenario = {scratch.path("Map.sceA")}}, warnings);
    sound.start_title(*game->scenario, warnings);
    wait(15);
    sound.start_level(*game, warnings);
    wait(80);
    const SoundSample heard = recording();
    expect_start(find_sample(heard, song, 0), 0);
    // The fade takes 22.5 ticks, so it ends in tick 37.
    EXPECT_LT(peak_between(heard, 36, 38), peak_between(heard, 0, 15) / 8);
    expect_start(find_sample(heard, song, 37), 37, 0.6);
    EXPECT_GT(find_sample(heard, faster, 53).correlation, 0.95);
}

TEST_F(Recording, DamagedFilesAreNamedAndPlayGoesOn) {
    scratch.write("Bang.wav", "RIFF");
    start();
    EXPECT_TRUE(message_matches(all_of(warnings), scratch.path("Scripts/Sound.mml:1"), "\"bang.WAV\" is left out"));
    Bytes cut = encode_sounds({{25, {.permutations = {std::make_shared<const SoundSample>(bang)}}}});
    cut.pop_back();
    const std::string path = scratch.write("Sounds.sndA", cut);
    EXPECT_TRUE(message_matches(error_of([&] { start(); }), path, "fresh copy"));
    bang_at(1, 0);
    wait(5);
    EXPECT_GT(peak_between(recording(), 0, 5), 1000);
}

TEST_F(Recording, TheFlagRecordsADoorThatAScriptOpens) {
    scratch.write("script", "4 -\n1 action\n10 -\n");
    const auto record = [&](const std::string& path) {
        return scratch.run("talus", {"Map.sceA", "--at", "7,0", "--script", "script", "--audio", path});
    };
    const ProcessResult outcome = record("door.wav");
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    // Platforms move before players do, so the door starts in the tick after the key.
    expect_start(find_sample(read_recording(scratch.path("door.wav")), bang, 5), 5);
    EXPECT_TRUE(message_matches(record("no/door.wav").messages, "no/door.wav", "writ"));
}

TEST(MusicPlayer, ShufflesWithoutRepeatsAndGivesUpOnFilesThatCannotPlay) {
    const Scratch scratch;
    Playlist playlist{.is_shuffled = true};
    for (std::int16_t i = 0; i < 3; ++i)
        playlist.paths.push_back(scratch.write(fmt::format("{}.wav", i), encode_wave({1, 8000, {i}})));
    Warnings warnings;
    MusicPlayer music_player;
    music_player.play(playlist, warnings);
    std::array<std::array<int, 3>, 3> follows{};
    for (int i = 0, last = music_player.next_chunk(warnings).value().values.at(0); i < 60; ++i) {
        const int next = music_player.next_chunk(warnings).value().values.at(0);
        ++follows.at(std::exchange(last, next)).at(next);
    }
    for (int i = 0; i < 9; ++i) EXPECT_EQ(follows[i / 3][i % 3] == 0, i / 3 == i % 3) << i;

    music_player.play({{scratch.path("gone.ogg"), scratch.write("empty.wav", encode_wave({}))}}, warnings);
    EXPECT_TRUE(music_player.advance_fade(MusicPlayer::seconds_to_fade));
    EXPECT_FALSE(music_player.next_chunk(warnings));
    EXPECT_EQ(warnings.messages().size(), 2U);
}

#ifdef __linux__
TEST(SoundDeathTest, WithNoDeviceNothingIsSaid) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");  // OpenAL reads its settings once in a process.
    const auto run_without_device = [] {
        setenv("ALSOFT_DRIVERS", "alsa", 1);
        setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
        unsetenv("ALSOFT_LOGLEVEL");
        GameSound sound(SoundOutput::device);
        sound.play(MenuSound::choose);
        sound.update_music();
        std::fputs("still heard", stderr);
        std::_Exit(0);
    };
    EXPECT_EXIT(run_without_device(), testing::ExitedWithCode(0), "^still heard$");
}
#endif

}  // namespace
}  // namespace talus::test

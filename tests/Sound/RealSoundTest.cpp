// Marathon's own doors, as `talus --audio` records them.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include "Files/Sounds/SoundsReader.h"
#include "Game/InputScript.h"
#include "Game/State/GameState.h"
#include "Platform/Encoding.h"
#include "Sound/RecordingAnalysis.h"
#include "Support/RealData.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

// Marathon.mml gives these to platforms of type 0.
constexpr Index door_shutting = 1000;
constexpr Index door_opening = 1010;

/// A door starting to move, found from its heights rather than from the events that trigger sounds.
struct DoorMove {
    int tick = 0;
    bool is_opening = false;
    /// The door's offset from the player on the map, in WU.
    double distance = 0;
    double rightward = 0;
    Match match;
};

std::vector<DoorMove> door_moves_in(GameState game, const std::string& script) {
    World& world = game.world;
    const auto gap_of = [&world](const Platform& door) {
        const Polygon& polygon = world.level.polygons[door.polygon];
        return polygon.ceiling.current_flat_height() - polygon.floor.current_flat_height();
    };
    std::vector<Units> gaps;
    gaps.reserve(world.level.platforms.size());
    for (const Platform& door : world.level.platforms) gaps.push_back(gap_of(door));
    std::vector<Units> speeds(gaps.size());
    std::vector<DoorMove> door_moves;
    int ticks = 0;
    for (const ScriptStep& step : parse_script(script, decode_text(read_file(script)))) {
        for (std::int64_t n = 0; n < step.ticks && !world.next_level; ++n, ++ticks) {
            tick(world, {&step.input, 1});
            for (Index i = 0; i < count_of(gaps); ++i) {
                const Platform& door = world.level.platforms[i];
                const Units speed = gap_of(door) - gaps[i];
                const Player& player = world.players[0];
                const WorldPoint offset =
                    to_world(fine_centre_of(world.level.polygons[door.polygon].corners) - player.position);
                const double yaw = to_degrees(player.yaw) * std::numbers::pi / 180;
                if (door.type == 0 && speed != 0 && speed * speeds[i] <= 0)
                    door_moves.push_back({ticks, speed > 0, std::hypot(offset.x, offset.y),
                                          offset.y * std::cos(yaw) - offset.x * std::sin(yaw)});
                gaps[i] += speed;
                speeds[i] = speed;
            }
        }
    }
    return door_moves;
}

class Arrival : public testing::Test {
protected:
    /// Each door that starts, with the best match for its sample in the recording.
    std::vector<DoorMove> listen(const std::string& script, std::optional<WorldPoint> at = {}) {
        const std::string folder = real_file("marathon");
        std::vector<std::string> arguments{folder, "--no-monsters", "--script", script, "--audio", "out.wav"};
        GameOptions options{.scenario = {folder}, .at = at};
        options.without_monsters = true;
        if (at) {
            options.facing_degrees = 0;
            arguments.insert(arguments.end(), {"--at", fmt::format("{},{}", at->x, at->y), "--facing", "0"});
        }
        const ProcessResult outcome = scratch.run("talus", arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.messages;
        recording = read_recording(scratch.path("out.wav"));

        Warnings warnings;
        const SoundsFile file("Sounds", read_forks(real_file("marathon/Sounds.sndz")));
        std::vector<DoorMove> doors = door_moves_in(load_game(options, warnings), script);
        for (DoorMove& door : doors) {
            const SoundDefinition sound = file.sound(door.is_opening ? door_opening : door_shutting).value();
            door.match = find_sample(recording, *sound.permutations.front(), door.tick);
        }
        return doors;
    }

    /// Opens the door at 30.2,7.6 from the west, makes a move, and waits until the door has shut.
    DoorMove shutting_after(const std::string& move) {
        const auto doors = listen(scratch.write("script", fmt::format("10 -\n1 action\n{}\n340 -\n", move)),
                                  WorldPoint{29.7, 7.65});
        EXPECT_EQ(peak_between(recording, 0, doors.at(0).tick), 0);
        for (const DoorMove& door : doors) expect_start(door.match, door.tick);
        return doors.at(1);
    }

    Scratch scratch;
    SoundSample recording;
};

TEST_F(Arrival, ADoorIsHeardOnItsTickOnItsSideAndQuieterFromAfar) {
    REQUIRE_REAL_DATA();
    const DoorMove to_right = shutting_after("12 backward,run\n20 -\n25 turn-left");
    const DoorMove to_left = shutting_after("12 backward,run\n20 -\n25 turn-right");
    ASSERT_TRUE(to_right.rightward > 0.6 && to_left.rightward < -0.6);
    EXPECT_GT(to_right.match.right, 2 * to_right.match.left);
    EXPECT_GT(to_left.match.left, 2 * to_left.match.right);

    // A loud sound loses 7/8 between 2 and 15 WU.
    const DoorMove near = shutting_after("12 backward,run");
    const DoorMove far = shutting_after("60 backward,run");
    ASSERT_TRUE(near.distance < 2 && far.distance > 4);
    EXPECT_NEAR(far.match.gain() / near.match.gain(), 1 - 0.875 * (far.distance - 2) / 13, 0.02);
}

TEST_F(Arrival, TheDoorsAlongTheWholeLevelAreHeard) {
    REQUIRE_REAL_DATA();
    int count = 0;
    for (const DoorMove& door : listen(TALUS_SOURCE_DIR "/tests/tours/marathon/arrival-no-monsters.txt")) {
        // Even through walls, a loud sound has three eighths of its strength at 5 WU.
        if (door.distance > 5) continue;
        ++count;
        expect_start(door.match, door.tick, 0.9);
    }
    EXPECT_GE(count, 1);
}

}  // namespace
}  // namespace talus::test

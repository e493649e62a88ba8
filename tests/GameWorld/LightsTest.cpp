#include "GameWorld/Mechanisms/Lights.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "GameWorld/Mechanisms/Media.h"

namespace talus {
namespace {

/// It rises from 1/4 to 3/4 in 32 ticks by `function`, and then holds 1/4 for 8.
Light rising(LightFunction function) {
    Light light;
    light.transitions[0] = {.function = function, .ticks = 32, .target = to_fixed(0.75)};
    light.transitions[1] = {.ticks = 8, .target = to_fixed(0.25)};
    return light;
}

std::vector<double> intensities(const Light& light, int ticks) {
    Random random{1};
    LightState state = start_light(light, random);
    std::vector<double> values;
    for (int i = 0; i < ticks; ++i, advance_light(light, state, random))
        values.push_back(state.intensity / 65536.0);
    return values;
}

double smooth_at(int tick) {
    return 0.5 - 0.25 * std::cos(std::numbers::pi * tick / 32);
}

TEST(Lights, SteadyFunctionsFollowTheirFormulas) {
    for (int tick = 0; tick < 32; ++tick) {
        EXPECT_EQ(intensities(rising(LightFunction::constant), 32)[tick], 0.75);
        EXPECT_EQ(intensities(rising(LightFunction::linear), 32)[tick], 0.25 + tick / 64.0);
        EXPECT_NEAR(intensities(rising(LightFunction::smooth), 32)[tick], smooth_at(tick), 0.001);
    }
}

TEST(Lights, RandomFunctionsVaryWithinTheirBounds) {
    const std::vector<double> flicker = intensities(rising(LightFunction::flicker), 32);
    const std::vector<double> random = intensities(rising(LightFunction::random), 32);
    const std::vector<double> fluorescent = intensities(rising(LightFunction::fluorescent), 32);
    for (int tick = 0; tick < 32; ++tick) {
        EXPECT_TRUE(flicker[tick] > smooth_at(tick) - 0.001 && flicker[tick] <= 0.75);
        EXPECT_TRUE(random[tick] >= 0.25 && random[tick] <= 0.75);
    }
    EXPECT_FALSE(std::is_sorted(flicker.begin(), flicker.end()));
    EXPECT_GT(std::set(random.begin(), random.end()).size(), 16U);
    EXPECT_EQ(std::set(fluorescent.begin(), fluorescent.end()), (std::set{0.25, 0.75}));
}

TEST(Lights, AlternatesItsTwoStagesFromItsPhase) {
    Light light = rising(LightFunction::constant);
    light.phase_ticks = 70;
    const std::vector<double> values = intensities(light, 100);
    for (int tick = 0; tick < 100; ++tick) EXPECT_EQ(values[tick], (tick + 70) % 40 < 32 ? 0.75 : 0.25) << tick;
}

TEST(Lights, AFreeRunningLightGoesThroughAllSixStages) {
    Light light{.free_running = true};
    for (int i = 0; i < 6; ++i) light.transitions[i] = {.ticks = 1, .target = i * fixed_one};
    // The file's order is on A, on B, turning on, off A, off B, turning off.
    EXPECT_EQ(intensities(light, 7), (std::vector<double>{0, 1, 5, 3, 4, 2, 0}));
}

TEST(Lights, StagesWithNoTimeAreSkippedAndNeverHang) {
    Light light = rising(LightFunction::constant);
    light.transitions[1].ticks = -1;
    EXPECT_EQ(intensities(light, 70), std::vector<double>(70, 0.75));
    light.transitions[0].ticks = 0;
    light.transitions[1].target = light.transitions[0].target;
    EXPECT_EQ(intensities(light, 70), std::vector<double>(70, 0.75));
}

TEST(Medias, TheLevelFollowsALightAndTheTextureDriftsWithoutBound) {
    const Media media{.height_light = 0, .low = -1024, .high = 3072, .flow_direction = 128, .flow_per_tick = 100};
    const std::vector<LightState> lights{{.intensity = to_fixed(0.75)}};
    MediaState state;
    for (int i = 0; i < 1000; ++i) advance_media(media, lights, state);
    EXPECT_EQ(state.level, 2 * fine_per_world);
    EXPECT_EQ(state.drift, (FinePoint{0, to_fine(100'000 % 4096)}));
    EXPECT_EQ(level_of(media, {}), -fine_per_world);
}

}  // namespace
}  // namespace talus

// Measures audio recordings.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "Platform/Disk.h"
#include "Sound/AudioFile.h"

namespace talus::test {

constexpr int frames_in_tick = 44100 / ticks_per_second;

inline SoundSample read_recording(const std::string& path) {
    return AudioFile(read_file(path)).read(3600);
}

/// The largest value in either channel, from the start of one tick to the start of another. The first tick is 0.
inline int peak_between(const SoundSample& recording, int from, int to) {
    int peak = 0;
    for (int i = 2 * from * frames_in_tick; i < 2 * to * frames_in_tick; ++i)
        peak = std::max(peak, std::abs(recording.values.at(i)));
    return peak;
}

/// How much of a known sample a recording holds.
struct Match {
    /// The frame at which the sample starts.
    int start = 0;
    /// 1 if the recording holds nothing but the sample.
    double correlation = 0;
    // The sample's gain in each channel.
    double left = 0;
    double right = 0;

    double gain() const { return std::hypot(left, right); }
};

/// Looks for the first `ticks` of a mono sample, starting anywhere from a tick before `tick` to a tick after it.
inline Match find_sample(const SoundSample& recording, const SoundSample& sample, int tick, int ticks = 3) {
    // Comparing one frame in seven is enough, and quick.
    constexpr int stride = 7;
    std::vector<double> wanted;
    double own_energy = 0;
    for (int frame = 0; frame < ticks * frames_in_tick; frame += stride) {
        const double place = frame * sample.rate / recording.rate;
        const auto before = static_cast<int>(place);
        wanted.push_back(std::lerp(sample.values.at(before), sample.values.at(before + 1), place - before));
        own_energy += wanted.back() * wanted.back();
    }
    Match best;
    const int last = std::min((tick + 1) * frames_in_tick, count_of(recording.values) / 2 - ticks * frames_in_tick);
    for (int start = std::max(tick - 1, 0) * frames_in_tick; start < last; ++start) {
        Match match{start};
        double energy = 1;
        const std::int16_t* heard = &recording.values[2 * start];
        for (const double value : wanted) {
            match.left += value * heard[0] / own_energy;
            match.right += value * heard[1] / own_energy;
            energy += 1.0 * (heard[0] + heard[1]) * (heard[0] + heard[1]);
            heard += 2 * stride;
        }
        match.correlation = (match.left + match.right) * std::sqrt(own_energy / energy);
        if (match.correlation > best.correlation) best = match;
    }
    return best;
}

inline void expect_start(const Match& match, int tick, double min_correlation = 0.98) {
    // OpenAL's limiter looks a millisecond ahead, and delays everything by that.
    constexpr int longest_delay = 64;
    const int delay = match.start - tick * frames_in_tick;
    EXPECT_GT(match.correlation, min_correlation) << "at tick " << tick;
    EXPECT_TRUE(delay >= 0 && delay <= longest_delay) << delay << " frames after tick " << tick;
}

}  // namespace talus::test

// Sound recipes, music scores, and the bundled sounds that are made from them.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Files/Sounds/SoundsReader.h"
#include "Files/Sounds/SoundsWriter.h"
#include "MML/Settings/SoundSettings.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Sound/AudioFile.h"
#include "Support/ErrorChecks.h"
#include "sound/Generate.h"
#include "sound/MusicRenderer.h"

namespace talus::test {
namespace {

Sounds synthesise(std::string_view text) {
    return synth::generate_sounds(synth::parse_recipes("r", text));
}

double decibels_of(const SoundSample& sample) {
    double sum = 0;
    for (const double value : sample.values) sum += value * value;
    return 10 * std::log10(sum / count_of(sample.values) / 32767 / 32767);
}

/// The second difference where a loop wraps, as a ratio to the largest elsewhere. A click gives far more than 1.
double seam_of(const SoundSample& sample) {
    const std::vector<std::int16_t>& v = sample.values;
    const Index length = count_of(v);
    const auto bend = [&](Index i) {
        return std::abs(v[(i + length - 1) % length] - 2 * v[i] + v[(i + 1) % length]);
    };
    int sharpest = 1;
    for (Index i = 1; i < length - 1; ++i) sharpest = std::max(sharpest, bend(i));
    return static_cast<double>(std::max(bend(0), bend(length - 1))) / sharpest;
}

TEST(SoundRecipes, VersionOneMakesWhatItSaysAndTheSameEachTime) {
    const std::string text = decode_text(read_file(TALUS_SOURCE_DIR "/tests/samples/sounds-1.recipe"));
    const Sounds sounds = synthesise(text);
    EXPECT_EQ(encode_sounds(sounds), encode_sounds(synthesise(text)));

    const SoundSample& tone = *sounds.at(0).permutations.at(0);
    int rises = 0;
    for (Index i = 1; i <= 22050 / 5; ++i)
        rises += tone.values.at(i + 99) < 0 && tone.values.at(i + 100) >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 880 / 5.0, 1);
    EXPECT_NEAR(tone.seconds(), 0.25, 0.005);
    EXPECT_NEAR(decibels_of(tone), -20, 0.5);
    EXPECT_EQ(std::tuple(sounds.at(0).loudness, sounds.at(0).flags, sounds.at(0).lowest_pitch),
              std::tuple(Loudness::loud, SoundDefinition::is_not_restarted, to_fixed(0.75)));

    EXPECT_DOUBLE_EQ(sounds.at(3).permutations.at(0)->seconds(), 0.5);
    EXPECT_LE(seam_of(*sounds.at(3).permutations[0]), 1);
    EXPECT_NE(sounds.at(7).permutations.at(0)->values, sounds.at(7).permutations.at(1)->values);
}

TEST(SoundRecipes, MistakesAreRefusedWithTheirLine) {
    const auto refusal = [](const std::string& lines) {
        return error_of([&] { synthesise("talus-sound 1\nsound 1 a\n" + lines); });
    };
    EXPECT_TRUE(message_matches(refusal("nois time=1"), "r:3", "did you mean noise"));
    EXPECT_TRUE(message_matches(refusal("noise"), "r:3", "no end"));
    EXPECT_TRUE(message_matches(refusal("sine time=1"), "r:3", "no hz"));
    EXPECT_TRUE(message_matches(refusal("noise time=1 hz=5"), "r:3", "no setting hz"));
    EXPECT_TRUE(message_matches(refusal("voice a1 hz=99 time=1"), "r:3", "cannot be said"));
    EXPECT_TRUE(message_matches(refusal("use a"), "r:3", "circle"));
    EXPECT_TRUE(message_matches(refusal("use b"), "r:3", "nothing is named b"));
    EXPECT_TRUE(message_matches(refusal("noise time=0.1\nsound 1 b\nuse a"), "r:4", "already a sound 1"));
    EXPECT_TRUE(message_matches(refusal(""), "r:2", "nothing in it"));
    EXPECT_TRUE(message_matches(error_of([] { synthesise("talus-sound 2"); }), "r:1", "version"));
}

synth::Score sample_score() {
    return synth::parse_score("s", decode_text(read_file(TALUS_SOURCE_DIR "/tests/samples/music-1.score")));
}

TEST(Scores, VersionOneHasEqualTemperamentAndLengthsThatCarryOn) {
    const std::vector<synth::Note> notes = sample_score().notes;
    // Each note's frequency in hertz, and its start and length in seconds.
    const std::vector<std::array<double, 3>> wanted = {{440, 0, 2},     {554.37, 2, 0.25}, {155.56, 2, 0.25},
                                                       {880, 2.5, 0.5}, {554.37, 3, 0.25}, {155.56, 3, 0.25},
                                                       {880, 3.5, 0.5}};
    ASSERT_EQ(notes.size(), wanted.size());
    for (Index i = 0; i < count_of(notes); ++i) {
        EXPECT_NEAR(notes[i].hz, wanted[i][0], 0.01) << i;
        EXPECT_EQ(std::pair(notes[i].start, notes[i].length), std::pair(wanted[i][1], wanted[i][2])) << i;
    }
}

TEST(Scores, MakeTheSameOggEachTimeInTuneAndEndingInSilence) {
    const synth::Stereo stereo = synth::render_score(sample_score());
    const Bytes ogg = synth::encode_ogg(stereo);
    EXPECT_EQ(ogg, synth::encode_ogg(stereo));
    EXPECT_NEAR(std::max(synth::loudness_of(stereo[0], 1), synth::loudness_of(stereo[1], 1)), 0.1, 1e-4);

    // The decoder drops any page whose checksum is wrong.
    const SoundSample heard = AudioFile(ogg).read(60);
    ASSERT_EQ(heard.values.size(), 2 * stereo[0].size());
    int rises = 0;
    for (Index i = 22050 / 2; i < 22050 * 3 / 2; ++i)
        rises += heard.values[2 * i] < 0 && heard.values[2 * i + 2] >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 440, 1);
    EXPECT_EQ(heard.values.back(), 0);
}

TEST(Scores, MistakesAreRefusedWithTheirLine) {
    const auto refusal = [](const std::string& lines) {
        return error_of([&] { synth::parse_score("s", "talus-music 1\n" + lines); });
    };
    for (const std::string note : {"H4", "A", "A9", "Ax4", ".4", "C4+D", ":2", "+"})
        EXPECT_TRUE(message_matches(refusal("bell " + note), "s:2", "is not a note"));
    EXPECT_TRUE(message_matches(refusal("bel A4"), "s:2", "did you mean bell"));
    EXPECT_TRUE(message_matches(refusal("bell A4\ntempo 90"), "s:3", "Move it above"));
    EXPECT_TRUE(message_matches(refusal("bell times=256 A4:3"), "s:2", "too long"));
    EXPECT_TRUE(message_matches(refusal("bell -"), "s:", "no notes"));
    EXPECT_TRUE(message_matches(error_of([] { synth::parse_score("s", "talus-music 2"); }), "s:1", "version 1"));
}

TEST(BundledSounds, CoverEveryStandardNumberWithoutClicksOrClipping) {
    const std::string path = TALUS_BINARY_DIR "/share/talus/Sounds.sndA";
    const SoundsFile file(path, read_forks(path));
    const auto ambient = sound_settings(false).ambient;
    for (Index number = 0; number < 215; ++number) {
        SCOPED_TRACE(number);
        const SoundDefinition sound = file.sound(number).value();
        ASSERT_FALSE(sound.permutations.empty());
        EXPECT_TRUE(sound.has(SoundDefinition::is_ambient) ||
                    std::count(ambient.begin(), ambient.end(), number) == 0);
        for (const auto& sample : sound.permutations) {
            const int peak = *std::max_element(sample->values.begin(), sample->values.end());
            EXPECT_TRUE(peak > 1000 && peak < 32000) << peak;
            if (sound.has(SoundDefinition::is_ambient)) {
                EXPECT_LE(seam_of(*sample), 1);
            } else {
                EXPECT_EQ(std::pair(sample->values.front(), sample->values.back()),
                          (std::pair<std::int16_t, std::int16_t>()));
            }
        }
    }
}

}  // namespace
}  // namespace talus::test

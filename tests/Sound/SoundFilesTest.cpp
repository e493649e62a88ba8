// Sounds files, patches, and the MML that names sounds.
#include <gmock/gmock.h>

#include "Files/Sounds/SoundsWriter.h"
#include "MML/Settings/SoundSettings.h"
#include "Platform/Disk.h"
#include "Sound/SoundLibrary.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/Property.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

using testing::ElementsAre;

BinaryLayout standard_sample() {
    return BinaryLayout(22).i32(4, {3, 0x56EE8BA3}).u8(22, {128, 255, 0});
}

BinaryLayout stereo_sample() {
    return BinaryLayout(64)
        .i32(4, {2, 0xAC440000})
        .u8(20, {0xFF})
        .i32(22, {2})
        .i16(48, {16})
        .i16(64, {1, -2, 300, -32768});
}

BinaryLayout signed_sample() {
    return BinaryLayout(64)
        .i32(4, {1, 0x56220000})
        .u8(20, {0xFE})
        .i32(22, {2})
        .text(40, "twos")
        .i16(62, {8})
        .u8(64, {1, 255});
}

BinaryLayout definition(int permutations, int start, int size) {
    return BinaryLayout(64).i16(16, {permutations}).i32(20, {start, 0, size});
}

/// Sound 0 has two variants, in the first set only; 1 is in both sets; 2 is silenced; 3 is an empty slot.
BinaryLayout four_sounds() {
    constexpr int data = 260 + 8 * 64;
    return BinaryLayout(data)
        .i32(0, {1})
        .text(4, "snd2")
        .i16(8, {2, 4})
        .put(260,
             definition(2, data, 25 + 66).i16(2, {1, 0x11, 8192}).i32(8, {0x8000, 0x18000}).i32(36, {25}).bytes)
        .put(260 + 64, definition(1, data, 25).bytes)
        .put(260 + 2 * 64, definition(1, data, 25).i16(0, {-1}).bytes)
        .put(260 + 5 * 64, definition(1, data + 25 + 66, 72).bytes)
        .add(standard_sample())
        .add(signed_sample())
        .add(stereo_sample());
}

BinaryLayout patch_record(int slot, const BinaryLayout& sample) {
    return BinaryLayout(8)
        .text(0, "sndc")
        .i16(6, {slot})
        .add(definition(1, 999, sample.size()))
        .add(BinaryLayout(4))
        .add(sample);
}

TEST(SoundsFile, ReadsAllThreeKindsOfSampleAndPrefersTheSecondSet) {
    const SoundsFile file("S", {four_sounds().bytes});
    const SoundDefinition first = file.sound(0).value();
    EXPECT_EQ(first.loudness, Loudness::normal);
    EXPECT_EQ(first.flags, SoundDefinition::is_not_restarted | SoundDefinition::passes_walls);
    EXPECT_EQ(first.skip_chance, 8192);
    EXPECT_EQ(std::pair(first.lowest_pitch, first.highest_pitch), std::pair(to_fixed(0.5), to_fixed(1.5)));
    ASSERT_EQ(first.permutations.size(), 2U);
    EXPECT_THAT(first.permutations[0]->values, ElementsAre(0, 127 * 256, -32768));
    EXPECT_NEAR(first.permutations[0]->rate, 22254.55, 0.01);
    EXPECT_THAT(first.permutations[1]->values, ElementsAre(256, -256));

    const SoundDefinition second = file.sound(1).value();
    EXPECT_EQ(second.highest_pitch, fixed_one);
    EXPECT_THAT(second.permutations.at(0)->values, ElementsAre(1, -2, 300, -32768));
    EXPECT_DOUBLE_EQ(second.permutations[0]->seconds(), 2 / 44100.0);
    EXPECT_TRUE(file.sound(2).value().permutations.empty());
    for (const Index lacking : {3, 4, -1}) EXPECT_FALSE(file.sound(lacking));
}

TEST(SoundsFile, ReadsBothFormsOfResource) {
    for (const BinaryLayout& start : {BinaryLayout().i16(0, {1, 1, 5, 0, 0, 1, 0x8051, 0, 0, 20}),
                                      BinaryLayout().i16(0, {2, 0, 1, 0x8050, 0, 0, 14})}) {
        const SoundsFile file("S", {{}, fork_of("snd ", 1000, BinaryLayout(start).add(standard_sample()))});
        EXPECT_THAT(file.sound(1000).value().permutations.at(0)->values, ElementsAre(0, 127 * 256, -32768));
        EXPECT_EQ(file.sound(1000)->loudness, Loudness::loud);
        EXPECT_FALSE(file.sound(999));
        EXPECT_TRUE(file.sound(0).value().permutations.empty()) << "silent, with no stand-in";
    }
}

TEST(SoundsFile, SaysWhatIsWrongWithIt) {
    const auto refusal = [](const Bytes& bytes) { return error_of([&] { SoundsFile("S.sndA", {bytes}); }); };
    EXPECT_TRUE(message_matches(refusal({}), "S.sndA", "not a Sounds file"));
    EXPECT_TRUE(message_matches(refusal(four_sounds().i32(0, {7}).bytes), "S.sndA", "version 7"));
    EXPECT_TRUE(message_matches(refusal(four_sounds().i16(10, {-4}).bytes), "S.sndA", "negative"));
    for (Bytes bytes = four_sounds().bytes; !bytes.empty();) {
        bytes.pop_back();
        EXPECT_TRUE(message_matches(refusal(bytes), "S.sndA", "fresh copy")) << bytes.size();
    }
}

TEST(SoundsFile, DamageIsRefusedOrLeavesSoundsThatCanBePlayed) {
    int samples = 0;
    for_all_seeds(300, [&](Random& random) {
        Bytes bytes = four_sounds().bytes;
        for (int i = 0; i < 12; ++i)
            bytes[260 + random.up_to(count_of(bytes) - 261)] = static_cast<std::uint8_t>(random.next());
        error_of([&] {
            Warnings warnings;
            SoundLibrary library(std::make_shared<const SoundsFile>("S", MacForks{bytes}), nullptr, warnings);
            for (Index number = 0; number < 4; ++number) {
                const SoundDefinition& sound = library.find(number);
                EXPECT_TRUE(0 < sound.lowest_pitch && sound.lowest_pitch <= sound.highest_pitch);
                samples += count_of(sound.permutations);
                for (const auto& variant : sound.permutations)
                    EXPECT_TRUE(variant->seconds() > 0 && variant->seconds() < 1);
            }
        });
    });
    EXPECT_GT(samples, 100) << "too few files load for this to show anything";
}

TEST(SoundsFile, IsWrittenAsTheFormatLaysItOut) {
    const auto sample = std::make_shared<const SoundSample>(SoundSample{1, 22050, {5, -6}});
    const Bytes bytes = encode_sounds({{1, {.loudness = Loudness::quiet, .permutations = {sample, sample}}}});
    const ByteView file(bytes);
    constexpr int data = 260 + 2 * 215 * 64;
    for (const int at : {260 + 64, 260 + 216 * 64}) {
        EXPECT_THAT((std::array{file.i32(at + 20), file.i32(at + 24), file.i32(at + 28), file.i32(at + 36)}),
                    ElementsAre(data, 68, 136, 68));
    }
    // 22050 is 0xAC44 / 2^15 * 2^14.
    const BinaryLayout header = BinaryLayout(64)
                                    .i32(4, {1, 0x56220000, 0, 2})
                                    .u8(20, {0xFF, 60})
                                    .i32(22, {2})
                                    .i16(26, {0x3FFF + 14, 0xAC44})
                                    .i16(48, {16})
                                    .i16(64, {5, -6});
    EXPECT_EQ(file.slice(data, 68, "").copy(), header.bytes);
    EXPECT_EQ(file.size(), data + 136);
}

TEST(SoundLibrary, TakesPatchesThenTheScenarioThenTheBundledSounds) {
    Warnings warnings;
    const std::string bundled_path = TALUS_BINARY_DIR "/share/talus/Sounds.sndA";
    const auto bundled = std::make_shared<const SoundsFile>(bundled_path, read_forks(bundled_path));
    const auto own =
        std::make_shared<const SoundsFile>("S", MacForks{four_sounds().u8(260 + 8 * 64 + 20, {9}).bytes});
    SoundLibrary library(own, bundled, warnings);
    library.patch(decode_sounds_patch(patch_record(215 + 40, signed_sample())
                                          .add(patch_record(40, standard_sample()))
                                          .add(patch_record(41, signed_sample()))
                                          .bytes));
    library.patch(decode_sounds_patch(patch_record(41, stereo_sample()).bytes));
    const auto values = [&](Index number) { return library.find(number).permutations.at(0)->values; };
    EXPECT_EQ(values(40).size(), 2U);
    EXPECT_EQ(values(41).size(), 4U);
    EXPECT_EQ(values(1).size(), 4U);
    EXPECT_TRUE(library.find(2).permutations.empty());
    EXPECT_EQ(values(3), bundled->sound(3)->permutations[0]->values);
    EXPECT_EQ(values(1030), bundled->sound(35)->permutations[0]->values) << "Marathon's pistol";
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_EQ(values(0), bundled->sound(0)->permutations[0]->values);
    EXPECT_TRUE(message_matches(all_of(warnings), "S", "sound 0 is left out"));

    library.replace(35, 1, {1, 8000, {7}});
    EXPECT_THAT(library.find(35).permutations.at(1)->values, ElementsAre(7));
    EXPECT_EQ(library.find(35).permutations.size(), bundled->sound(35)->permutations.size());
    EXPECT_THROW(decode_sounds_patch(patch_record(1, standard_sample()).add(BinaryLayout(80)).bytes), FormatError);
}

TEST(SoundSettings, FollowTheMmlAndPassOverWhatIsOutOfRange) {
    const std::vector documents{parse_xml("a.mml", ByteView(std::string_view(R"(<marathon>
        <sounds got_item="77" breathing="-1" teleport_in="loud">
          <ambient index="5" sound="3"/> <ambient index="28" sound="3"/> <random index="4" sound="9"/>
          <sound index="1" file="dropped.ogg"/> <sound_clear/> <sound index="35" slot="2" file="Bang.wav"/>
        </sounds>
        <platforms><platform index="3" start_contract="50" moving="8"/></platforms>
        <control_panels><panel index="4" pitch="0.5"><sound type="1" which="60"/><sound type="3" which="1"/></panel></control_panels>
        <liquids><liquid index="1"><sound type="5" which="6"/></liquid></liquids></marathon>)")))};
    const SoundSettings settings = sound_settings(false, documents);
    EXPECT_THAT((std::array{settings.item_taken, settings.breathed, settings.teleported_in, settings.ambient[5],
                            settings.random[4]}),
                ElementsAre(77, none, 1, 3, 9));
    EXPECT_EQ(std::pair(settings.platforms[3].start_retracting, settings.platforms[3].moving), std::pair(50, 8));
    const PanelSounds panel = settings.panels[4];
    EXPECT_THAT((std::array{panel.on, panel.off, panel.refused, panel.pitch}),
                ElementsAre(12, 60, 11, fixed_one / 2));
    EXPECT_EQ(settings.medias[1].above, 6);
    ASSERT_EQ(settings.replacements.size(), 1U);
    EXPECT_EQ(
        std::tuple(settings.replacements[0].sound, settings.replacements[0].variant, settings.replacements[0].file),
        std::tuple(35, 2, "Bang.wav"));
}

std::vector<Index> numbers_in(const SoundSettings& s) {
    std::vector<Index> all{s.terminal_opened, s.terminal_closed, s.terminal_paged, s.teleported_in,
                           s.teleported_out,  s.power_up_taken,  s.item_taken,     s.crushed,
                           s.screen_flash,    s.breathed,        s.oxygen_low,     s.volume_test};
    all.insert(all.end(), s.dialog.begin(), s.dialog.end());
    for (const PlatformSounds& p : s.platforms)
        all.insert(all.end(), {p.start_extending, p.start_retracting, p.stop_extending, p.stop_retracting,
                               p.blocked, p.refused, p.moving});
    for (const PanelSounds& p : s.panels) all.insert(all.end(), {p.on, p.off, p.refused});
    return all;
}

TEST(RealSounds, MarathonsFileHasWhatItsMmlNamesAndThatIsWhatIsBuiltIn) {
    REQUIRE_REAL_DATA();
    const std::vector documents{parse_xml("Marathon.mml", read_file(real_file("marathon/Scripts/Marathon.mml")))};
    const std::vector<Index> numbers = numbers_in(sound_settings(false, documents));
    EXPECT_EQ(numbers_in(sound_settings(true)), numbers);
    const SoundsFile file("Sounds.sndz", read_forks(real_file("marathon/Sounds.sndz")));
    for (const Index number : numbers) EXPECT_TRUE(number < 1000 || file.sound(number)) << number;
    EXPECT_EQ(file.sound(3020).value().permutations.size(), 3U);
}

}  // namespace
}  // namespace talus::test

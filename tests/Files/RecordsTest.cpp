// Small binary formats, checked against bytes that are laid out by offset.
#include <gtest/gtest.h>

#include "Core/Error.h"
#include "Files/Map/EmbeddedScripts.h"
#include "Files/RecordFields.h"
#include "Files/Sounds/SoundsWriter.h"
#include "Support/BinaryLayout.h"

namespace talus::test {
namespace {

TEST(RecordFields, OneDescriptionReadsAndWrites) {
    int small = -2, large = 70'000, chance = 65'535;
    bool is_on = true, has_direction = false;
    std::string name = "Café";
    const auto describe = [&](RecordFields fields) {
        fields.i16(small, 7)
            .i32(large)
            .flag(0x10, is_on)
            .flag(1, has_direction, true)
            .at(12)
            .u16(chance)
            .text(name, 4);
    };
    ByteWriter out;
    describe(RecordFields(out.u8(9), 20));
    EXPECT_EQ(
        out.bytes(),
        BinaryLayout(21).u8(0, {9}).i16(1, {-2, 7}).i32(5, {70'000}).i16(9, {0x11, 0, -1}).text(15, "Caf").bytes);

    describe(RecordFields(BinaryLayout(20).i16(0, {-5, 99}).i32(4, {-6}).i16(12, {-2}).text(14, "\x8Ex").bytes));
    EXPECT_EQ(std::tie(small, large, chance, is_on, has_direction, name),
              std::tuple(-5, -6, 65'534, false, true, "éx"));
    EXPECT_THROW(describe(RecordFields(Bytes(13))), FormatError);
}

TEST(EmbeddedScripts, AreAppendedAndReplacedWithoutDisturbingTheOthers) {
    const auto script = [](std::string_view name, std::string_view text) {
        return BinaryLayout(74).text(4, name).i32(70, {count_of(text)}).text(74, text);
    };
    Bytes chunk;
    append_embedded_script(chunk, "a", ByteView(std::string_view("one")));
    append_embedded_script(chunk, "b", ByteView(std::string_view("two")));
    replace_embedded_script(chunk, 0, ByteView(std::string_view("longer")));
    EXPECT_EQ(chunk, BinaryLayout().i16(0, {2}).add(script("a", "longer")).add(script("b", "two")).bytes);
    chunk.pop_back();
    ASSERT_EQ(read_embedded_scripts(chunk).size(), 1U);
    EXPECT_EQ(read_embedded_scripts(chunk)[0].source.chars(), "longer");
}

TEST(WaveFile, HasThePlain44ByteHeader) {
    BinaryLayout wave;
    wave.text(0, "RIFF").u8(4, {40}).text(8, "WAVEfmt ").u8(16, {16, 0, 0, 0, 1, 0, 2, 0});
    wave.u8(24, {0x40, 0x1F, 0, 0, 0, 0x7D, 0, 0, 4, 0, 16, 0})
        .text(36, "data")
        .u8(40, {4, 0, 0, 0, 2, 1, 0xFF, 0xFF});
    EXPECT_EQ(encode_wave({2, 8000, {0x102, -1}}), wave.bytes);
}

}  // namespace
}  // namespace talus::test

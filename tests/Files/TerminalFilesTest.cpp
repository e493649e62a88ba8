// Terminals and pictures, as files hold them.
#include "Core/Random.h"
#include "Core/Text.h"
#include "Files/Disk.h"
#include "Files/Encoding.h"
#include "Files/Pict.h"
#include "Files/TerminalChunk.h"
#include "Files/TerminalLoader.h"
#include "Files/TerminalSource.h"
#include "Files/TerminalText.h"
#include "Support/Layout.h"
#include "Support/RealData.h"
#include "Support/Refusal.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using enum PageKind;
using Lines = std::vector<std::string>;
using Pages = std::vector<TerminalPage>;

std::string plain(const StyledText& text) {
    std::string all;
    for (const TextRun& run : text) all += run.text;
    return all;
}

Lines wrap(std::string_view text, int width) {
    Lines lines;
    for (const StyledText& line : wrapped_lines({{std::string(text), {}}}, width)) lines.push_back(plain(line));
    return lines;
}

Terminal marathon_1(std::string_view source) {
    return compile_marathon_1_terminal(ByteView(source));
}

constexpr std::string_view lift_source = R"(; a comment
#TERMINAL 0
#UNFINISHED
#LOGON 1600
relay 7
#PICT 10001 RIGHT
The $Bnorth$b lift $C2costs $5,
; not shown
#1 $I$Ucafé$C9
#Success
#CHECKPOINT 3
plain again
#INTERLEVEL TELEPORT 12
#END
#ENDTERMINAL 0

#TERMINAL 1
#ENDTERMINAL 1
)";

TEST(TerminalSource, GivesPagesAndCarriesStylesAcrossLinesButNotPages) {
    const StyledText lift{{"The ", {}},
                          {"north", {.bold = true}},
                          {" lift ", {}},
                          {"costs $5,\n#1 ", {.colour = 2}},
                          {"café$C9\n", {.italic = true, .underlined = true, .colour = 2}}};
    const Pages pages{{unfinished},
                      {log_on, 1600, PicturePlace::left, {{"relay 7\n", {}}}},
                      {picture, 10001, PicturePlace::right, lift},
                      {finished},
                      {checkpoint, 3, PicturePlace::left, {{"plain again\n", {}}}},
                      {level_teleport, 12},
                      {end}};
    EXPECT_EQ(compile_terminals("t", lift_source), (std::vector<Terminal>{{pages}, {}}));
}

TEST(TerminalSource, MistakesAreRefusedWithTheirLine) {
    const auto refusal = [](std::string_view text) {
        return refusal_of([&] { compile_terminals("t", text, 10); });
    };
    EXPECT_TRUE(says(refusal("\nhello"), "t:11", "#TERMINAL 0"));
    EXPECT_TRUE(says(refusal("#TERMINAL 1"), "t:10", "no gaps"));
    EXPECT_TRUE(says(refusal("\n#TERMINAL 0\n#END\n"), "t:11", "#ENDTERMINAL 0"));
    EXPECT_TRUE(says(refusal("#TERMINAL 0\n#TERMINAL 1"), "t:11", "inside another"));
    EXPECT_TRUE(says(refusal("#TERMINAL 0\nhello"), "t:11", "no page"));
    EXPECT_TRUE(says(refusal("#TERMINAL 0\n#TAG 40000"), "t:11", "needs a number"));
    EXPECT_TRUE(says(refusal("#TERMINAL 0\n#LOGON\nWhy? Ж"), "t:12", "\"Ж\""));
}

TEST(TerminalSource, Marathon1sBlocksAreArrangedIntoSections) {
    const Terminal terminal = marathon_1(
        "; x\r#briefing 4 \rgo\r#checkpoint 9\rdropped\r#unfinished\rwait\r#checkpoint 2\rthere\r#LOGON\rhi\r"
        "#information\rold\r#information\rnews\r#failure\rpity\r");
    Lines shown;
    for (const TerminalPage& page : terminal.pages)
        shown.push_back(std::to_string(static_cast<int>(page.kind)).append(trimmed(plain(page.text))));
    EXPECT_EQ(shown, (Lines{"1", "0hi", "4news", "4wait", "8there", "13hi", "5",  //
                            "2", "0hi", "4go",   "13hi",  "6",      "5",          //
                            "3", "0hi", "4pity", "4go",   "13hi",   "6",    "5"}));
    EXPECT_EQ(terminal.pages[4].parameter, 2);
    EXPECT_EQ(terminal.pages[11].parameter, 4);
    EXPECT_THROW(marathon_1("#movie\r"), FormatError);
}

TEST(TerminalSource, Marathon1sStylesEndWithTheLineAndItsStrayCodesVanish) {
    EXPECT_EQ(marathon_1("#information\r$Ba\rb$z$Cx 5%% %q \x8E$").pages.at(2).text,
              (StyledText{{"a\n", {.bold = true}}, {"b$Cx 5% %q é$\n", {}}}));
}

TEST(TerminalText, BreaksAfterSpacesAndSignsAndCountsCharactersNotBytes) {
    EXPECT_EQ(wrap("one two three", 7), (Lines{"one two", "three"}));
    EXPECT_EQ(wrap("one twos", 7), (Lines{"one ", "twos"}));
    EXPECT_EQ(wrap("north-west", 7), (Lines{"north-", "west"}));
    EXPECT_EQ(wrap("abcdefghij", 4), (Lines{"abcd", "efgh", "ij"}));
    EXPECT_EQ(wrap("éééé\n\n\tx\n", 4), (Lines{"éééé", "", " x"}));
}

/// One page of "abcdefg", whose style changes at the d. The text is scrambled.
Layout scrambled_terminal() {
    return Layout()
        .i16(0, {35, 1, 22, 1, 1, 2, 12, 700, 0, 99, 1, 3, 5, 6})
        .u8(28, {'a', 'b', 'c' ^ 0xFE, 'd' ^ 0xED, 'e' ^ 0xFE, 'f' ^ 0xFE, 'g' ^ 0xFE});
}

TEST(TerminalChunk, IsUnscrambledAndMayHaveOddOffsetsAndOverlongPages) {
    const StyledText text{{"abc", {}}, {"defg", {.bold = true, .underlined = true, .colour = 6}}};
    const Terminal expected{{{picture, 700, PicturePlace::centre, text}}};
    EXPECT_EQ(read_terminals(scrambled_terminal().add(scrambled_terminal()).bytes),
              (std::vector{expected, expected}));
    EXPECT_THROW(read_terminals(Layout(10).bytes), FormatError);
}

TEST(TerminalChunk, IsWrittenWithANulAfterEachPageAndReadsBack) {
    const Pages pages{{unfinished}, {information, 0, PicturePlace::left, {{"a\n", {}}, {"é\n", {.italic = true}}}}};
    const Layout expected = Layout()
                                .i16(0, {46, 0, 22, 2, 1, 0, 1, 0, 0, 1, 0, 0, 4, 0, 1, 5, 2, 3, 2, 0})
                                .u8(40, {0, 'a', 13, 0x8E, 13, 0});
    EXPECT_EQ(encode_terminals({{pages}}), expected.bytes);
    const std::vector<Terminal> terminals = compile_terminals("t", lift_source);
    EXPECT_EQ(read_terminals(encode_terminals(terminals)), terminals);
    const Pages too_long{{.text = {{std::string(32768, 'x'), {}}}}};
    EXPECT_THROW(encode_terminals({{too_long}}), FormatError);
}

TEST(TerminalLoader, TakesResourcesBeyondTheChunkAndWarnsOfDamage) {
    const Scratch scratch;
    const Lines files{scratch.write("first", fork_of("term", 1012, Layout().text(0, "#logon\rfirst"))),
                      scratch.write("second", fork_of("term", 1012, Layout().text(0, "#logon\rsecond"))),
                      scratch.write("bad", fork_of("term", 1013, Layout().text(0, "#nonsense")))};
    const MapFile map("m", wad_of({Corridor(1).chunks({{"term", Layout(3)}}),
                                   Corridor(1).chunks({{"term", scrambled_terminal()}})}));
    Warnings warnings;
    const std::vector<Terminal> terminals = load_terminals(map, 1, files, warnings);
    ASSERT_EQ(terminals.size(), 3U);
    EXPECT_EQ(plain(terminals[0].pages.at(0).text), "abcdefg");
    EXPECT_TRUE(terminals[1].pages.empty());
    EXPECT_EQ(plain(terminals[2].pages.at(1).text), "first\n");
    EXPECT_NE(all_of(warnings).find("#nonsense"), std::string::npos);
    EXPECT_TRUE(load_terminals(map, 0, {}, warnings).empty());
    EXPECT_NE(all_of(warnings).find("terminal 0"), std::string::npos);
}

TEST(TerminalLoader, ReadsEveryRealTerminalAndWritesItAgain) {
    REQUIRE_REAL_DATA();
    Warnings warnings;
    std::int64_t in_marathon_1 = 0;
    for (const Lines& row : read_table(real_file("levels.tsv"))) {
        const MapFile map(real_file(row[0]));
        const Lines files = map.is_marathon_1() ? Lines{real_file("marathon/Marathon.appl")} : Lines{};
        const std::vector<Terminal> terminals = load_terminals(map, std::stoi(row[1]), files, warnings);
        for (const Terminal& terminal : terminals) in_marathon_1 += terminal.is_marathon_1 ? 1 : 0;
        if (map.is_marathon_1()) continue;
        EXPECT_EQ(count_of(terminals), std::stoi(row[11])) << row[0];
        EXPECT_EQ(read_terminals(encode_terminals(terminals)), terminals) << row[0];
    }
    EXPECT_EQ(in_marathon_1, 62);
    EXPECT_EQ(all_of(warnings), "");
    for (const std::string& path : files_in(real_file("terminals")))
        EXPECT_FALSE(compile_terminals(path, decode_text(read_file(path))).empty());
}

using Colours = std::vector<Colour>;
constexpr Colour red{255, 0, 0};
constexpr Colour blue{0, 0, 255};
constexpr Colour black{};
constexpr Colour white{255, 255, 255};

/// Version 2, with a header, a clip region and a comment of odd length before `drawing`.
Bytes pict_of(const Layout& drawing) {
    Layout file =
        Layout().i16(10, {0x11, 0x2FF, 0xC00}).i16(40, {0x01, 10}).i16(52, {0xA1, 100, 1, 0}).add(drawing);
    return file.i16(file.size() + file.size() % 2, {0xFF}).bytes;
}

/// One row of pixels, to be drawn at `top`. Up to 8 bits, value 1 is red and value 2 blue.
Layout row_of(int width, int depth, int packing, const Layout& pixels, int top = 0, int components = 3) {
    Layout bitmap = depth > 8 ? Layout(6).i16(0, {0x9A}) : Layout().i16(0, {0x98});
    bitmap.add(Layout(46)
                   .i16(0, {0x8000 | width * depth / 8, 5, 5, 6, 5 + width, 0, packing})
                   .i16(28, {depth, components}));
    if (depth <= 8) bitmap.add(Layout().i16(6, {1, 2, 0, 0, 0xFFFF, 1, 0xFFFF, 0, 0}));
    bitmap.add(Layout().i16(0, {5, 5, 6, 5 + width, top, 0, top + 1, width, 0})).add(pixels);
    return bitmap.size() % 2 == 0 ? bitmap : bitmap.add(Layout(1));
}

Raster decoded(const Bytes& pict) {
    // Stands in for a JPEG decoder: one pixel for each byte.
    return decode_pict(pict, [](ByteView jpeg) {
        Raster raster(count_of(jpeg), 1);
        for (int x = 0; x < raster.width; ++x) raster.at(x, 0).red = jpeg.u8(x);
        return raster;
    });
}

Colours pixels_of(const Layout& drawing) {
    return decoded(pict_of(drawing)).pixels;
}

Layout bytes_of(Layout::Values values) {
    return Layout().u8(0, values);
}

TEST(Pict, DecodesEachDepthAndPacking) {
    EXPECT_EQ(pixels_of(row_of(8, 8, 0, bytes_of({5, 251, 1, 1, 2, 0}))),
              (Colours{red, red, red, red, red, red, blue, white}));
    EXPECT_EQ(pixels_of(row_of(4, 4, 0, bytes_of({0x12, 0x21}))), (Colours{red, blue, blue, red}));
    EXPECT_EQ(pixels_of(row_of(4, 2, 0, bytes_of({0b01011001}))), (Colours{red, red, blue, red}));
    EXPECT_EQ(pixels_of(row_of(4, 16, 3, bytes_of({6, 254, 0x7C, 0, 0, 0, 31}))), (Colours{red, red, red, blue}));
    const Colours two{{1, 3, 5}, {2, 4, 6}};
    EXPECT_EQ(pixels_of(row_of(2, 32, 4, bytes_of({7, 5, 1, 2, 3, 4, 5, 6}))), two);
    EXPECT_EQ(pixels_of(row_of(2, 32, 4, bytes_of({9, 255, 9, 5, 1, 2, 3, 4, 5, 6}), 0, 4)), two);
    EXPECT_EQ(pixels_of(row_of(2, 32, 2, bytes_of({1, 3, 5, 2, 4, 6}))), two);
    EXPECT_EQ(pixels_of(row_of(2, 32, 1, bytes_of({9, 1, 3, 5, 9, 2, 4, 6}))), two);
    const Layout version_1 =
        Layout().u8(10, {0x11, 1, 0x90}).i16(13, {2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0x4000});
    EXPECT_EQ(decoded(version_1.bytes).pixels, (Colours{white, black}));
}

TEST(Pict, JoinsBandsAndDropsTheNoticeThatFollowsAJpeg) {
    const Raster bands =
        decoded(pict_of(row_of(2, 8, 0, bytes_of({1, 2}), 8).add(row_of(2, 8, 0, bytes_of({2, 2}), 7))));
    EXPECT_EQ(bands.width, 2);
    EXPECT_EQ(bands.pixels, (Colours{blue, blue, red, blue}));

    const auto jpeg_at = [](int top, int value) {
        return Layout()
            .i16(0, {0x8200})
            .i32(2, {156})
            .i16(36, {top})
            .i32(74, {86})
            .text(78, "jpeg")
            .u8(160, {value, 0});
    };
    EXPECT_EQ(pixels_of(jpeg_at(0, 0).add(row_of(2, 8, 0, bytes_of({2, 2}))).add(jpeg_at(1, 255))),
              (Colours{black, black, red, black}));
}

TEST(Pict, AWadsPictureHasEightBitsAndATableOrSixteen) {
    const Bytes table = Layout(1542).i16(6 + 6 * 7, {0, 0, 0xFFFF}).bytes;
    const Bytes indexed = Layout().i16(0, {0, 0, 1, 2, 8}).u8(10, {7, 0}).bytes;
    EXPECT_EQ(decode_wad_picture(indexed, table).pixels, (Colours{blue, black}));
    EXPECT_THROW(decode_wad_picture(indexed, {}), FormatError);
    EXPECT_EQ(decode_wad_picture(Layout().i16(0, {0, 0, 2, 1, 16, 0x7C00, 0x7FFF}).bytes, {}).pixels,
              (Colours{red, white}));
}

TEST(Pict, DamageToItOrToATerminalIsAFormatErrorAtWorst) {
    Random random{5};
    int refused = 0;
    const auto damaged = [&](Bytes bytes) {
        bytes[random.next() % bytes.size()] =
            static_cast<std::uint8_t>(random.next() % 2 == 0 ? 255 : random.next() % 8);
        return bytes;
    };
    const Bytes pict = pict_of(row_of(8, 8, 0, bytes_of({5, 251, 1, 1, 2, 0})));
    const Bytes chunk = encode_terminals(compile_terminals("t", lift_source));
    for (int i = 0; i < 1000; ++i) {
        try {
            if (i % 2 == 0) decoded(damaged(pict));
            for (const Terminal& terminal : read_terminals(damaged(chunk))) encode_terminals({terminal});
        } catch (const FormatError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace talus::test

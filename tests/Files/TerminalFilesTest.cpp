// Terminal source text, terminal chunks and word wrapping.
#include "Core/Text.h"
#include "Files/Terminals/TerminalChunk.h"
#include "Files/Terminals/TerminalCompiler.h"
#include "Files/Terminals/TerminalText.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Scenario/TerminalLoader.h"
#include "Support/BinaryLayout.h"
#include "Support/Corruption.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"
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
                      {log_on, 1600, PictureAlignment::left, {{"relay 7\n", {}}}},
                      {picture, 10001, PictureAlignment::right, lift},
                      {finished},
                      {checkpoint, 3, PictureAlignment::left, {{"plain again\n", {}}}},
                      {level_teleport, 12},
                      {end}};
    EXPECT_EQ(compile_terminals("t", lift_source), (std::vector<Terminal>{{pages}, {}}));
}

TEST(TerminalSource, MistakesAreRefusedWithTheirLine) {
    const auto refusal = [](std::string_view text) { return error_of([&] { compile_terminals("t", text, 10); }); };
    EXPECT_TRUE(message_matches(refusal("\nhello"), "t:11", "#TERMINAL 0"));
    EXPECT_TRUE(message_matches(refusal("#TERMINAL 1"), "t:10", "no gaps"));
    EXPECT_TRUE(message_matches(refusal("\n#TERMINAL 0\n#END\n"), "t:11", "#ENDTERMINAL 0"));
    EXPECT_TRUE(message_matches(refusal("#TERMINAL 0\n#TERMINAL 1"), "t:11", "inside another"));
    EXPECT_TRUE(message_matches(refusal("#TERMINAL 0\nhello"), "t:11", "no page"));
    EXPECT_TRUE(message_matches(refusal("#TERMINAL 0\n#TAG 40000"), "t:11", "needs a number"));
    EXPECT_TRUE(message_matches(refusal("#TERMINAL 0\n#LOGON\nWhy? Ж"), "t:12", "\"Ж\""));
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

/// Builds a scrambled terminal with one page, "abcdefg", whose style changes at the d.
BinaryLayout scrambled_terminal() {
    return BinaryLayout()
        .i16(0, {35, 1, 22, 1, 1, 2, 12, 700, 0, 99, 1, 3, 5, 6})
        .u8(28, {'a', 'b', 'c' ^ 0xFE, 'd' ^ 0xED, 'e' ^ 0xFE, 'f' ^ 0xFE, 'g' ^ 0xFE});
}

TEST(TerminalChunk, IsUnscrambledAndMayHaveOddOffsetsAndOverlongPages) {
    const StyledText text{{"abc", {}}, {"defg", {.bold = true, .underlined = true, .colour = 6}}};
    const Terminal expected{{{picture, 700, PictureAlignment::centre, text}}};
    EXPECT_EQ(read_terminals(scrambled_terminal().add(scrambled_terminal()).bytes),
              (std::vector{expected, expected}));
    EXPECT_THROW(read_terminals(BinaryLayout(10).bytes), FormatError);
}

TEST(TerminalChunk, IsWrittenWithANulAfterEachPageAndReadsBack) {
    const Pages pages{{unfinished},
                      {information, 0, PictureAlignment::left, {{"a\n", {}}, {"é\n", {.italic = true}}}}};
    const BinaryLayout expected = BinaryLayout()
                                      .i16(0, {46, 0, 22, 2, 1, 0, 1, 0, 0, 1, 0, 0, 4, 0, 1, 5, 2, 3, 2, 0})
                                      .u8(40, {0, 'a', 13, 0x8E, 13, 0});
    EXPECT_EQ(encode_terminals({{pages}}), expected.bytes);
    const std::vector<Terminal> terminals = compile_terminals("t", lift_source);
    EXPECT_EQ(read_terminals(encode_terminals(terminals)), terminals);
    const Pages too_long{{.text = {{std::string(32768, 'x'), {}}}}};
    EXPECT_THROW(encode_terminals({{too_long}}), FormatError);
}

TEST(TerminalChunk, DamageIsAFormatErrorAtWorst) {
    expect_corruption_is_handled(encode_terminals(compile_terminals("t", lift_source)), [](const Bytes& chunk) {
        for (const Terminal& terminal : read_terminals(chunk)) encode_terminals({terminal});
    });
}

TEST(TerminalLoader, TakesResourcesBeyondTheChunkAndWarnsOfDamage) {
    const Scratch scratch;
    const Lines files{scratch.write("first", fork_of("term", 1012, BinaryLayout().text(0, "#logon\rfirst"))),
                      scratch.write("second", fork_of("term", 1012, BinaryLayout().text(0, "#logon\rsecond"))),
                      scratch.write("bad", fork_of("term", 1013, BinaryLayout().text(0, "#nonsense")))};
    const MapFile map("m", wad_of({Corridor(1).chunks({{"term", BinaryLayout(3)}}),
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

}  // namespace
}  // namespace talus::test

#include "Core/Lexer.h"

#include <gmock/gmock.h>

#include "Core/Statement.h"
#include "Support/ErrorChecks.h"

namespace talus::test {
namespace {

using testing::ElementsAre;

TEST(Lexer, SkipsBlankLinesAndCommentsButCountsThem) {
    Lexer lexer("f", "\n  # note\n a\tB#c\n\nlast \n");
    ASSERT_TRUE(lexer.next());
    EXPECT_THAT(lexer.words(), ElementsAre("a", "B"));
    EXPECT_EQ(lexer.line(), " a\tB#c");
    EXPECT_TRUE(message_matches(error_of([&] { lexer.fail("it is wrong", "Mend it."); }), "f:3:", "Mend it."));
    ASSERT_TRUE(lexer.next());
    EXPECT_THAT(lexer.words(), ElementsAre("last"));
    EXPECT_FALSE(lexer.next());
    EXPECT_FALSE(lexer.next());
    EXPECT_EQ(lexer.place().line, 6);
}

TEST(Lexer, ALineOfOnlySeparatorsIsBlank) {
    Lexer lexer("f", ", ,\n30 forward,run", " ,");
    ASSERT_TRUE(lexer.next());
    EXPECT_THAT(lexer.words(), ElementsAre("30", "forward", "run"));
}

TEST(Lexer, QuotesKeepSpacesAndHashesAndPunctuationJoinsWords) {
    const auto words = quoted_words("a “b #c” 1 , 2 f( 3 ) k = \"x=y\" # \"");
    ASSERT_TRUE(words);
    std::vector<std::string> texts;
    for (const QuotedWord& word : *words) texts.push_back(word.text);
    EXPECT_THAT(texts, ElementsAre("a", "b #c", "1,2", "f(3)", "k=x=y"));
    EXPECT_EQ(words->back().equals, 1U);
    EXPECT_FALSE(quoted_words("a \"b"));
}

TEST(Lexer, AHexColourHasExactlySixDigits) {
    EXPECT_EQ(parse_hex_colour("10fF00"), 0x10FF00);
    for (const char* word : {"10ff0", "10ff000", "-0ff00", "0x1000", "10ff0g"})
        EXPECT_FALSE(parse_hex_colour(word)) << word;
}

TEST(Statement, ReadsValuesInOrderAndSettingsByName) {
    constexpr std::string_view sizes[] = {"small", "large"};
    Statement line({"f", 4}, "Box Count=3 1.5 LARGE extra=1");
    EXPECT_EQ(line.keyword(), "box");
    EXPECT_EQ(line.next_number("a width", 0, 2), 1.5);
    EXPECT_EQ(line.next_choice("a size", sizes), 1);
    EXPECT_EQ(line.take_integer("count", 0, 9, -1), 3);
    EXPECT_EQ(line.take_integer("depth", 0, 9, -1), -1);
    EXPECT_TRUE(message_matches(error_of([&] { line.next_value("a colour"); }), "f:4:", "Add a colour."));
    EXPECT_TRUE(message_matches(error_of([&] { line.finish(); }), "f:4:", "It takes count or depth."));
}

TEST(Statement, AFileStartsWithItsFormatAndVersion) {
    std::vector<int> lines;
    const auto read = [&](std::string_view text) {
        read_statements({"f", text}, "demo", "demo file", [&](Statement& line) { lines.push_back(line.number()); });
    };
    read("# first\nDemo 1\n\na\nb");
    EXPECT_THAT(lines, ElementsAre(4, 5));
    EXPECT_TRUE(message_matches(error_of([&] { read("demo 2"); }), "f:1:", "not a version 1 demo file"));
    EXPECT_TRUE(message_matches(error_of([&] { read("demo 1\na unread"); }), "f:2:", "no use for"));
}

}  // namespace
}  // namespace talus::test

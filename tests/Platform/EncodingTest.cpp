// Text encodings and loose name matching.
#include "Platform/Encoding.h"

#include <gtest/gtest.h>

#include "Platform/NameMatching.h"

namespace talus::test {
namespace {

using namespace std::string_literals;

std::string decoded(const std::string& bytes, LegacyEncoding legacy = LegacyEncoding::windows_1252) {
    return decode_text(ByteView(bytes), legacy);
}

std::string declaring(const std::string& encoding) {
    return "<?xml version='1.0' encoding='" + encoding + "'?>";
}

TEST(Encoding, UnmarkedTextIsUtf8ElseWindows1252) {
    EXPECT_EQ(decoded("Café"), "Café");
    EXPECT_EQ(decoded("Caf\xE9 \x80 \x93it\x92s\x94 \x9C"), "Café € “it’s” œ");
    EXPECT_EQ(decoded("Caf\x8E \xDB it\xD5s", LegacyEncoding::mac_roman), "Café € it’s");
    EXPECT_EQ(decoded("Café", LegacyEncoding::mac_roman), "Café");
    EXPECT_EQ(decoded("a\r\nb\rc\xA0z\x1A"), "a\nb\nc z");
}

TEST(Encoding, AByteOrderMarkComesBeforeADeclaration) {
    EXPECT_EQ(decoded("\xEF\xBB\xBF" + declaring("ISO-8859-1") + "é"), declaring("UTF-8") + "é");
    EXPECT_EQ(decoded("\xFF\xFE\xE9\0\xAC\x20"s), "é€");
    EXPECT_EQ(decoded("\xFE\xFF\0\xE9\xD8\x3D\xDE\x00"s), "é\U0001F600");
    EXPECT_EQ(decoded("\xFF\xFE\0\0\xE9\0\0\0"s), "é");
    EXPECT_EQ(decoded("<\0\xE9\0"s), "<é");
    EXPECT_EQ(decoded("\0<\0\xE9"s), "<é");
}

TEST(Encoding, ADeclarationCountsIfTheBytesFitIt) {
    const std::vector<std::array<std::string, 3>> cases{{"Windows-1252", "\x92\x80", "’€"},
                                                        {"iso-8859-1", "\xE9\x92", "é’"},
                                                        {"ISO-8859-15", "\xA4", "€"},
                                                        {"ISO-8859-2", "\xB3", "ł"},
                                                        {"windows-1251", "\xDF", "Я"},
                                                        {"macintosh", "\x8E", "é"},
                                                        {"Shift_JIS", "\x93\xFA", "日"},
                                                        {"latin1", "é", "Ã©"},
                                                        {"UTF-8", "\xE9", "é"},
                                                        {"US-ASCII", "é", "é"},
                                                        {"UTF-16", "é", "é"},
                                                        {"no such", "\xE9", "é"}};
    for (const auto& [encoding, bytes, text] : cases) {
        const std::string once = decoded(declaring(encoding) + bytes);
        EXPECT_EQ(once, declaring("UTF-8") + text) << encoding;
        EXPECT_EQ(decoded(once), once) << encoding;
    }
}

TEST(Encoding, TheFirstReleaseKnewOnlyMacRomanAndDeclaredLatin1) {
    const auto old = [](const std::string& bytes) { return decoded(bytes, LegacyEncoding::first_release); };
    EXPECT_EQ(old("\x8E"), "é");
    EXPECT_EQ(old(declaring("windows-1252") + "\xE9\x92"), declaring("UTF-8") + "é\u0092");
    EXPECT_EQ(old(declaring("latin1") + "é"), declaring("UTF-8") + "é");
    EXPECT_EQ(old(declaring("windows-1251") + "\x8E"), declaring("UTF-8") + "é");
    EXPECT_EQ(old("\xEF\xBB\xBFx\xE9y"), "xy");
}

TEST(Encoding, MacRomanKeepsEveryByte) {
    std::string all;
    for (int byte = 0; byte < 256; ++byte) all += static_cast<char>(byte);
    EXPECT_EQ(from_mac_roman(all).substr(0, 128), all.substr(0, 128));
    EXPECT_EQ(to_mac_roman(from_mac_roman(all)), all);
    // The bytes on which Mac Roman tables disagree, with Apple's values.
    EXPECT_EQ(from_mac_roman("\xBD\xC6\xCA\xDB\xF0"), "\u03A9\u2206\u00A0\u20AC\uF8FF");
    EXPECT_EQ(to_mac_roman("Ž日\U0001F600é"), "???\x8E");
}

TEST(Names, MatchWhateverTheirCaseAccentsOrEncoding) {
    const std::vector<std::string> names{"Other", "Café", "Ωδή"};
    // The last four are the bytes of windows-1252, Mac Roman read as that, and UTF-8 read as each.
    for (const char* name : {"café", "CAFÉ", "Cafe\u0301", "cafe", "Caf\xE9", "CafŽ", "CafÃ©", "Caf√©"}) {
        EXPECT_EQ(find_name(name, names), 1) << name;
        EXPECT_EQ(find_name("Café", std::vector<std::string>{"Other", name}), 1) << name;
    }
    EXPECT_EQ(find_name("ΩΔΗ", names), 2);
    for (const char* name : {"Caf", "Cafés", "Cafö", ""}) EXPECT_EQ(find_name(name, names), std::nullopt) << name;
    EXPECT_EQ(find_name("cafe", names, NameMatch::encoding_and_case), std::nullopt);
    EXPECT_EQ(find_name("CAFÉ", names, NameMatch::ascii_case), std::nullopt);
}

TEST(Names, ACloserMatchHidesALooserOne) {
    NameIndex index;
    Index next = 0;
    for (const char* name : {"Cote", "Côte", "CÔTE", "Côté", "côte", "Thé", "Thè"}) index.add(name, next++);
    EXPECT_EQ(index.find("COTE"), std::vector{0});
    EXPECT_EQ(index.find("CôTE"), (std::vector{1, 4}));
    EXPECT_EQ(index.find("cÔte"), std::vector{2});
    EXPECT_EQ(index.find("CÔTÉ"), std::vector{3});
    EXPECT_EQ(index.find("The"), std::vector<Index>{});
}

}  // namespace
}  // namespace talus::test

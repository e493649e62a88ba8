#include "Files/Terminals/TerminalText.h"

#include <algorithm>
#include <cassert>
#include <span>

#include "Core/Units.h"

namespace talus {
namespace {

struct Character {
    std::string_view utf8;
    TerminalStyle style;

    /// Tabs and other control characters count as spaces.
    bool is_space() const { return static_cast<unsigned char>(utf8.front()) <= ' ' || utf8 == "\x7F"; }
    bool may_end_line() const { return is_space() || utf8.find_first_of("&*+-\\<=>/^|") == 0; }
};

/// A space at the break hangs over the margin.
Index length_of_first_line(std::span<const Character> paragraph, int width) {
    if (count_of(paragraph) <= width) return count_of(paragraph);
    if (paragraph[width].is_space()) return width + 1;
    for (Index length = width; length > 1; --length) {
        if (paragraph[length - 1].may_end_line()) return length;
    }
    return width;
}

void wrap_paragraph(std::span<const Character> paragraph, int width, std::vector<StyledText>& lines) {
    do {
        const Index length = length_of_first_line(paragraph, width);
        StyledText& line = lines.emplace_back();
        for (const Character& character : paragraph.first(std::min(length, width)))
            append_text(character.is_space() ? " " : character.utf8, character.style, line);
        paragraph = paragraph.subspan(length);
    } while (!paragraph.empty());
}

}  // namespace

void append_text(std::string_view utf8, const TerminalStyle& style, StyledText& text) {
    if (utf8.empty()) return;
    if (text.empty() || text.back().style != style) text.push_back({"", style});
    text.back().text += utf8;
}

std::vector<std::string_view> characters_of(std::string_view utf8) {
    std::vector<std::string_view> characters;
    while (!utf8.empty()) {
        std::size_t length = 1;
        while (length < utf8.size() && (utf8[length] & 0xC0) == 0x80) ++length;
        characters.push_back(utf8.substr(0, length));
        utf8.remove_prefix(length);
    }
    return characters;
}

std::vector<StyledText> wrapped_lines(const StyledText& text, int width) {
    assert(width > 0);
    std::vector<StyledText> lines;
    std::vector<Character> paragraph;
    for (const TextRun& run : text) {
        for (const std::string_view character : characters_of(run.text)) {
            if (character != "\n") {
                paragraph.push_back({character, run.style});
                continue;
            }
            wrap_paragraph(paragraph, width, lines);
            paragraph.clear();
        }
    }
    if (!paragraph.empty()) wrap_paragraph(paragraph, width, lines);
    return lines;
}

std::vector<StyledText> wrapped_lines(const TerminalPage& page) {
    std::vector<StyledText> lines;
    if (page.kind == PageKind::information || page.kind == PageKind::log_on || page.kind == PageKind::log_off)
        lines = wrapped_lines(page.text, wide_text_width);
    if (page.kind == PageKind::checkpoint ||
        (page.kind == PageKind::picture && page.picture_alignment != PictureAlignment::centre))
        lines = wrapped_lines(page.text, half_text_width);
    // Trailing empty lines could produce a blank screen.
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

}  // namespace talus

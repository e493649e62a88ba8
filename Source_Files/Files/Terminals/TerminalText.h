// Word wrapping for terminals. It counts characters and ignores fonts, so that paging is the same everywhere.
#pragma once

#include <string_view>
#include <vector>

#include "Map/Terminal.h"

namespace talus {

constexpr int lines_per_screen = 22;
/// Line widths, in characters.
constexpr int wide_text_width = 71;
constexpr int half_text_width = 44;

constexpr bool is_section(PageKind kind) {
    return kind == PageKind::unfinished || kind == PageKind::finished || kind == PageKind::failed;
}

/// Extends the last run if it has the same style.
void append_text(std::string_view utf8, const TerminalStyle& style, StyledText& text);

/// Splits UTF-8 text into characters.
std::vector<std::string_view> characters_of(std::string_view utf8);

/// Breaks after the last space or symbol that fits, or else in mid-word. The lines contain no control characters.
std::vector<StyledText> wrapped_lines(const StyledText& text, int width);
/// Wraps a page's text to the width of its layout. A page that shows no text has no lines.
std::vector<StyledText> wrapped_lines(const TerminalPage& page);

}  // namespace talus

// A terminal's text, and how it breaks into lines. That goes by counting characters, never by a font, so that
// pages turn alike on every screen.
#pragma once

#include <string_view>
#include <vector>

#include "Map/Terminal.h"

namespace talus {

constexpr int lines_per_screen = 22;
/// In characters.
constexpr int wide_text_width = 71;
constexpr int half_text_width = 44;

constexpr bool is_section(PageKind kind) {
    return kind == PageKind::unfinished || kind == PageKind::finished || kind == PageKind::failed;
}

/// Keeps the runs as few as they can be.
void append_text(std::string_view utf8, const TerminalStyle& style, StyledText& text);

/// A UTF-8 text's characters, one by one.
std::vector<std::string_view> characters_of(std::string_view utf8);

/// Breaks after the last space or sign that fits, or else in mid-word. The lines hold no control characters.
std::vector<StyledText> wrapped_lines(const StyledText& text, int width);
/// As the page shows them. One that shows no text has none.
std::vector<StyledText> wrapped_lines(const TerminalPage& page);

}  // namespace talus

#include "Files/Terminals/TerminalChunk.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "Core/Error.h"
#include "Core/Units.h"
#include "Files/Terminals/TerminalText.h"
#include "Map/Level.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

constexpr int terminal_header_size = 10;
constexpr int page_size = 12;
constexpr int style_size = 6;
/// Older engines read sizes and offsets as signed.
constexpr int max_terminal_size = 32767;
/// Limit on the characters and style changes of a level's pages, which may share the same bytes.
constexpr std::int64_t max_text = 16'000'000;

constexpr int is_scrambled = 0x01;
// Page flags.
constexpr int picture_on_right = 0x01;
constexpr int picture_centred = 0x02;
// Style flags.
constexpr int bold = 0x01;
constexpr int italic = 0x02;
constexpr int underlined = 0x04;

void unscramble(std::string& text) {
    const std::size_t in_blocks = text.size() / 4 * 4;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const int mask = i >= in_blocks || i % 4 == 2 ? 0xFE : i % 4 == 3 ? 0xED : 0;
        text[i] = static_cast<char>(text[i] ^ mask);
    }
}

TerminalStyle read_style(ByteView record) {
    const int face = record.u16(2);
    return {(face & bold) != 0, (face & italic) != 0, (face & underlined) != 0,
            static_cast<std::uint8_t>(record.u16(4) < terminal_colour_count ? record.u16(4) : 0)};
}

/// Real files have pages that run past the end of the text.
StyledText read_text(std::string_view all, ByteView page, const std::vector<ByteView>& styles) {
    std::size_t at = std::min<std::size_t>(page.u16(6), all.size());
    const std::string_view stated = all.substr(at, page.u16(8));
    const std::size_t end = at + std::min(stated.find('\0'), stated.size());
    StyledText text;
    TerminalStyle style;
    const auto take_until = [&](std::size_t stop) {
        append_text(from_mac_roman(all.substr(at, stop - at)), style, text);
        at = stop;
    };
    for (const ByteView change : styles) {
        if (change.u16(0) < at || change.u16(0) >= end) continue;
        take_until(change.u16(0));
        style = read_style(change);
    }
    take_until(end);
    return text;
}

Terminal read_terminal(ByteView bytes, std::int64_t& text_left) {
    const ByteView pages =
        bytes.slice(terminal_header_size, std::int64_t{page_size} * bytes.u16(6), "its list of pages");
    const ByteView styles = bytes.slice(terminal_header_size + pages.size(),
                                        std::int64_t{style_size} * bytes.u16(8), "its list of styles");
    std::string text(bytes.from(terminal_header_size + pages.size() + styles.size(), "its text").chars());
    if ((bytes.u16(2) & is_scrambled) != 0) unscramble(text);
    std::ranges::replace(text, '\r', '\n');

    Terminal terminal;
    const std::vector<ByteView> changes = styles.records(style_size, "style");
    for (const ByteView page : pages.records(page_size, "page")) {
        text_left -= std::min<std::int64_t>(page.u16(8), count_of(text)) + count_of(changes) + page_size;
        if (text_left < 0)
            throw FormatError(fmt::format("with it, the pages hold more than {} characters", max_text));
        const PictureAlignment place = (page.u16(0) & picture_centred) != 0    ? PictureAlignment::centre
                                       : (page.u16(0) & picture_on_right) != 0 ? PictureAlignment::right
                                                                               : PictureAlignment::left;
        terminal.pages.push_back(
            {static_cast<PageKind>(page.i16(2)), page.i16(4), place, read_text(text, page, changes)});
    }
    return terminal;
}

Bytes encode_terminal(const Terminal& terminal) {
    ByteWriter pages;
    ByteWriter styles;
    std::string text;
    for (const TerminalPage& page : terminal.pages) {
        const Index start = count_of(text);
        TerminalStyle current;
        for (const TextRun& run : page.text) {
            const TerminalStyle& style = run.style;
            if (style != current) {
                const int face =
                    (style.bold ? bold : 0) | (style.italic ? italic : 0) | (style.underlined ? underlined : 0);
                styles.i16(count_of(text)).i16(face).i16(style.colour);
            }
            current = style;
            text += to_mac_roman(run.text);
        }
        text += '\0';
        pages.i16(page.picture_alignment == PictureAlignment::centre  ? picture_centred
                  : page.picture_alignment == PictureAlignment::right ? picture_on_right
                                                                      : 0);
        pages.i16(static_cast<int>(page.kind)).i16(page.parameter);
        // Older engines use the line count to turn pages in network games.
        const int lines = is_section(page.kind) ? 0 : std::max(count_of(wrapped_lines(page)), 1);
        pages.i16(start).i16(count_of(text) - start).i16(lines);
    }
    std::ranges::replace(text, '\n', '\r');

    ByteWriter out;
    out.i16(terminal_header_size + pages.size() + styles.size() + count_of(text)).i16(0).i16(lines_per_screen);
    out.i16(count_of(terminal.pages)).i16(styles.size() / style_size);
    return out.append(pages.bytes()).append(styles.bytes()).append(ByteView(text)).bytes();
}

}  // namespace

std::vector<Terminal> read_terminals(ByteView chunk) {
    std::vector<Terminal> terminals;
    std::int64_t text_left = max_text;
    for (std::int64_t at = 0; at < chunk.size(); at += chunk.u16(at)) {
        if (count_of(terminals) == max_records)
            throw FormatError(fmt::format("there are more than {}", max_records));
        try {
            terminals.push_back(read_terminal(chunk.slice(at, chunk.u16(at), "its record"), text_left));
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("terminal {}: {}", terminals.size(), error.what()));
        }
    }
    return terminals;
}

Bytes encode_terminals(const std::vector<Terminal>& terminals) {
    ByteWriter chunk;
    for (Index i = 0; i < count_of(terminals); ++i) {
        const Bytes bytes = encode_terminal(terminals[i]);
        if (bytes.size() > max_terminal_size) {
            throw FormatError(fmt::format("terminal {} takes {} bytes, and a map allows each {}", i, bytes.size(),
                                          max_terminal_size));
        }
        chunk.append(bytes);
    }
    return chunk.bytes();
}

}  // namespace talus

#include "map/rebase/CarryNotes.h"

#include <fmt/core.h>

#include <optional>

#include "Core/Text.h"
#include "Files/Checksum.h"
#include "Files/Encoding.h"

namespace talus {
namespace {

constexpr std::string_view opening = "<!-- rebase: carried from level ";
constexpr std::string_view closing = " -->";

/// `words` is what stands between the opening and the closing.
std::optional<CarryNote> parse(std::string_view words) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split(words, " ()")) {
        if (const std::optional<std::int64_t> number = parse_integer(word)) numbers.push_back(*number);
    }
    if (numbers.size() != 4) return std::nullopt;
    return CarryNote{{static_cast<int>(numbers[0]), static_cast<std::uint32_t>(numbers[1])},
                     {static_cast<int>(numbers[2]), static_cast<std::uint32_t>(numbers[3])}};
}

/// Calls `visit(note, start, end)` for each, in order.
template <typename Visit>
void for_each_note(std::string_view text, const Visit& visit) {
    constexpr std::size_t longest = 128;
    for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1)) {
        const std::string_view rest = text.substr(at + opening.size(), longest);
        const std::size_t length = rest.find(closing);
        if (length == std::string_view::npos) continue;
        if (const std::optional<CarryNote> note = parse(rest.substr(0, length)))
            visit(*note, at, at + opening.size() + length + closing.size());
    }
}

}  // namespace

LevelVersion version_of(int number, const Level& flat) {
    ByteWriter out;
    for (const Polygon& polygon : flat.polygons) {
        out.i16(count_of(polygon.corners)).i16(polygon.floor.flat_height).i16(polygon.ceiling.flat_height);
        for (const Point corner : polygon.corners) out.i16(corner.x).i16(corner.y);
    }
    return {number, crc32_of(out.bytes())};
}

std::string comment_for(const CarryNote& note) {
    return fmt::format("{}{} ({}) to level {} ({}){}", opening, note.from.number, note.from.checksum,
                       note.to.number, note.to.checksum, closing);
}

std::vector<CarryNote> carry_notes_in(ByteView slopes_file) {
    std::vector<CarryNote> notes;
    for_each_note(decode_text(slopes_file),
                  [&](const CarryNote& note, std::size_t, std::size_t) { notes.push_back(note); });
    return notes;
}

Bytes without_carry_notes(ByteView slopes_file) {
    const std::string text = editable_text(slopes_file);
    std::string rest;
    std::size_t copied = 0;
    for_each_note(text, [&](const CarryNote&, std::size_t start, std::size_t end) {
        if (start < copied) return;
        rest += text.substr(copied, start - copied);
        // What follows takes the note's place, and so its indentation.
        copied = std::min(text.find_first_not_of(" \t\r\n", end), text.size());
    });
    return encoded_like(slopes_file, rest + text.substr(copied));
}

}  // namespace talus

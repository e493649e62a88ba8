#include "MapEditing/Rebase/RebaseNotes.h"

#include <fmt/core.h>

#include <optional>

#include "Core/Text.h"
#include "Platform/Checksum.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

constexpr std::string_view note_prefix = "<!-- rebase: carried from level ";
constexpr std::string_view note_suffix = " -->";

/// `words` is the text between `note_prefix` and `note_suffix`.
std::optional<RebaseNote> parse_note(std::string_view words) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split(words, " ()")) {
        if (const std::optional<std::int64_t> number = parse_integer(word)) numbers.push_back(*number);
    }
    if (numbers.size() != 4) return std::nullopt;
    return RebaseNote{{static_cast<int>(numbers[0]), static_cast<std::uint32_t>(numbers[1])},
                      {static_cast<int>(numbers[2]), static_cast<std::uint32_t>(numbers[3])}};
}

/// Calls `visit(note, start, end)` for each note in the text, in order.
template <typename Visit>
void for_each_note(std::string_view text, const Visit& visit) {
    constexpr std::size_t longest = 128;
    for (std::size_t at = text.find(note_prefix); at != std::string_view::npos;
         at = text.find(note_prefix, at + 1)) {
        const std::string_view rest = text.substr(at + note_prefix.size(), longest);
        const std::size_t length = rest.find(note_suffix);
        if (length == std::string_view::npos) continue;
        if (const std::optional<RebaseNote> note = parse_note(rest.substr(0, length)))
            visit(*note, at, at + note_prefix.size() + length + note_suffix.size());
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

std::string comment_for(const RebaseNote& note) {
    return fmt::format("{}{} ({}) to level {} ({}){}", note_prefix, note.from.number, note.from.checksum,
                       note.to.number, note.to.checksum, note_suffix);
}

std::vector<RebaseNote> rebase_notes_in(ByteView slopes_file) {
    std::vector<RebaseNote> notes;
    for_each_note(decode_text(slopes_file),
                  [&](const RebaseNote& note, std::size_t, std::size_t) { notes.push_back(note); });
    return notes;
}

Bytes without_rebase_notes(ByteView slopes_file) {
    const std::string text = editable_text(slopes_file);
    std::string rest;
    std::size_t copied = 0;
    for_each_note(text, [&](const RebaseNote&, std::size_t start, std::size_t end) {
        if (start < copied) return;
        rest += text.substr(copied, start - copied);
        // The next text moves into the note's place, and so keeps its indentation.
        copied = std::min(text.find_first_not_of(" \t\r\n", end), text.size());
    });
    return encoded_like(slopes_file, rest + text.substr(copied));
}

}  // namespace talus

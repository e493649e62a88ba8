#include "MapEditing/Rebase/RebaseNotes.h"

#include <fmt/core.h>

#include <optional>

#include "Core/Text.h"
#include "MML/Xml/XmlScanner.h"
#include "Platform/Checksum.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

constexpr std::string_view note_prefix = "<!-- rebase: carried from level ";
constexpr std::string_view note_suffix = " -->";

/// The note that a tag of `text` holds, if it is one.
std::optional<RebaseNote> note_in(std::string_view text, const XmlTag& tag) {
    const std::string_view source = text.substr(tag.start, tag.end - tag.start);
    if (!source.starts_with(note_prefix) || !source.ends_with(note_suffix)) return std::nullopt;
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split(source, " ()")) {
        if (const std::optional<std::int64_t> number = parse_integer(word)) numbers.push_back(*number);
    }
    if (numbers.size() != 4) return std::nullopt;
    return RebaseNote{{static_cast<int>(numbers[0]), static_cast<std::uint32_t>(numbers[1])},
                      {static_cast<int>(numbers[2]), static_cast<std::uint32_t>(numbers[3])}};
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
    const std::string text = decode_text(slopes_file);
    for_each_tag(text, [&](const XmlTag& tag) {
        if (const std::optional<RebaseNote> note = note_in(text, tag)) notes.push_back(*note);
    });
    return notes;
}

Bytes without_rebase_notes(ByteView slopes_file) {
    const std::string text = editable_text(slopes_file);
    std::string rest;
    std::size_t copied = 0;
    for_each_tag(text, [&](const XmlTag& tag) {
        if (!note_in(text, tag)) return;
        rest += text.substr(copied, tag.start - copied);
        // The next text moves into the note's place, and so keeps its indentation.
        copied = std::min(text.find_first_not_of(" \t\r\n", tag.end), text.size());
    });
    return encoded_like(slopes_file, rest + text.substr(copied));
}

}  // namespace talus

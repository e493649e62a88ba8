#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "Core/Text.h"
#include "MML/Slopes/SlopesApplier.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Xml/XmlEditor.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/SlopesText/JoinAndSplit.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

/// A file's `<slopes>` elements as UTF-8, with `comments` in place of its own `check: accept` comments.
std::string slopes_elements_text(ByteView bytes, const std::string& comments) {
    const Bytes bare = check::edit_accept_comments(bytes, [](check::AcceptComment&) { return false; });
    // The added byte-order mark overrides any XML declaration of the encoding that the text had before decoding.
    const XmlEditor text("", ByteView("\xEF\xBB\xBF" + decode_text(bare)));
    std::string elements;
    for (const XmlElement* element : slopes_elements(text.document()))
        elements.append(text.source_of(*element)).append("\n");
    return elements.empty() ? elements : elements + comments;
}

/// The `<slopes>` elements of a file that apply to `map`, as UTF-8, without the `<level>` elements for other maps.
std::string elements_for(const std::string& file, ByteView bytes, SlopesSource source, const MapFile& map) {
    Warnings already_reported;
    XmlEditor text(file, bytes);
    const std::vector<const XmlElement*> elements = slopes_elements(text.document());
    const std::vector<Slopes> all = read_slopes(text.document(), already_reported);
    for (Index i = 0; i < count_of(all); ++i) {
        const std::vector<const XmlElement*> blocks = elements[i]->children_named("level");
        std::size_t unused = 0;
        for (Index block = 0; block < count_of(blocks); ++block) {
            if (target_levels(all[i].levels[block], source, map) != std::vector<int>{}) continue;
            text.remove(*blocks[block]);
            ++unused;
        }
        text.remove_attribute(*elements[i], "map");
        if (unused == elements[i]->children.size() || is_for_another_map(all[i], source, map))
            text.remove(*elements[i]);
    }
    const auto is_for_these = [&](const check::AcceptComment& comment) {
        return !comment.level || map.level_numbers().size() == 1 ||
               std::ranges::binary_search(map.level_numbers(), *comment.level, std::less{});
    };
    return slopes_elements_text(text.bytes(), check::accept_comments_text(bytes, is_for_these));
}

}  // namespace

Bytes as_slopes_file(std::string_view elements) {
    std::string text = "<marathon>\n";
    for (const std::string_view line : split(elements, "\n")) text += fmt::format("  {}\n", line);
    return ByteView(text + "</marathon>\n").copy();
}

std::optional<Bytes> gather_side_file(const Scenario& scenario) {
    const MapFile& map = scenario.map();
    Warnings already_reported;
    std::vector<std::pair<std::string, SlopesSource>> files;
    for (const SourcedSlopes& one : scenario.slopes(map.level_numbers().front(), already_reported)) {
        const bool is_in_the_map = one.slopes.file.starts_with(map.path() + " (");
        if (!is_in_the_map && (files.empty() || files.back().first != one.slopes.file))
            files.emplace_back(one.slopes.file, one.source);
    }
    if (files.empty()) return std::nullopt;
    if (files.size() == 1 && files.front().second == SlopesSource::side_file) return read_file(files.front().first);

    std::string elements;
    for (const auto& [file, source] : files) elements += elements_for(file, read_file(file), source, map);
    return elements.empty() ? std::nullopt : std::optional(as_slopes_file(elements));
}

Bytes joined_slopes(const std::vector<Bytes>& texts) {
    std::string elements;
    for (const Bytes& text : texts)
        elements += slopes_elements_text(
            text, check::accept_comments_text(text, [](const check::AcceptComment&) { return true; }));
    return elements.empty() ? Bytes{} : as_slopes_file(elements);
}

}  // namespace talus

#include "MapEditing/SlopesText/SplitByLevel.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/SlopesText/ParsedSlopes.h"
#include "MapEditing/SlopesText/SideFile.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

/// Stands in for each `<level>` element, to show where the text between them starts and ends.
constexpr std::string_view placeholder = "<talus-level-placeholder/>";

/// A stretch of the text of a `<slopes>` element.
struct Stretch {
    Index element = none;
    std::string text;
    /// Whether it is only a start tag, an end tag and comments, which are not worth embedding by themselves.
    bool is_frame = false;
};

std::string indented(std::string_view text) {
    std::string lines;
    for (const char letter : text) lines.append(1, letter).append(letter == '\n' ? "  " : "");
    return lines;
}

/// The file's `<slopes>` elements, cut up once so that each level's part is quick to put together.
class Stretches {
public:
    explicit Stretches(ParsedSlopes& parsed) {
        XmlEditor& text = parsed.text();
        for (const XmlElement* element : parsed.elements()) {
            text.remove_attribute(*element, "map");
            for (const XmlElement* block : element->children_named("level")) text.replace(*block, placeholder);
        }
        const XmlEditor outline("", text.bytes());
        const std::vector<const XmlElement*> outlines = slopes_elements(outline.document());
        for (Index i = 0; i < count_of(outlines); ++i)
            add_element(i, *parsed.elements()[i], outline.source_of(*outlines[i]), text);
    }

    std::string text_for(const std::vector<const XmlElement*>& blocks) const {
        std::set<Index> chosen = shared_;
        for (const XmlElement* block : blocks) chosen.insert(of_block_.at(block));
        std::set<Index> says_something;
        for (const Index i : chosen) {
            if (!all_[i].is_frame) says_something.insert(all_[i].element);
        }
        std::string text;
        for (const Index i : chosen) {
            if (says_something.contains(all_[i].element)) text += all_[i].text;
        }
        return text;
    }

private:
    void add_element(Index number, const XmlElement& element, std::string_view outline, const XmlEditor& text) {
        const auto share = [&](std::string_view shared, bool has_rules) {
            shared_.insert(count_of(all_));
            all_.push_back({number, std::string(shared), !has_rules});
        };
        bool has_rules = false;
        bool is_first = true;
        for (const XmlElement& child : element.children) {
            if (child.name != "level") {
                has_rules = true;
                continue;
            }
            std::string_view before = outline.substr(0, outline.find(placeholder));
            outline.remove_prefix(before.size() + placeholder.size());
            // Comments between two levels go with the second.
            if (std::exchange(is_first, false) || has_rules) {
                const std::size_t end = before.find_last_not_of(" \t\n") + 1;
                share(before.substr(0, end), std::exchange(has_rules, false));
                before.remove_prefix(end);
            }
            of_block_[&child] = count_of(all_);
            all_.push_back({number, std::string(before) + indented(text.source_of(child))});
        }
        share(std::string(outline) + '\n', has_rules);
    }

    std::vector<Stretch> all_;
    /// Those that are for every level.
    std::set<Index> shared_;
    std::map<const XmlElement*, Index> of_block_;
};

/// As UTF-8, without the comments for `talus-map check`.
std::string bare_text_of(ByteView side_file) {
    std::string text =
        decode_text(check::edit_accept_comments(side_file, [](check::AcceptComment&) { return false; }));
    // The declaration may name another encoding.
    if (trimmed(text).starts_with("<?")) text.erase(0, text.find("?>") + 2);
    return text;
}

class Parts {
public:
    Parts(ByteView side_file, const MapFile& map)
        : comments_(side_file, map.level_numbers().size() > 1),
          parsed_(ByteView(bare_text_of(side_file)), SlopesSource::side_file, map),
          stretches_(parsed_) {}

    std::optional<Bytes> part_for(std::span<const int> numbers) const {
        std::vector<const XmlElement*> blocks;
        for (const int number : numbers) std::ranges::copy(parsed_.blocks_for(number), std::back_inserter(blocks));
        const std::string elements = stretches_.text_for(blocks);
        return elements.empty() ? std::nullopt
                                : std::optional(as_slopes_file(elements + comments_.text_for(numbers)));
    }

private:
    check::AcceptComments comments_;
    ParsedSlopes parsed_;
    Stretches stretches_;
};

}  // namespace

std::map<int, Bytes> parts_by_level(ByteView side_file, const MapFile& map) {
    const Parts parts(side_file, map);
    std::map<int, Bytes> all;
    for (const int number : map.level_numbers()) {
        if (std::optional<Bytes> part = parts.part_for({&number, 1})) all[number] = std::move(*part);
    }
    return all;
}

std::optional<Bytes> part_for_levels(ByteView side_file, const MapFile& map, const std::vector<int>& numbers) {
    return Parts(side_file, map).part_for(numbers);
}

}  // namespace talus

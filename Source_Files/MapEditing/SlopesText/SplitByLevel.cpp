#include "MapEditing/SlopesText/SplitByLevel.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/SlopesText/GatherSlopes.h"
#include "MapEditing/SlopesText/ParsedSlopes.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

/// Takes the place of each `<level>` element, to show where the text between them starts and ends.
constexpr std::string_view level_placeholder = "<talus-level-placeholder/>";

/// A run of the text of a `<slopes>` element.
struct TextRun {
    Index element = none;
    std::string text;
    /// Whether the run holds only the element's tags and comments, which are not worth embedding alone.
    bool is_frame = false;
};

/// The file's `<slopes>` elements, cut into runs once so that each level's part is quick to assemble.
class TextRuns {
public:
    explicit TextRuns(ParsedSlopes& parsed) {
        XmlEditor& text = parsed.text();
        for (const XmlElement* element : parsed.elements()) {
            text.remove_attribute(*element, "map");
            for (const XmlElement* block : element->children_named("level"))
                text.replace(*block, level_placeholder);
        }
        const XmlEditor skeleton("", text.bytes());
        const std::vector<const XmlElement*> skeletons = slopes_elements(skeleton.document());
        for (Index i = 0; i < count_of(skeletons); ++i)
            add_element(i, *parsed.elements()[i], skeleton.source_of(*skeletons[i]), text);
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
    void add_element(Index number, const XmlElement& element, std::string_view skeleton, const XmlEditor& text) {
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
            std::string_view before = skeleton.substr(0, skeleton.find(level_placeholder));
            skeleton.remove_prefix(before.size() + level_placeholder.size());
            // Comments between two levels go with the second.
            if (std::exchange(is_first, false) || has_rules) {
                const std::size_t end = before.find_last_not_of(" \t\n") + 1;
                share(before.substr(0, end), std::exchange(has_rules, false));
                before.remove_prefix(end);
            }
            of_block_[&child] = count_of(all_);
            all_.push_back(
                {number, std::string(before) + boost::replace_all_copy(text.source_of(child), "\n", "\n  ")});
        }
        share(std::string(skeleton) + '\n', has_rules);
    }

    std::vector<TextRun> all_;
    /// The runs that belong in every level's part.
    std::set<Index> shared_;
    std::map<const XmlElement*, Index> of_block_;
};

/// The text as UTF-8, without its `check: accept` comments.
std::string text_without_accept_comments(ByteView side_file) {
    std::string text =
        decode_text(check::edit_accept_comments(side_file, [](check::AcceptComment&) { return false; }));
    // Drop the XML declaration, which may name another encoding.
    if (trimmed(text).starts_with("<?")) text.erase(0, text.find("?>") + 2);
    return text;
}

class LevelSplitter {
public:
    LevelSplitter(ByteView side_file, const MapFile& map)
        : comments_(side_file, map.level_numbers().size() > 1),
          parsed_(ByteView(text_without_accept_comments(side_file)), SlopesSource::side_file, map),
          runs_(parsed_) {}

    std::optional<Bytes> part_for(std::span<const int> numbers) const {
        std::vector<const XmlElement*> blocks;
        for (const int number : numbers) std::ranges::copy(parsed_.blocks_for(number), std::back_inserter(blocks));
        const std::string elements = runs_.text_for(blocks);
        return elements.empty() ? std::nullopt
                                : std::optional(as_slopes_file(elements + comments_.text_for(numbers)));
    }

private:
    check::AcceptComments comments_;
    ParsedSlopes parsed_;
    TextRuns runs_;
};

}  // namespace

std::map<int, Bytes> parts_by_level(ByteView side_file, const MapFile& map) {
    const LevelSplitter parts(side_file, map);
    std::map<int, Bytes> all;
    for (const int number : map.level_numbers()) {
        if (std::optional<Bytes> part = parts.part_for({&number, 1})) all[number] = std::move(*part);
    }
    return all;
}

std::optional<Bytes> part_for_levels(ByteView side_file, const MapFile& map, const std::vector<int>& numbers) {
    return LevelSplitter(side_file, map).part_for(numbers);
}

}  // namespace talus

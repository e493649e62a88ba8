#include <boost/algorithm/string/replace.hpp>
#include <set>
#include <string>
#include <utility>

#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/SlopesText/JoinAndSplit.h"
#include "MapEditing/SlopesText/ParsedSlopes.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

/// Takes the place of each `<level>` element, to show where the text between them starts and ends.
constexpr std::string_view level_placeholder = "<talus-level-placeholder/>";

/// A fragment of the text of a `<slopes>` element.
struct Fragment {
    Index element = none;
    std::string text;
    /// Whether it holds only the element's tags and comments, which are not worth embedding alone.
    bool is_frame = false;
};

/// The text as UTF-8, without its `check: accept` comments.
std::string text_without_accept_comments(ByteView side_file) {
    std::string text =
        decode_text(check::edit_accept_comments(side_file, [](check::AcceptComment&) { return false; }));
    // Drop the XML declaration, which may name another encoding.
    if (trimmed(text).starts_with("<?")) text.erase(0, text.find("?>") + 2);
    return text;
}

/// Cuts the file's `<slopes>` elements into fragments once, so that each level's part is quick to assemble.
class LevelSplitter {
public:
    LevelSplitter(ByteView side_file, const MapFile& map)
        : comments_(side_file, map.level_numbers().size() > 1),
          parsed_(ByteView(text_without_accept_comments(side_file)), SlopesSource::side_file, map) {
        XmlEditor& text = parsed_.text();
        for (const XmlElement* element : parsed_.elements()) {
            text.remove_attribute(*element, "map");
            for (const XmlElement* block : element->children_named("level"))
                text.replace(*block, level_placeholder);
        }
        const XmlEditor skeleton("", text.bytes());
        const std::vector<const XmlElement*> skeletons = slopes_elements(skeleton.document());
        for (Index i = 0; i < count_of(skeletons); ++i)
            add_element(i, *parsed_.elements()[i], skeleton.source_of(*skeletons[i]), text);
    }

    std::optional<Bytes> part_for(std::span<const int> numbers) const {
        std::set<Index> chosen = shared_;
        for (const int number : numbers) {
            for (const XmlElement* block : parsed_.blocks_for(number)) chosen.insert(fragment_of_block_.at(block));
        }
        std::set<Index> has_content;
        for (const Index i : chosen) {
            if (!fragments_[i].is_frame) has_content.insert(fragments_[i].element);
        }
        std::string text;
        for (const Index i : chosen) {
            if (has_content.contains(fragments_[i].element)) text += fragments_[i].text;
        }
        return text.empty() ? std::nullopt : std::optional(as_slopes_file(text + comments_.text_for(numbers)));
    }

private:
    void add_element(Index number, const XmlElement& element, std::string_view skeleton, const XmlEditor& text) {
        const auto share = [&](std::string_view shared, bool has_rules) {
            shared_.insert(count_of(fragments_));
            fragments_.push_back({number, std::string(shared), !has_rules});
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
            fragment_of_block_[&child] = count_of(fragments_);
            fragments_.push_back(
                {number, std::string(before) + boost::replace_all_copy(text.source_of(child), "\n", "\n  ")});
        }
        share(std::string(skeleton) + '\n', has_rules);
    }

    check::AcceptComments comments_;
    ParsedSlopes parsed_;
    std::vector<Fragment> fragments_;
    /// The fragments that belong in every level's part.
    std::set<Index> shared_;
    std::map<const XmlElement*, Index> fragment_of_block_;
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

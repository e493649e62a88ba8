#include "MapEditing/SlopesText/SideFile.h"

#include <fmt/core.h>

#include <cassert>
#include <cstdlib>
#include <utility>

#include "MML/Slopes/SlopesReader.h"
#include "Platform/Checksum.h"
#include "Platform/Encoding.h"
#include "Scenario/Scenario.h"

namespace talus {

// The checksum in the placeholder keeps it from occurring in the text, even in a comment.
SideFile::SideFile(ByteView text, const MapFile& map)
    : map_(map), placeholder_(fmt::format("<level-{:08x}-", crc32_of(text))) {
    ParsedSlopes parsed(text, SlopesSource::side_file, map);
    XmlEditor& editor = parsed.text();
    line_end_ = editor.line_end();
    std::map<const XmlElement*, Index> block_indices;
    for (Index i = 0; i < count_of(parsed.elements()); ++i) {
        for (const XmlElement& child : parsed.elements()[i]->children) {
            if (child.name != "level") {
                physics_[i] += editor.raw_source_of(child);
                continue;
            }
            editor.replace(child, fmt::format("{}{}/>", placeholder_, blocks_.size()));
            block_indices[&child] = count_of(blocks_);
            blocks_.push_back({i, line_end_ + editor.margin_of(child), std::string(editor.raw_source_of(child))});
        }
    }
    skeleton_ = editor.bytes();
    for (const int number : map.level_numbers()) {
        for (const XmlElement* block : parsed.blocks_for(number))
            blocks_by_level_[number].push_back(block_indices.at(block));
    }
}

ParsedSlopes& SideFile::open(int number) {
    if (number == open_number_) return *open_;
    std::map<Index, std::string> elements = physics_;
    for (const Index i : blocks_by_level_[number])
        elements[blocks_[i].element] += blocks_[i].indent + blocks_[i].text;
    // The first element is applied even if it is empty, because applying any element sets up the platforms again.
    elements.try_emplace(0);
    std::string text = "<marathon>" + line_end_;
    for (const auto& [index, children] : elements) text += "<slopes>" + children + "</slopes>";
    open_number_ = none;
    parse_open_level(ByteView(text + "</marathon>").copy());
    open_number_ = number;
    return *open_;
}

void SideFile::parse_open_level(Bytes text) {
    open_text_ = std::move(text);
    // As embedded slopes, every block applies whatever level it names.
    open_.emplace(open_text_, SlopesSource::embedded, map_, slopes_path_for(map_.path()));
}

void SideFile::edit(int number, Level& level, const EntryEditor& edit_entry) {
    Bytes edited = open(number).edit(number, level, edit_entry);
    if (edited == open_text_) return;
    parse_open_level(std::move(edited));
    const std::vector<const XmlElement*> elements = open_->blocks_for(number);
    const std::vector<Index>& indices = blocks_by_level_[number];
    assert(elements.size() == indices.size());
    for (Index i = 0; i < count_of(indices); ++i)
        blocks_[indices[i]].text = open_->text().raw_source_of(*elements[i]);
}

Bytes SideFile::bytes(std::uint32_t map_checksum) const {
    XmlEditor editor(slopes_path_for(map_.path()), skeleton_);
    for (const XmlElement* element : slopes_elements(editor.document())) {
        if (map_checksum != map_.checksum() && element->attribute("map") != nullptr)
            editor.set_attribute(*element, "map", std::to_string(map_checksum));
    }
    const std::string skeleton = editable_text(editor.bytes());
    std::string text;
    std::size_t copied = 0;
    // The placeholders are numbered because `slopes_elements` does not always list elements in the file's order.
    for (std::size_t at = 0; (at = skeleton.find(placeholder_, copied)) != std::string::npos;
         copied = skeleton.find('>', at) + 1)
        text.append(skeleton, copied, at - copied)
            .append(blocks_.at(std::strtoul(&skeleton[at + placeholder_.size()], nullptr, 10)).text);
    Bytes file = encoded_like(skeleton_, text.append(skeleton, copied));
    // Cutting can make the file too large to load again, and then this throws.
    decode_xml_within_limits(slopes_path_for(map_.path()), file);
    return file;
}

}  // namespace talus

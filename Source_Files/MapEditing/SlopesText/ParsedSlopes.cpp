#include "MapEditing/SlopesText/ParsedSlopes.h"

#include <algorithm>
#include <utility>

#include "MML/Slopes/SlopesReader.h"
#include "Scenario/Scenario.h"

namespace talus {

ParsedSlopes::ParsedSlopes(ByteView source, SlopesSource kind, const MapFile& map, const std::string& file)
    : kind_(kind),
      map_(map),
      text_(!file.empty()                    ? file
            : kind == SlopesSource::embedded ? map.path()
                                             : slopes_path_for(map.path()),
            source),
      elements_(slopes_elements(text_.document())),
      index_(make_index()) {}

/// `rebase` takes apart files that were written for another version of the map. So the index skips blocks that
/// match no level, and keeps those of an element that names another map.
LevelBlockIndex ParsedSlopes::make_index() {
    Warnings already_reported;
    std::vector<Slopes> all = read_slopes(text_.document(), already_reported);
    for (Index i = 0; i < count_of(all); ++i) {
        const std::vector<const XmlElement*> elements = elements_[i]->children_named("level");
        std::vector<LevelSlopes> levels = std::exchange(all[i].levels, {});
        if (!foreign_ && is_for_another_map(all[i], kind_, map_)) foreign_ = all[i];
        all[i].map_checksum.reset();
        blocks_.emplace_back();
        for (Index block = 0; block < count_of(levels); ++block) {
            if (target_levels(levels[block], kind_, map_) == std::vector<int>{}) continue;
            all[i].levels.push_back(std::move(levels[block]));
            blocks_.back().push_back(elements[block]);
        }
    }
    return {std::move(all), kind_, map_, already_reported};
}

std::vector<const XmlElement*> ParsedSlopes::blocks_for(int number) const {
    std::vector<const XmlElement*> found;
    for (Index i = 0; i < count_of(blocks_); ++i) {
        for (const Index block : index_.blocks_for(i, number)) found.push_back(blocks_[i][block]);
    }
    return found;
}

std::vector<SlopesBlock> ParsedSlopes::apply(int number, Level& level) {
    Warnings already_reported;
    if (foreign_) apply_slopes(*foreign_, kind_, map_, number, level, already_reported);
    std::vector<SlopesBlock> blocks;
    for (LevelBlockIndex::Part& part : index_.parts_for(number)) {
        const std::size_t first = blocks.size();
        std::vector<std::vector<const XmlElement*>> polygon_elements;
        for (const Index block : part.blocks) {
            blocks.push_back({*blocks_[part.element][block]});
            polygon_elements.push_back(blocks.back().element.children_named("polygon"));
        }
        for (AppliedSlopes::Entry& entry :
             apply_slopes(part.slopes, kind_, map_, number, level, already_reported).entries) {
            blocks[first + entry.block].entries.push_back(
                {text_, *polygon_elements[entry.block][entry.entry],
                 std::move(part.slopes.levels[entry.block].polygons[entry.entry]), std::move(entry.polygons)});
        }
    }
    return blocks;
}

Bytes ParsedSlopes::edit(int number, Level& level, const EntryEditor& edit_entry) {
    for (const SlopesBlock& block : apply(number, level))
        std::ranges::for_each(block.entries, std::cref(edit_entry));
    return text_.bytes();
}

}  // namespace talus

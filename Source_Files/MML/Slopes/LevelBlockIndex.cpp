#include "MML/Slopes/LevelBlockIndex.h"

#include <algorithm>
#include <utility>

namespace talus {

LevelBlockIndex::LevelBlockIndex(std::vector<Slopes> elements, SlopesSource source, const MapFile& map,
                                 Warnings& warnings, NameMatch loosest) {
    for (Slopes& slopes : elements) {
        const bool is_foreign = is_for_another_map(slopes, source, map);
        Element& element =
            elements_.emplace_back(Element{std::exchange(slopes.levels, {}), std::move(slopes), is_foreign});
        for (Index i = 0; !is_foreign && i < count_of(element.blocks); ++i) {
            const LevelSlopes& block = element.blocks[i];
            const std::optional<std::vector<int>> levels = target_levels(block, source, map, loosest);
            // In a side file, a block that matches no level is kept so that `apply_slopes` refuses it.
            if (!levels || (levels->empty() && source == SlopesSource::side_file)) {
                element.blocks_for_any_level.push_back(i);
                continue;
            }
            for (const int level : *levels) element.blocks_by_level[level].push_back(i);
            // A scenario's MML may serve other maps, so an unmatched label is a mistake only if it names this map.
            if (levels->empty() && (element.header.map_checksum || (!block.name && !block.index)))
                warnings.add({element.header.file, block.line},
                             describe_unmatched_level(block, map) + ", so it is skipped");
        }
    }
}

std::vector<Index> LevelBlockIndex::blocks_for(Index element, int level) const {
    const Element& found = elements_.at(element);
    std::vector<Index> blocks = found.blocks_for_any_level;
    if (const auto own = found.blocks_by_level.find(level); own != found.blocks_by_level.end())
        blocks.insert(blocks.end(), own->second.begin(), own->second.end());
    std::ranges::sort(blocks);
    return blocks;
}

std::vector<LevelBlockIndex::Part> LevelBlockIndex::parts_for(int level) const {
    std::vector<Part> parts;
    for (Index i = 0; i < count_of(elements_); ++i) {
        const Element& element = elements_[i];
        const std::vector<Index> blocks = blocks_for(i, level);
        if (i > 0 && blocks.empty() && element.header.settings == SlopeSettingChanges{} &&
            !element.is_for_another_map)
            continue;
        parts.push_back({i, blocks, element.header});
        for (const Index block : blocks) parts.back().slopes.levels.push_back(element.blocks[block]);
    }
    return parts;
}

}  // namespace talus

// Indexes a slopes file's <level> elements, so that loading one level does not get slower as levels are added.
#pragma once

#include <map>
#include <vector>

#include "MML/Slopes/SlopesApplier.h"

namespace talus {

class LevelBlockIndex {
public:
    /// The part of one `<slopes>` element that concerns a level.
    struct Part {
        /// The element's position in the file.
        Index element = none;
        /// The position of each of `slopes.levels` among the element's `<level>` children.
        std::vector<Index> blocks;
        Slopes slopes;
    };

    /// Takes the result of `read_slopes`. Warns of blocks that must be meant for this map but match no level.
    LevelBlockIndex(std::vector<Slopes> elements, SlopesSource source, const MapFile& map, Warnings& warnings,
                    NameMatch loosest = NameMatch::accents);

    /// The positions, in order, of the `<level>` children of one element that `apply_slopes` would not skip.
    std::vector<Index> blocks_for(Index element, int level) const;
    /// Copies what `apply_slopes` needs for a level. An element that says nothing about the level is left out,
    /// since applying it would cost a pass over the level; but the first is always kept, to stand for the file.
    std::vector<Part> parts_for(int level) const;

private:
    struct Element {
        std::vector<LevelSlopes> blocks;
        /// The element without its blocks.
        Slopes header;
        bool is_for_another_map = false;
        std::map<int, std::vector<Index>> blocks_by_level;
        std::vector<Index> blocks_for_any_level;
    };

    std::vector<Element> elements_;
};

}  // namespace talus

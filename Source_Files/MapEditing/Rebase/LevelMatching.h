// Finds which level of a new map an old level has become.
#pragma once

#include <map>
#include <vector>

#include "Files/Map/MapFile.h"
#include "MapEditing/Rebase/PolygonMatching.h"

namespace talus {

/// It compares an old level in full with only a few of the new ones, so the time for a whole map grows in step with
/// its levels.
class LevelMatcher {
public:
    /// The map must outlive it. Throws InputError.
    explicit LevelMatcher(const MapFile& new_map);

    /// The level with the old one's name, or else the likest; of equals, the one with its number. `none` if no
    /// level is much like it.
    int of(const Level& old_level, int old_number) const;

private:
    const MapFile& map_;
    /// By shape of polygon: for each level that has it, how many times.
    std::map<PolygonShape, std::map<int, Index>> shapes_;
    /// By level.
    std::map<int, Index> polygon_counts_;
};

}  // namespace talus

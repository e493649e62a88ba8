// Finds which level of a new map an old level has become.
#pragma once

#include <map>

#include "Files/Map/MapFile.h"
#include "MapEditing/Rebase/PolygonMatching.h"

namespace talus {

/// Compares each old level in full with only a few candidates, so the time for a whole map is linear in its levels.
class LevelMatcher {
public:
    /// `new_map` must outlive the matcher. Throws InputError.
    explicit LevelMatcher(const MapFile& new_map);

    /// The number of the new level that is most like `old_level`, or `none` if none is close. The same name counts
    /// for much, and the same number breaks a tie.
    int match(const Level& old_level, int old_number) const;

private:
    const MapFile& map_;
    /// For each polygon shape: how often it occurs in each level that has it.
    std::map<PolygonShape, std::map<int, Index>> shapes_;
    /// The number of polygons in each level.
    std::map<int, Index> polygon_counts_;
};

}  // namespace talus

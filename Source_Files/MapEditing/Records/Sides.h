#pragma once

#include <vector>
#include "Map/Level.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

/// One level, round a change of its flat heights.
struct HeightChange {
    /// With slopes.
    const Level& before;
    const Level& after;
    /// After, without slopes.
    const Level& flat;
};

/// Gives the `touched` lines their heights and flags, and the sides that cover their new steps. Textures hang from
/// flat heights, so their offsets change to keep them where they were. Returns how many pieces of wall it added.
/// Throws FormatError if there are too many sides.
int refit_walls(LevelRecords& records, const HeightChange& change, const std::vector<bool>& touched);

}  // namespace talus

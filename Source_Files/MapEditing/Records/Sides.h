// Updates a level's lines and sides after its flat heights have changed.
#pragma once

#include <vector>

#include "Map/Level.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

/// One level before and after a change of its flat heights.
struct HeightChange {
    /// `before` and `after` have their slopes applied.
    const Level& before;
    const Level& after;
    /// `after`, without slopes.
    const Level& flat;
};

/// Updates the heights and flags of the lines flagged in `touched`, and textures the steps that have appeared
/// there. Textures hang from flat heights, so their offsets change to keep them in place. Returns the number of
/// textures added. Throws FormatError if there are too many sides.
int refit_walls(LevelRecords& records, const HeightChange& change, const std::vector<bool>& touched);

}  // namespace talus

// Forge's merging stores what an engine would otherwise work out at load, and Aleph One trusts it.
#pragma once

#include <vector>
#include "Map/Level.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

bool is_merged(const LevelRecords& records, const Level& level);

/// Gives a merged level the form that editors write, in which the engine works all that out again. `flat` is the
/// level without slopes.
void unmerge(LevelRecords& records, const Level& flat);

/// Brings what is stored up to date round the `touched` lines. If the lists have no room for that, it unmerges.
void refresh_merged_data(LevelRecords& records, const Level& flat, const std::vector<bool>& touched);

/// In a platform's record -1 means "automatic", so travel that ends there goes one map unit further.
void set_explicit_travel(const Record& platform, TravelRange travel);

}  // namespace talus

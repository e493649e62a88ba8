// The precomputed data of a merged level: endpoint heights, exclusion zones and map indexes. Forge stores them when
// it merges a map, and Aleph One trusts them, so an edit must update or drop them.
#pragma once

#include <vector>

#include "Map/Level.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

bool is_merged(const LevelRecords& records, const Level& level);

/// Converts a merged level to the form that map editors write, for which the engine computes that data at load.
/// `flat` is the level without slopes.
void unmerge(LevelRecords& records, const Level& flat);

/// Updates the precomputed data around the lines flagged in `touched`. Unmerges the level instead if its map
/// indexes are truncated or would overflow.
void refresh_merged_data(LevelRecords& records, const Level& flat, const std::vector<bool>& touched);

/// Writes a platform's travel into its unmerged record. There -1 means "automatic", so a range that ends at -1 is
/// extended by one map unit.
void set_explicit_travel(const Record& platform, TravelRange travel);

}  // namespace talus

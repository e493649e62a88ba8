// Matches the polygons of two versions of a level, after a map editor has renumbered, moved or redrawn them.
#pragma once

#include <map>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// A translation in map units: `across` in the plan view, and `up` vertically.
struct Displacement {
    Point across;
    Units up = 0;

    friend bool operator==(const Displacement&, const Displacement&) = default;
};

/// A polygon of the new level that an old polygon has become.
struct MatchedPolygon {
    Index polygon = none;
    Displacement shift;
    /// Whether it has the old polygon's corners, after `shift`.
    bool is_same_shape = true;
};

struct PolygonMatches {
    /// The matches of each old polygon: several if it was split, and none if it was deleted.
    std::vector<std::vector<MatchedPolygon>> successors;
    /// How far the level as a whole has moved.
    Displacement shift;
};

/// Both levels must be without slopes.
PolygonMatches match_polygons(const Level& old_level, const Level& new_level);

/// A polygon's corners, sorted and measured from the first, so that equal shapes compare equal wherever they lie.
using PolygonShape = std::vector<Point>;
std::map<PolygonShape, Index> count_shapes(const Level& level);

/// The fraction of the larger level's polygons that coincide with one of the other's, under the best single shift.
double level_similarity(const Level& old_level, const Level& new_level);

}  // namespace talus

// Finds the polygons of a level again, after an editor has renumbered, moved or redrawn them.
#pragma once

#include <map>
#include <vector>
#include "Map/Level.h"

namespace talus {

/// How far something has been moved.
struct Displacement {
    Point across;
    Units up = 0;

    friend bool operator==(const Displacement&, const Displacement&) = default;
};

struct MatchedPolygon {
    Index polygon = none;
    Displacement shift;
    /// It has the same corners.
    bool is_same_shape = true;
};

struct PolygonMatches {
    /// By old polygon. One that was split has several, and one that was deleted has none.
    std::vector<std::vector<MatchedPolygon>> successors;
    /// Of the level as a whole.
    Displacement shift;
};

/// Both levels are without slopes.
PolygonMatches match_polygons(const Level& old_level, const Level& new_level);

/// A polygon's corners in a fixed order, measured from the first of them.
using PolygonShape = std::vector<Point>;
std::map<PolygonShape, Index> count_shapes(const Level& level);

/// The share of the larger level's polygons that have the same corners in both, after any shift.
double level_similarity(const Level& old_level, const Level& new_level);

}  // namespace talus

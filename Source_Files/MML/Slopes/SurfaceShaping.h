// Turns a <floor>, <ceiling> or <liquid> element into a level's Surfaces and Motions.
#pragma once

#include <map>
#include <span>
#include <utility>

#include "MML/Slopes/Slopes.h"
#include "Map/Level.h"

namespace talus {

/// Replaces the shape and the motion of one surface of some sorted polygons. Throws InputError, naming `file`.
void shape_surfaces(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
                    const std::string& file, Level& level);

/// A surface's shape on reaching a key, counted from 1; 0 is the rest pose. Throws ShapeError.
SurfaceShape shape_at_key(const SurfaceSlope& slope, Index key, Units flat_height);

/// Does `shape_surfaces` for many elements, with one pass over the level's motions at the end. A pass for each
/// element would make loading quadratic.
class SurfaceShaper {
public:
    explicit SurfaceShaper(Level& level) : level_(level) {}

    void shape(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
               const std::string& file);
    /// Until this is called, a replaced surface also keeps its old motion.
    void drop_replaced_motions();

private:
    Level& level_;
    /// For each replaced surface that may have had a motion, the index of the first motion that may still move it.
    std::map<std::pair<Index, SurfaceKind>, Index> first_valid_motion_;
};

}  // namespace talus

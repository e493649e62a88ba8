#pragma once

#include <map>
#include <span>
#include <utility>

#include "MML/Slopes/Slopes.h"
#include "Map/Level.h"

namespace talus {

/// Gives one surface of some polygons, which are in order, its shape and its motion, replacing what it had. Throws
/// InputError, naming `file`.
void shape_surfaces(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
                    const std::string& file, Level& level);

/// The shape that a surface has on reaching a key, counted from 1; 0 is its rest pose. Throws ShapeError.
SurfaceShape shape_at_key(const SurfaceSlope& slope, Index key, Units flat_height);

/// `shape_surfaces` for many elements. It searches the level's motions once, since a search for each element would
/// make loading quadratic.
class SurfaceShaper {
public:
    explicit SurfaceShaper(Level& level) : level_(level) {}

    void shape(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
               const std::string& file);
    /// Until this is called, a surface that has been replaced keeps its old motion too.
    void drop_replaced_motions();

private:
    Level& level_;
    /// For each surface that may have had a motion: the level's motions before this one no longer move it.
    std::map<std::pair<Index, SurfaceKind>, Index> first_valid_motion_;
};

}  // namespace talus

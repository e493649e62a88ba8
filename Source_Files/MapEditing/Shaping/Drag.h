// Pulling a corner, an edge or all of the selection up and down.
#pragma once

#include <cstdint>
#include <vector>

#include "MapEditing/Shaping/PendingEdit.h"

namespace talus::editor {

/// What can be taken hold of.
struct Grip {
    enum class Kind : std::uint8_t { corner, edge, whole };

    Kind kind = Kind::whole;
    /// Among the sketch's.
    Index piece = 0;
    /// The corner, or the one that the edge starts from.
    Index corner = 0;
    /// For a liquid, the height is from its level.
    WorldVertex at;
};

/// Those of one piece's corners and edges.
std::vector<Grip> grips_of(const PendingEdit& sketch, Index piece);

/// How far a drag has gone, and the surface whose height it has taken, if any.
struct Snap {
    double rise = 0;
    SurfaceId to;
};

/// A corner moves alone, in every piece that meets there. So do the ends of an edge between two pieces, or of a
/// lone piece with four corners. Any other edge tilts the whole selection about its far side, so that planes stay
/// planes.
class Drag {
public:
    /// If it `takes_neighbours`, a corner or an edge's two ends move in every polygon that meets them, selected or
    /// not.
    Drag(PendingEdit start, const Grip& grip, bool takes_neighbours = false);

    const Grip& grip() const { return grip_; }
    /// The height that the grip had, as snapping reckons it.
    double start_height() const { return start_height_; }

    /// To a neighbour's height if one is within `reach`, and otherwise to a multiple of `grid`, unless that is 0.
    Snap snapped(double rise, double grid, double reach) const;
    /// Throws ShapeError.
    PendingEdit raised_by(double rise) const;

private:
    struct Anchor {
        Index polygon = none;
        Point place;
        /// Among the level's. Polygons that only overlap share none.
        Index point = none;
        double height = 0;
    };

    void take_neighbours();
    void find_snaps();
    bool tilts() const;

    PendingEdit start_;
    Grip grip_;
    bool takes_neighbours_;
    /// The corners that move the whole way.
    std::vector<Anchor> anchors_;
    double start_height_ = 0;
    std::vector<Snap> snaps_;
};

}  // namespace talus::editor

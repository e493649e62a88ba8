// Dragging a corner, an edge or the whole selection up and down, with snapping.
#pragma once

#include <cstdint>
#include <vector>

#include "MapEditing/Shaping/PendingEdit.h"

namespace talus::editor {

/// A handle that can be dragged.
struct Grip {
    enum class Kind : std::uint8_t { corner, edge, whole };

    Kind kind = Kind::whole;
    /// An index into the edit's targets.
    Index target = 0;
    /// The corner's index, or that of the corner where the edge starts.
    Index corner = 0;
    /// The grip's position. For a media surface, z is measured from the media's own height.
    WorldVertex at;
};

/// The grips at one target's corners and at the middles of its edges.
std::vector<Grip> grips_of(const PendingEdit& edit, Index target);

/// The distance dragged in WU after snapping, and the surface that it snapped to, if any.
struct Snap {
    double rise = 0;
    SurfaceId to;
};

/// A corner moves alone, in every target that meets there. So do the two ends of an edge between two targets, or of
/// a lone quadrilateral. Any other edge tilts the whole selection about its far side, so that planes stay planes.
class Drag {
public:
    /// With `moves_neighbours`, a corner or an edge's ends move in every polygon that meets them, selected or not.
    Drag(PendingEdit start, const Grip& grip, bool moves_neighbours = false);

    const Grip& grip() const { return grip_; }
    /// The height of the grip's corner before the drag. Snapping to the grid is measured at that corner.
    double start_height() const { return start_height_; }

    /// Snaps `rise` to a neighbour's height within `reach`, or else to a multiple of `grid` unless that is 0.
    Snap snapped(double rise, double grid, double reach) const;
    /// The edit with the grip raised by `rise` WU. Throws ShapeError.
    PendingEdit raised_by(double rise) const;

private:
    struct Anchor {
        Index polygon = none;
        Point place;
        /// An index into the level's points. Polygons that merely overlap share none.
        Index point = none;
        double height = 0;
    };

    void add_neighbours();
    void find_snaps();
    bool tilts() const;

    PendingEdit start_;
    Grip grip_;
    bool moves_neighbours_;
    /// The corners that move by the full distance of the drag.
    std::vector<Anchor> anchors_;
    double start_height_ = 0;
    std::vector<Snap> snaps_;
};

}  // namespace talus::editor

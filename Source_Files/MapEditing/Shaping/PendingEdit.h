// A change to the selected surfaces that is being built up, and is not yet in the document.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "MML/Slopes/SlopesEditing.h"
#include "MapEditing/SlopedLevel.h"

namespace talus::editor {

/// One kind of surface of some polygons, in the order in which they were selected.
struct Selection {
    SurfaceKind kind = SurfaceKind::floor;
    std::vector<Index> polygons;

    bool holds(SurfaceId surface) const;
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// A working copy of each selected surface's slope, in WU. Reading or setting a shape may throw ShapeError.
class PendingEdit {
public:
    struct Target {
        Index polygon = none;
        SurfaceSlope slope;
    };

    /// `pose` is the motion key to read and set, counted from 1, or 0 for rest. Every surface must have it.
    PendingEdit(std::shared_ptr<const SlopedLevel> sloped, const Selection& selection, Index pose);
    /// An edit with no targets, for reading or setting another pose of `other`'s targets.
    PendingEdit(const PendingEdit& other, Index pose) : sloped_(other.sloped_), kind_(other.kind_), pose_(pose) {}

    void add(Index polygon);

    const SlopedLevel& sloped() const { return *sloped_; }
    SurfaceKind kind() const { return kind_; }
    Index pose() const { return pose_; }
    bool holds(Index polygon) const { return is_index_of(polygon, is_held_) && is_held_[polygon]; }
    Outline outline_of(const Target& target) const { return sloped_->outline_of(target.polygon); }
    /// The corners of all the targets. A shared corner appears once for each.
    std::vector<Point> corners() const;

    /// The target's shape in this pose. It always has an equation or vertices.
    SurfaceShape shape_of(const Target& target) const;
    /// The target's equation without its arches. A twisted surface gives its nearest plane.
    Equation equation_of(const Target& target) const;
    /// The heights at the target's corners, with its arches.
    std::vector<double> heights_of(const Target& target) const;

    void set_equation(Target& target, const Equation& equation) const;
    /// Sets the heights at the corners. The surface becomes a plane if they fit one, and twisted if not.
    void set_heights(Target& target, std::span<const double> heights) const;
    /// Adds a plane to the surface, keeping any curve or twist.
    void add_plane(Target& target, const Equation& plane) const;

    /// The slopes that differ from the level's.
    SurfaceChanges changes() const;
    /// The level with the changes applied directly, which is quicker than through text. Throws InputError.
    Level preview() const;

    std::vector<Target> targets;

private:
    void set_vertices(Target& target, std::vector<WorldVertex> vertices) const;

    std::shared_ptr<const SlopedLevel> sloped_;
    SurfaceKind kind_;
    Index pose_;
    /// For each polygon of the level, whether it is a target.
    std::vector<bool> is_held_;
};

bool is_curved(const Equation& equation);
Equation sum_of(Equation a, const Equation& b);

}  // namespace talus::editor

// The selected surfaces, as a change is being made to them.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "MML/Slopes/SlopesEditing.h"
#include "MapEditing/SlopedLevel.h"

namespace talus::editor {

/// What reads or sets a shape may throw ShapeError.
class PendingEdit {
public:
    struct Target {
        Index polygon = none;
        SurfaceSlope slope;
    };

    /// `pose` is the key of their motions that is read and set, counted from 1; 0 is the rest pose. Each must have
    /// it.
    PendingEdit(std::shared_ptr<const SlopedLevel> sloped, const Selection& selection, Index pose);
    /// With no pieces, for working on another pose of `other`'s.
    PendingEdit(const PendingEdit& other, Index pose) : sloped_(other.sloped_), kind_(other.kind_), pose_(pose) {}

    void add(Index polygon);

    const SlopedLevel& sloped() const { return *sloped_; }
    SurfaceKind kind() const { return kind_; }
    Index pose() const { return pose_; }
    bool holds(Index polygon) const { return is_index_of(polygon, is_held_) && is_held_[polygon]; }
    Outline outline_of(const Target& piece) const { return sloped_->outline_of(piece.polygon); }
    /// Of all the pieces, so a shared one comes more than once.
    std::vector<Point> corners() const;

    /// It always has an equation or vertices.
    SurfaceShape shape_of(const Target& piece) const;
    /// Its equation; for a twisted surface, the nearest plane. Arches are left out.
    Equation equation_of(const Target& piece) const;
    /// At its corners, with its arches.
    std::vector<double> heights_of(const Target& piece) const;

    void set_equation(Target& piece, const Equation& equation) const;
    /// It becomes a plane if they fit one, and otherwise twisted.
    void set_heights(Target& piece, std::span<const double> heights) const;
    /// Curves and twists stay as they are.
    void add_plane(Target& piece, const Equation& plane) const;

    /// Those that differ from the level's.
    SurfaceChanges changes() const;
    /// The level with those changes, without the trip through text. Throws InputError.
    Level preview() const;

    std::vector<Target> pieces;

private:
    void set_vertices(Target& piece, std::vector<WorldVertex> vertices) const;

    std::shared_ptr<const SlopedLevel> sloped_;
    SurfaceKind kind_;
    Index pose_;
    std::vector<bool> is_held_;
};

bool is_curved(const Equation& equation);
Equation sum_of(Equation a, const Equation& b);

}  // namespace talus::editor

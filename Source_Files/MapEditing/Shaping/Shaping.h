// Operations that reshape the surfaces of a PendingEdit, which must have at least one. Lengths are in WU, and
// directions in degrees clockwise from east.
#pragma once

#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

#include "MapEditing/Shaping/PendingEdit.h"

namespace talus::editor {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// How steep a surface is, and which way is uphill.
struct Incline {
    double degrees = 0;
    double direction = 0;
};

/// The part of the selection that keeps its height when it is tilted.
enum class Pivot : std::uint8_t { low_end, middle, high_end };

/// A shape to paste, and the centre of the selection that it was copied from.
struct CopiedShape {
    SurfaceShape shape;
    WorldPoint centre;
};

WorldPoint unit_vector(double degrees);
/// The direction of an edge as a unit vector, or nothing if it has no length.
std::optional<WorldPoint> unit_vector(const Segment& edge);
/// The signed distance of `place` along a unit `axis`.
constexpr double distance_along(WorldPoint axis, WorldPoint place) {
    return axis.x * place.x + axis.y * place.y;
}
/// Converts radians to degrees in [0, 360).
double degrees_of(double radians);
/// The incline at the target's centre.
Incline incline_of(const PendingEdit& edit, const PendingEdit::Target& target);
/// The height of the dome over the selection, or 0 if the last target is not curved.
double dome_rise_of(const PendingEdit& edit);
/// The rise of a new arch or dome: a quarter of a ceiling's span, or a walkable eighth of a floor's.
double default_rise(const PendingEdit& edit);

void raise(PendingEdit& edit, double distance);
/// Moves a corner to height `to` in every target that has it at height `from`.
void move_corner(PendingEdit& edit, Point corner, double from, double to);
/// Replaces all the targets' equations with one plane.
void tilt(PendingEdit& edit, Incline wanted, Pivot pivot);

/// Spans the targets with one arch, in place of any that they have. Its axis follows whichever side of their
/// bounding box is nearest to `direction`.
void arch(PendingEdit& edit, double direction, double rise);
/// Gives the targets one dome, in place of any curve that they have. The outermost corners stay where they are.
void dome(PendingEdit& edit, double rise);

/// Copies the last target's shape. A twisted surface gives its nearest plane.
CopiedShape copy_shape(const PendingEdit& edit);
/// Extends the copied surface across the targets.
void paste_shape(PendingEdit& edit, const CopiedShape& copied);
/// Pastes the shape moved to the centre of the targets, at their mean height.
void paste_shape_here(PendingEdit& edit, const CopiedShape& copied);

/// Appends a motion key to each target, a little beyond its last pose. A target with no motion is given one.
void add_key(PendingEdit& edit);
/// Removes a key, counted from 0. Removing the only key removes the motion.
void remove_key(PendingEdit& edit, Index key);

/// A straight run of the selection's boundary, at the height of the polygon beyond it.
struct RampEnd {
    std::vector<WorldVertex> corners;
    /// The polygon beyond, or `none` for a wall, where the selection keeps its own height.
    Index neighbour = none;
};

struct Ramp {
    RampEnd low;
    RampEnd high;
};

/// The few likeliest ramps, best first. It prefers ends that are openings rather than walls, that climb existing
/// steps, that are opposite each other, and that lie along `facing`, the camera's direction in degrees.
std::vector<Ramp> ramps_across(const PendingEdit& edit, double facing);

/// Shapes the targets as one plane, if a plane meets both ends. Otherwise, as around a bend, the corners climb
/// evenly and targets may twist.
void make_ramp(PendingEdit& edit, const Ramp& ramp);

}  // namespace talus::editor

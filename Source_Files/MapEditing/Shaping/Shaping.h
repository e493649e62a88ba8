// Ways to reshape the selected surfaces. Lengths are in WU, and directions in degrees clockwise from east.
#pragma once

#include <cstdint>
#include <numbers>

#include "MapEditing/Shaping/PendingEdit.h"

namespace talus::editor {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// How steep a surface is, and which way is uphill.
struct Tilt {
    double degrees = 0;
    double direction = 0;
};

/// The part of the selection that keeps its height when it is tilted.
enum class Pivot : std::uint8_t { low_end, middle, high_end };

/// A shape to paste, and the middle of where it came from.
struct CopiedShape {
    SurfaceShape shape;
    WorldPoint centre;
};

WorldPoint unit_toward(double degrees);
/// From 0 up to 360.
double degrees_of(double radians);
/// At its centre.
Tilt tilt_of(const PendingEdit& sketch, const PendingEdit::Target& piece);
/// 0 if the last piece is not curved.
double dome_rise_of(const PendingEdit& sketch);
/// For a new arch or dome: a quarter of a ceiling's span, or an eighth of a floor's, which can be walked on.
double usual_rise(const PendingEdit& sketch);

void raise(PendingEdit& sketch, double distance);
/// Every piece that has this corner at the height `from` gets it at `to`.
void move_corner(PendingEdit& sketch, Point corner, double from, double to);
/// Makes one plane of them all.
void tilt(PendingEdit& sketch, Tilt wanted, Pivot pivot);

/// Spans them with one vault, in place of any that they have. It runs along whichever edge is nearest to
/// `direction`.
void arch(PendingEdit& sketch, double direction, double rise);
/// Gives them one dome, in place of any curve that they have. The outermost corners stay where they are.
void dome(PendingEdit& sketch, double rise);

/// Of the last piece; a twisted one gives its nearest plane.
CopiedShape copy_shape(const PendingEdit& sketch);
/// The very same surface, carried on.
void paste_shape(PendingEdit& sketch, const CopiedShape& clipping);
/// The same shape, moved to the middle of the pieces and to the height that they have there.
void paste_shape_here(PendingEdit& sketch, const CopiedShape& clipping);

/// Gives each a motion if it has none, and a last key that is a little further from the rest pose.
void add_key(PendingEdit& sketch);
/// Counted from 0. The motion goes with its last key.
void remove_key(PendingEdit& sketch, Index key);

}  // namespace talus::editor

// Fits one ramp across the selection, between the surfaces at two of its ends.
#pragma once

#include <vector>

#include "MapEditing/Shaping/PendingEdit.h"

namespace talus::editor {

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

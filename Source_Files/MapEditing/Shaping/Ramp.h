// One ramp across the selection, from what is at one end of it to what is at the other.
#pragma once

#include <vector>

#include "MapEditing/Shaping/PendingEdit.h"

namespace talus::editor {

/// A straight run of the selection's boundary, at the height of what is beyond it.
struct RampEnd {
    std::vector<WorldVertex> corners;
    /// What is beyond; `none` for a wall, where the selection keeps its own height.
    Index neighbour = none;
};

struct Ramp {
    RampEnd low;
    RampEnd high;
};

/// The likeliest few, best first: between openings rather than walls, up any steps that are there, straight
/// across, and the way that the author is `facing`, in degrees.
std::vector<Ramp> ramps_across(const PendingEdit& sketch, double facing);

/// One plane if that meets both ends. Otherwise, as round a bend, the corners climb evenly and pieces may twist.
void make_ramp(PendingEdit& sketch, const Ramp& ramp);

}  // namespace talus::editor

// Finds the staircases of a flat level.
#pragma once

#include <utility>
#include <vector>
#include "Map/Level.h"

namespace talus {

/// The edge of a tread at which one steps down, or up.
struct Riser {
    Index line = none;
    bool leads_up = false;
    /// The tread beyond the line, or `none` for a landing; and that floor's height.
    Index tread = none;
    Units height = 0;
};

/// One step, which may be several polygons.
struct Tread {
    std::vector<Index> polygons;
    Units height = 0;
    std::vector<Riser> risers;
};

/// `Riser::tread` is an index into this list.
using Staircase = std::vector<Tread>;

struct StaircaseLimits {
    /// A floor that is deeper than this, from its step down to its step up, is a landing.
    Units max_tread_depth = 1792;
    /// Fewer steps than this are a kerb or a ledge.
    int min_steps = 3;
};

/// Polygons that are `landings` are never treads.
std::vector<Staircase> find_staircases(const Level& level, const StaircaseLimits& rules,
                                       const std::vector<bool>& landings);

/// The nearest of the tread's risers in one direction, and its distance in map units.
std::pair<const Riser*, double> nearest_riser(const Level& level, const Tread& tread, bool leads_up, Point place);

}  // namespace talus

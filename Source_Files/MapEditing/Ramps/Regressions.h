// Compares a level's new ramps with its stairs. Whatever can be walked on the stairs must be on the ramps.
#pragma once

#include <span>
#include <vector>

#include "Files/Physics/Physics.h"
#include "Map/Level.h"

namespace talus {

class RegressionFinder {
public:
    /// `stairs` and `physics` must outlive the finder.
    RegressionFinder(const Level& stairs, const Physics& physics);

    /// Which of the polygons that `ramps` has newly sloped should stay flat: those that leave a seam or close a
    /// line; or, if none does, those at which the player or a monster is stopped on a way that the stairs allow.
    std::vector<Index> treads_to_keep_flat(std::span<const Index> treads, const Level& ramps);

private:
    const Level& stairs_;
    const Physics& physics_;
    /// The polygons as they were at the last call. Trial walks are repeated only near those that have changed.
    std::vector<Polygon> tried_;
    /// The polygons near which a walk failed in the last call.
    std::vector<Index> failed_;
};

}  // namespace talus

// Chooses the pose in which an engine without slopes gets a moving surface: one that leaves a way through.
#pragma once

#include <set>
#include <utility>

#include "MapEditing/EditableLevel.h"

namespace talus {

/// A set of floors and ceilings, as pairs of polygon and kind.
using SurfaceSet = std::set<std::pair<Index, SurfaceKind>>;

/// Puts each region of moving floors or ceilings in the pose that connects the most of the areas around it. If the
/// map's stored flat heights connect as many, it sets `keeps_flat_height` instead. Returns the surfaces that it
/// changed.
SurfaceSet take_open_poses(Level& level);

/// Writes `flat="keep"` on the elements that move these surfaces, so `flatten` and `check` leave them alone.
void keep_flat_heights(EditableLevel& level, const SurfaceSet& surfaces);

}  // namespace talus

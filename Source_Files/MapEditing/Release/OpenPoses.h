// An older engine has one height for a surface that moves. `stairs` takes it from a pose that leaves a way through.
#pragma once

#include <set>
#include <utility>

#include "MapEditing/EditableMap.h"

namespace talus {

/// Floors and ceilings, by polygon.
using CapSet = std::set<std::pair<Index, SurfaceKind>>;

/// Where moving floors or ceilings join more of the places around them at a key than at rest, this gives them that
/// pose. If the map's own flat heights do as well, it marks those as kept instead. Returns the caps that it
/// changed.
CapSet take_open_poses(Level& level);

/// Writes `flat="keep"` on the elements that move these caps, so that `flatten` and `check` leave their heights.
void keep_flat_heights(EditableMap& work, int number, const CapSet& caps);

}  // namespace talus

#pragma once

#include <map>
#include <span>

#include "Map/FlatHeights.h"
#include "MapEditing/EditableMap.h"

namespace talus {

/// What has been done to a level.
struct ReleaseCounts {
    int polygons = 0;
    int heights = 0;
    int wall_pieces = 0;
    int platforms = 0;
};
using ReleaseCountsByLevel = std::map<int, ReleaseCounts>;

/// Which pose gives a moving surface its flat height.
enum class MovingPose : std::uint8_t {
    at_rest,
    /// One that leaves a way through, if the rest pose does not. The surface is then marked `flat="keep"`.
    open,
};

/// Gives the levels' sloped polygons their flat heights, and mends all that depends on those. With slopes each
/// plays and looks as it did. Returns the levels in which it marked a surface. Throws InputError.
std::vector<int> flatten_levels(EditableMap& work, std::span<const int> numbers, FlatHeightRule rule,
                                MovingPose pose, ReleaseCountsByLevel& changes);

/// Only the part of that which makes the travel of platforms beside slopes explicit.
void write_out_travel(EditableMap& work, int number);

}  // namespace talus

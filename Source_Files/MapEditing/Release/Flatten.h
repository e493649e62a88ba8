// Flattening: gives sloped polygons the flat heights that an engine without slopes will use.
#pragma once

#include <cstdint>

#include "Map/FlatHeights.h"
#include "MapEditing/EditableLevel.h"

namespace talus {

/// What `flatten` and `make_stairs` changed in one level.
struct ReleaseCounts {
    int added_polygons = 0;
    int changed_heights = 0;
    int added_wall_textures = 0;
    int explicit_platforms = 0;
};

/// Which pose gives a moving surface its flat height.
enum class MovingPose : std::uint8_t {
    at_rest,
    /// A pose that leaves a way through, if the rest pose does not. The surface is then marked `flat="keep"`.
    open,
};

/// Sets the flat heights of the level's sloped polygons, and updates the sides, platforms and slopes that depend on
/// them, so that with slopes the level plays and looks as it did. Adds to `counts`, and returns whether it marked a
/// surface `flat="keep"`. Throws InputError, or FormatError if a record array is full.
bool flatten(EditableLevel& level, FlatHeightRule rule, MovingPose pose, ReleaseCounts& counts);

/// Replaces the automatic travel of platforms on or beside slopes with explicit heights. `flatten` does this too.
void make_travel_explicit(EditableLevel& level);

/// A quick preview of `flatten` that touches no records: the level with its worst-case flat heights, and with no
/// slopes, motions or slope physics.
Level preview_flattened(Level level);

}  // namespace talus

// Prepares a level for engines without slopes: flat heights, stairs, and the files that go with the map.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "Map/FlatHeights.h"
#include "MapEditing/EditableLevel.h"
#include "Scenario/Scenario.h"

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

/// Cuts the level's ramps into strips that rise by at most `step`, gives the new polygons their slopes, and
/// flattens the level. A second call changes nothing. Throws as `flatten` does.
void make_stairs(EditableLevel& level, Fine step, FlatHeightRule rule, ReleaseCounts& counts);

/// The new path and the contents of each companion of the scenario's map, for a copy of that map at `output`: its
/// resource fork, patches, physics and MML. The MML loses its slopes, which an EditableMap has gathered into the
/// side file. Throws InputError.
std::vector<std::pair<std::string, Bytes>> companion_files(const Scenario& scenario, const std::string& output);

}  // namespace talus

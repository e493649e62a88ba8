// Classifies polygons and lines for the overhead map, and finds terminal checkpoints.
#pragma once

#include <optional>
#include <vector>

#include "MML/Settings/OverheadMapStyle.h"
#include "Map/Level.h"

namespace talus {

/// The colour of a polygon's floor where no media covers it.
OverheadMapColour map_colour_of_floor(const Level& level, Index polygon);
OverheadMapColour map_colour_of_media(const Media& media);
/// `wall`, `step`, or nothing for a line that is not drawn.
std::optional<OverheadMapColour> map_colour_of_line(const Level& level, Index line);

/// The part of the map that a terminal shows around a goal.
struct Checkpoint {
    /// The mean position of the goal's map objects.
    Point position;
    /// By polygon: whether it connects to the goal without passing a secret door.
    std::vector<bool> shown;
    /// Bounding box of the goal and those polygons.
    Box bounds;
};

/// Empty if the level has no such goal.
std::optional<Checkpoint> find_checkpoint(const Level& level, int goal);

/// The centre for a view of this size: the goal, moved inward so that no space is wasted beyond the level.
Point centre_for(const Checkpoint& checkpoint, Point size);

}  // namespace talus

// What each part of a level counts as on the overhead map.
#pragma once

#include <optional>
#include <vector>

#include "MML/Settings/OverheadMapStyle.h"
#include "Map/Level.h"

namespace talus {

/// Where it is dry.
OverheadMapColour ink_of_floor(const Level& level, Index polygon);
OverheadMapColour ink_of_liquid(const Media& media);
/// `wall`, `step`, or nothing for a line that is not drawn.
std::optional<OverheadMapColour> ink_of_line(const Level& level, Index line);

/// What a terminal shows round a goal.
struct Checkpoint {
    /// The mean of the goal's markers.
    Point place;
    /// By polygon: whether it is joined to the goal, other than through a secret door.
    std::vector<bool> shown;
    /// Round the goal and those polygons.
    Box bounds;
};

/// Nothing if the level has no such goal.
std::optional<Checkpoint> find_checkpoint(const Level& level, int goal);

/// The centre of a view of this size: the goal, unless that would waste room beyond the edge of the level.
Point centre_for(const Checkpoint& checkpoint, Point size);

}  // namespace talus

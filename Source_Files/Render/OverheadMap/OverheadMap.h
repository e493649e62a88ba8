// Draws the overhead map, and the map on a terminal's checkpoint page.
#pragma once

#include <optional>
#include <vector>

#include "MML/Settings/OverheadMapStyle.h"
#include "Map/Level.h"
#include "Render/Overlay/Overlay.h"

namespace talus {

struct World;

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

/// The map's centre, heading and zoom: the player's interpolated position, not the world's.
struct MapFocus {
    WorldPoint position;
    /// Heading in radians, clockwise from east.
    double yaw = 0;
    /// Zoom level from 0, the widest view, to 3.
    int zoom = 2;
};

/// Fills the overlay. `mapped` says which polygons the player has seen.
void draw_overhead_map(Overlay& overlay, const World& world, const std::vector<bool>& mapped,
                       const OverheadMapStyle& style, const MapFocus& focus);

/// `scale` is screen pixels per terminal pixel. `ticks` animates the marker.
void draw_checkpoint(Overlay& overlay, ScreenBox box, float scale, const World& world, const Checkpoint& checkpoint,
                     const OverheadMapStyle& style, int ticks);

}  // namespace talus

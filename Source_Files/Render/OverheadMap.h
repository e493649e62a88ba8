// The level from above: the player's own map, and the one on a terminal's checkpoint page.
#pragma once

#include <optional>
#include <vector>

#include "Map/Level.h"
#include "Render/OverheadMapStyle.h"
#include "Render/Overlay.h"

namespace talus {

struct World;

/// Where the player is drawn, which between ticks is not where the world has them.
struct MapFocus {
    WorldPoint place;
    /// In radians, clockwise from east.
    double yaw = 0;
    /// From 0, the widest, to 3.
    int zoom = 2;
};

/// Covers the whole overlay. `mapped` says which polygons have been seen.
void draw_overhead_map(Overlay& overlay, const World& world, const std::vector<bool>& mapped, const MapStyle& style,
                       const MapFocus& focus);

/// What a terminal shows round a goal.
struct Checkpoint {
    /// The mean of the goal's markers.
    Point place;
    /// By polygon: whether it is joined to the goal, other than through a secret door.
    std::vector<bool> shown;
};

/// Nothing if the level has no such goal.
std::optional<Checkpoint> find_checkpoint(const Level& level, int goal);

/// `scale` is the size in pixels of one of the terminal's own; `ticks` sets the marker pulsing.
void draw_checkpoint(Overlay& overlay, ScreenBox box, float scale, const World& world, const Checkpoint& checkpoint,
                     const MapStyle& style, int ticks);

/// `wall`, `step`, or nothing for a line that is not drawn.
std::optional<MapInk> ink_of_line(const Level& level, Index line);

}  // namespace talus

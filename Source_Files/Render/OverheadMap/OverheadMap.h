// The level from above: the player's own map, and the one on a terminal's checkpoint page.
#pragma once

#include <vector>

#include "Render/OverheadMap/OverheadMapFeatures.h"
#include "Render/Overlay/Overlay.h"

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
void draw_overhead_map(Overlay& overlay, const World& world, const std::vector<bool>& mapped,
                       const OverheadMapStyle& style, const MapFocus& focus);

/// `scale` is the size in pixels of one of the terminal's own; `ticks` sets the marker pulsing.
void draw_checkpoint(Overlay& overlay, ScreenBox box, float scale, const World& world, const Checkpoint& checkpoint,
                     const OverheadMapStyle& style, int ticks);

}  // namespace talus

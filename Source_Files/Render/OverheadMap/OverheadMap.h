// Draws the overhead map, and the map on a terminal's checkpoint page.
#pragma once

#include <vector>

#include "Render/OverheadMap/OverheadMapFeatures.h"
#include "Render/Overlay/Overlay.h"

namespace talus {

struct World;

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

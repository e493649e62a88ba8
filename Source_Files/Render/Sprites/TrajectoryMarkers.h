#pragma once

#include <span>
#include <vector>

#include "Files/Shapes/ShapeLibrary.h"
#include "Render/Sprites/Billboard.h"

namespace talus {

struct TrajectoryMarker {
    Spot spot;
    Billboard quad;
    /// The marker's bitmap and colours; `frame` is null.
    SpriteFrame image;
};

/// Shows a grenade's trajectory as a dotted curve, with a ring where it detonates.
class TrajectoryMarkers {
public:
    TrajectoryMarkers();

    /// The markers for a trajectory. Valid until the next call.
    std::span<const TrajectoryMarker> lay_out(std::span<const Spot> path, const Level& level, const Camera& camera);

private:
    Bitmap dot_;
    Bitmap ring_;
    ColourTable colours_{};
    std::vector<TrajectoryMarker> markers_;
};

}  // namespace talus

// A polygon's floor for the overhead map: hill-shaded, split at the shoreline, and crossed by contour lines.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "GameWorld/Mechanisms/Media.h"

namespace talus {

/// A sample of the floor, in WU.
struct ReliefPoint {
    double x = 0;
    double y = 0;
    double height = 0;
    /// Depth of the media here; negative on dry ground.
    double depth = -1;
    /// Hill-shading, lit from the north-west. Level ground has 1.
    double light = 1;
};

/// A convex piece of floor, either wholly under media or wholly dry.
struct ReliefPatch {
    std::vector<ReliefPoint> corners;
    bool is_wet = false;
};

using ReliefLine = std::array<ReliefPoint, 2>;

struct Relief {
    std::vector<ReliefPatch> patches;
    std::vector<ReliefLine> contours;
    std::vector<ReliefLine> shores;
};

/// Sampling intervals, in WU.
struct ReliefDetail {
    /// Contours lie half-way between multiples of this, which keeps them off the ends of ramps.
    double contour_interval = 0.25;
    /// A curved floor is sampled about this far apart.
    double sample_spacing = 0.25;
};

Relief relief_of(const Polygon& polygon, std::span<const MediaState> medias, const ReliefDetail& detail);

}  // namespace talus

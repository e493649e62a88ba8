// One polygon's floor as the overhead map has it: shaded by its slope, cut at the shore, and crossed by contours.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "GameWorld/Mechanisms/Media.h"

namespace talus {

/// In world units.
struct ReliefPoint {
    double x = 0;
    double y = 0;
    double height = 0;
    /// Of the liquid over it; negative where it is dry.
    double depth = -1;
    /// From the north-west. Level ground has 1.
    double light = 1;
};

/// Convex, and wholly wet or wholly dry.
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

/// In world units.
struct ReliefDetail {
    /// Contours lie half-way between its multiples, which keeps them off the ends of ramps.
    double contour_interval = 0.25;
    /// A curved floor is sampled about this far apart.
    double sample_spacing = 0.25;
};

Relief relief_of(const Polygon& polygon, std::span<const MediaState> medias, const ReliefDetail& detail);

}  // namespace talus

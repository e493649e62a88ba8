// The heights of the floors and ceilings along a line. Everything that touches the line is built from this one
// list, so neighbouring triangles share their vertices exactly and no crack can open.
#pragma once

#include <array>
#include <memory_resource>
#include <span>
#include <vector>

#include "Map/Junction.h"

namespace talus {

/// No stretch of a curve is cut into more than 2 to this power pieces. Only ripples can need that many everywhere.
inline int most_halvings(const Surface& surface) {
    return surface.is_rippled() ? 7 : 10;
}

/// Travelling waves are meshed in every frame, so far ones can be given fewer triangles.
struct Detail {
    FinePoint eye;
    /// A pixel's height over its distance. With 0, every curve has its full detail.
    double pixel = 0;

    bool is_straight(const Surface& surface, FinePoint from, FinePoint to) const;
};

/// A place on a line. From one station to the next, all four surfaces are straight and none crosses another.
struct Station {
    /// In world units.
    float x = 0;
    float y = 0;
    /// From 0 at the line's first point to 1 at its second.
    double fraction = 0;
    /// Indexed like `Line::polygons`. A line with one polygon has it on both sides.
    std::array<Fine, 2> floors{};
    std::array<Fine, 2> ceilings{};
    /// Every height at which anything has a vertex here, in order.
    std::pmr::vector<Fine> column;
};

using Profile = std::pmr::vector<Station>;

Profile profile_of(const Level& level, std::span<const Junction> junctions, const Line& line,
                   const Detail& detail = {}, std::pmr::memory_resource* memory = std::pmr::get_default_resource());

}  // namespace talus

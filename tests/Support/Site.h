// Test levels are described in their own coordinates, u and v, and then turned, mirrored and moved onto the map.
#pragma once

#include <functional>
#include <ostream>
#include <vector>

#include "Map/Level.h"

namespace talus::test {

/// A rotation, mirroring and offset that place a test level on the map.
struct Site {
    Angle turn = 0;
    bool mirrored = false;
    WorldPoint origin;

    WorldPoint to_map(WorldPoint local) const;
    WorldPoint to_local(WorldPoint place) const;
    /// `degrees` runs from +u toward +v.
    FineAngle yaw(double degrees) const;
    /// A function of u and v, of degree two at most, in map coordinates.
    Equation equation(const std::function<double(double, double)>& height) const;
};

/// Five placements: unchanged, mirrored, turned by 90 degrees, turned by about 37, and mirrored and turned far from
/// the origin.
std::vector<Site> sites();
std::ostream& operator<<(std::ostream& out, const Site& site);

using Height = std::function<double(double u, double v)>;

inline Height level_at(double z) {
    return [z](double, double) { return z; };
}

inline Height ramp(double grade, double z_at_zero = 0) {
    return [=](double u, double) { return z_at_zero + grade * u; };
}

/// A rectangle that becomes one polygon. Cells join where they share a whole edge.
struct Cell {
    double from_u = 0;
    double to_u = 0;
    Height floor = level_at(0);
    Height ceiling = level_at(30);
    double from_v = -2;
    double to_v = 2;
};

/// Polygon n is cell n. The level has one light, at full brightness.
Level build_level(const Site& site, const std::vector<Cell>& cells);

}  // namespace talus::test

// Convex polygons in world units, for analysis and drawing. They use doubles, so the simulation must not.
#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <optional>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// A convex polygon's corners, clockwise on the map.
using Winding = std::vector<WorldPoint>;
/// A function that is linear, or nearly so, across a winding; a height, for example.
using ScalarField = std::function<double(WorldPoint)>;

double height_of(const Surface& surface, WorldPoint p);
double distance_between(WorldPoint a, WorldPoint b);
WorldPoint point_between(WorldPoint a, WorldPoint b, double fraction);

Winding winding_of(Outline outline);
/// Subdivides an outline into windings on which all the surfaces are planes, or nearly so.
std::vector<Winding> planar_windings(Outline outline, std::initializer_list<const Surface*> surfaces);

/// The part where `field` is not negative; empty if there is none.
Winding clip_winding(const Winding& winding, const ScalarField& field);
/// The segment along which `field` is zero.
std::optional<std::array<WorldPoint, 2>> zero_contour(const Winding& winding, const ScalarField& field);

double area_of(const Winding& winding);
/// The mean of the corners.
WorldPoint midpoint_of(const Winding& winding);

}  // namespace talus

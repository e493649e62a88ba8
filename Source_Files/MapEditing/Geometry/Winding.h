// Convex parts of polygons, in world units. Surveys are for people, so unlike the simulation they use doubles.
#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <optional>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// Its corners, clockwise on the map.
using Winding = std::vector<WorldPoint>;
/// Something that changes evenly across a piece, such as a height.
using ScalarField = std::function<double(WorldPoint)>;

double height_of(const Surface& surface, WorldPoint p);
double distance_between(WorldPoint a, WorldPoint b);
WorldPoint point_between(WorldPoint a, WorldPoint b, double fraction);

Winding winding_of(Outline outline);
/// Cuts an outline into pieces on each of which all these surfaces are planes, or nearly so.
std::vector<Winding> planar_windings(Outline outline, std::initializer_list<const Surface*> surfaces);

/// Where the measure is not negative; empty if that is nowhere.
Winding clip_winding(const Winding& piece, const ScalarField& measure);
/// Where it changes sign.
std::optional<std::array<WorldPoint, 2>> zero_contour(const Winding& piece, const ScalarField& measure);

double area_of(const Winding& piece);
/// The mean of its corners.
WorldPoint midpoint_of(const Winding& piece);

}  // namespace talus

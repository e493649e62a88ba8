// From rooms of any shape to the convex polygons that Marathon needs.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "Core/Geometry.h"

namespace talus::plan {

/// The edges of a region, in any order, each with the region on its right.
using Boundary = std::vector<Segment>;

/// Cutting takes time with the cube of this.
constexpr int most_boundary_edges = 400;

/// Cuts edges wherever part of one runs back along another, so that neighbours have whole edges in common,
/// and then removes the pairs of edges that cancel within one boundary.
void match_edges(std::vector<Boundary>& boundaries);

/// Clockwise convex polygons of up to eight corners, which add no new points. Nothing if the boundary crosses
/// itself.
std::optional<std::vector<std::vector<Point>>> convex_pieces(const Boundary& boundary);

/// Whether `edge` runs along one leg of `stretch`, allowing for the rounding of corners.
bool lies_along(const Segment& edge, std::span<const Point> stretch);

}  // namespace talus::plan

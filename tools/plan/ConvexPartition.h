// Cuts rooms of any shape into the convex polygons that Marathon needs.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "Core/Geometry.h"

namespace talus::plan {

/// The edges of a region, in any order, each with the region on its right.
using Boundary = std::vector<Segment>;

/// Partitioning takes cubic time in the number of edges.
constexpr int max_boundary_edges = 400;

/// Splits edges where they partly overlap an opposite edge, so that neighbours share whole edges. Then removes the
/// pairs that cancel within one boundary.
void match_edges(std::vector<Boundary>& boundaries);

/// Clockwise convex polygons of up to eight corners, with no new points; nothing if the boundary crosses itself.
std::optional<std::vector<std::vector<Point>>> convex_pieces(const Boundary& boundary);

/// Whether `edge` lies on one segment of `polyline`, allowing for rounding.
bool lies_along(const Segment& edge, std::span<const Point> polyline);

}  // namespace talus::plan

// Draws labels and markers over a plan. A label is skipped if an earlier one has taken its space.
#pragma once

#include <map>
#include <span>

#include "MML/Settings/ScenarioSettings.h"
#include "map/plot/Floors.h"

namespace talus::plot {

/// Marks objects, control panels, annotations, and where teleporters lead.
void mark_objects(const Level& level, const ScenarioSettings& settings, std::span<const Index> polygons,
                  const View& view, SvgPage& page);
/// For each polygon, the polygons that are drawn over it.
using OccludingPolygons = std::map<Index, std::vector<Index>>;

/// Writes polygon numbers, in brackets if hidden, and the heights of level floors where they fit.
void mark_numbers(const Level& level, std::span<const Index> polygons, const OccludingPolygons& occluders,
                  const View& view, SvgPage& page);
void mark_contours(std::span<const ContourPoint> contour_points, double interval, const View& view, SvgPage& page);
void mark_downhill(const Level& level, std::span<const Index> polygons, const OccludingPolygons& occluders,
                   const View& view, SvgPage& page);

}  // namespace talus::plot

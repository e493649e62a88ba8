// What is written over a plan. Each gives way to those that were put there before it.
#pragma once

#include <map>
#include <span>

#include "MML/Settings/ScenarioSettings.h"
#include "map/plot/Floors.h"

namespace talus::plot {

/// Objects, panels, the level's own labels, and where teleporters lead.
void mark_things(const Level& level, const ScenarioSettings& settings, std::span<const Index> polygons,
                 const View& view, Sheet& sheet);
/// For a polygon, those that are drawn over it.
using Covers = std::map<Index, std::vector<Index>>;

/// With the height of a level floor, where there is room for it. The number of a hidden polygon is in brackets.
void mark_numbers(const Level& level, std::span<const Index> polygons, const Covers& covers, const View& view,
                  Sheet& sheet);
void mark_contours(std::span<const SpotHeight> spots, double interval, const View& view, Sheet& sheet);
void mark_downhill(const Level& level, std::span<const Index> polygons, const Covers& covers, const View& view,
                   Sheet& sheet);

}  // namespace talus::plot

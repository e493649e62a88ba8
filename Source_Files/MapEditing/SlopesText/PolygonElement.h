// Pieces of a slopes file's text, for the commands that change or add `<polygon>` elements.
#pragma once

#include <span>
#include <string>
#include "Files/Map/MapFile.h"
#include "MML/Slopes/ElementSpec.h"

namespace talus {

/// An element that gives one surface to these polygons. With `corners`, there is only one of them.
std::string polygon_element_text(std::span<const Index> polygons, Outline corners, SurfaceKind kind,
                                 const SurfaceSlope& slope);

/// The level's name, if `<level name>` would find it and no other.
std::optional<std::string> unique_level_name(const MapFile& map, int number);

/// Whether there are some, and they fit no plane.
bool are_twisted(const std::vector<WorldVertex>& vertices);
const std::optional<SurfaceSlope>& slope_of(const PolygonSlopes& slopes, SurfaceKind kind);
inline constexpr std::array surface_kinds{SurfaceKind::floor, SurfaceKind::ceiling, SurfaceKind::media};

}  // namespace talus

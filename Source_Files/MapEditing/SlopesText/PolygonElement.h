// Helpers for operations that change or add the `<polygon>` elements of a slopes file.
#pragma once

#include <span>
#include <string>

#include "Files/Map/MapFile.h"
#include "MML/Slopes/ElementSpec.h"

namespace talus {

/// The XML of a `<polygon>` element that gives one surface to these polygons. Only a lone one may have `corners`.
std::string polygon_element_text(std::span<const Index> indices, Outline corners, SurfaceKind kind,
                                 const SurfaceSlope& slope);

/// The level's name, if `<level name>` would select that level and no other.
std::optional<std::string> unique_level_name(const MapFile& map, int number);

/// The `<floor>`, `<ceiling>` or `<liquid>` children of a `<polygon>` element. The last one counts.
std::vector<const XmlElement*> surface_elements(const XmlElement& polygon, SurfaceKind kind);

/// Whether the vertices fit no single plane. False if there are none.
bool are_twisted(const std::vector<WorldVertex>& vertices);

}  // namespace talus

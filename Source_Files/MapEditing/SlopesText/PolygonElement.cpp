#include "MapEditing/SlopesText/PolygonElement.h"

#include <fmt/core.h>

#include <cassert>

#include "Core/Text.h"

namespace talus {

std::string polygon_element_text(std::span<const Index> indices, Outline corners, SurfaceKind kind,
                                 const SurfaceSlope& slope) {
    assert(corners.empty() || indices.size() == 1);
    std::string text = fmt::format("<polygon index=\"{}\"", index_text(indices));
    if (!corners.empty()) text += fmt::format(" corners=\"{}\"", corners_text(corners));
    text += ">\n";
    const std::string surface = to_xml(element_for(kind, slope));
    for (const std::string_view line : split(surface, "\n")) text += fmt::format("  {}\n", line);
    return text + "</polygon>\n";
}

std::optional<std::string> unique_level_name(const MapFile& map, int number) {
    const std::string name = map.level_name(number);
    const bool is_unique = map.levels_named(name) == std::vector{number};
    return is_unique && !trimmed(name).empty() && printable(name) == name ? std::optional(name) : std::nullopt;
}

std::vector<const XmlElement*> surface_elements(const XmlElement& polygon, SurfaceKind kind) {
    return polygon.children_named(surface_names[static_cast<int>(kind)]);
}

bool are_twisted(const std::vector<WorldVertex>& vertices) {
    return !vertices.empty() && !fit_one_plane(vertices);
}

}  // namespace talus

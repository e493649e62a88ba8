#include "MML/SlopesWriter.h"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

namespace talus {
namespace {

/// The shortest text that reads back as the same number. Adding zero turns -0 into 0.
std::string to_text(double value) {
    return fmt::format("{}", value + 0.0);
}

std::string to_text(WorldPoint point) {
    return to_text(point.x) + ',' + to_text(point.y);
}

std::string to_text(const IndexRange& range) {
    return range.first == range.last ? fmt::format("{}", range.first)
                                     : fmt::format("{}-{}", range.first, range.last);
}

template <typename Item>
std::string to_text(const std::vector<Item>& items) {
    std::string list;
    for (const Item& item : items) list.append(list.empty() ? "" : " ").append(to_text(item));
    return list;
}

template <typename Value>
void set(pugi::xml_node element, const char* name, const Value& value) {
    element.append_attribute(name) = to_text(value).c_str();
}

void write_surface(pugi::xml_node polygon, const char* name, const std::optional<SurfaceSlope>& slope) {
    if (!slope) return;
    pugi::xml_node element = polygon.append_child(name);
    if (const std::optional<Equation>& equation = slope->shape.equation) {
        const auto set_unless_zero = [&](const char* coefficient, double value) {
            if (value != 0) set(element, coefficient, value);
        };
        set_unless_zero("sx", equation->sx);
        set_unless_zero("sy", equation->sy);
        set(element, "b", equation->b);
        set_unless_zero("sxx", equation->sxx);
        set_unless_zero("sxy", equation->sxy);
        set_unless_zero("syy", equation->syy);
    }
    for (const WorldVertex& vertex : slope->shape.vertices) {
        const pugi::xml_node child = element.append_child("vertex");
        set(child, "x", vertex.x);
        set(child, "y", vertex.y);
        set(child, "z", vertex.z);
    }
    for (const Arch& arch : slope->shape.arches) {
        const pugi::xml_node child = element.append_child("arch");
        set(child, "from", arch.from);
        set(child, "to", arch.to);
        set(child, "width", arch.width);
        set(child, "rise", arch.rise);
    }
}

void write_level(pugi::xml_node element, const LevelSlopes& level) {
    if (level.index) element.append_attribute("index") = *level.index;
    if (level.name) element.append_attribute("name") = level.name->c_str();
    for (const PolygonSlopes& polygon : level.polygons) {
        const pugi::xml_node child = element.append_child("polygon");
        set(child, "index", polygon.indices);
        if (!polygon.corners.empty()) set(child, "corners", polygon.corners);
        write_surface(child, "floor", polygon.floor);
        write_surface(child, "ceiling", polygon.ceiling);
        write_surface(child, "liquid", polygon.liquid);
    }
}

}  // namespace

std::string write_slopes(const Slopes& slopes) {
    pugi::xml_document document;
    pugi::xml_node element = document.append_child("marathon").append_child("slopes");
    element.append_attribute("version") = slopes_version;
    if (slopes.map_checksum) element.append_attribute("map") = *slopes.map_checksum;
    // Files that omit this keep the cautious default; new ones let monsters use every passage that they fit.
    element.append_child("physics").append_attribute("pathing") = "exact";
    for (const LevelSlopes& level : slopes.levels) write_level(element.append_child("level"), level);

    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace talus

#include "MML/Slopes/SlopesWriter.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

#include "MML/Slopes/SlopesAttributes.h"

namespace talus {
namespace {

/// The shortest text that reads back as the same number. Adding zero turns -0 into 0.
std::string exact_text(double value) {
    return fmt::format("{}", value + 0.0);
}

void append_attributes(pugi::xml_node element, const SlopesAttributes& attributes) {
    for (const SlopesAttribute& attribute : attributes) {
        if (const auto text = attribute.write(exact_text))
            element.append_attribute(std::string(attribute.name).c_str()) = text->c_str();
    }
}

pugi::xml_node append_element(pugi::xml_node parent, std::string_view name, const auto& value) {
    const pugi::xml_node element = parent.append_child(std::string(name).c_str());
    append_attributes(element, attributes_of(value));
    return element;
}

void write_pose(pugi::xml_node element, const Coefficients& coefficients,
                const std::vector<WorldVertex>& vertices) {
    SlopesAttributes attributes = attributes_of(coefficients);
    std::rotate(attributes.begin(), attributes.end() - 1, attributes.end());  // The origin is written first.
    append_attributes(element, attributes);
    for (const WorldVertex& vertex : vertices) append_element(element, "vertex", vertex);
}

void write_motion(pugi::xml_node surface, const MotionSpec& motion, WorldPoint origin) {
    pugi::xml_node element = append_element(surface, "motion", motion);
    if (motion.rules.source != none) element.remove_attribute("mode");
    for (const MotionKey& key : motion.keys) {
        Coefficients coefficients = key.coefficients;
        // The surface is written in map coordinates, so its keys must name the origin that they inherited from it.
        if (!coefficients.origin && key.vertices.empty() && (origin.x != 0 || origin.y != 0))
            coefficients.origin = origin;
        write_pose(append_element(element, "key", key), coefficients, key.vertices);
    }
}

void write_settings(pugi::xml_node parent, const SlopeSettingChanges& changes) {
    const pugi::xml_node physics = append_element(parent, "physics", changes);
    if (physics.first_attribute().empty()) parent.remove_child(physics);
    for (const auto& grip : changes.grips) append_element(parent, "grip", grip);
}

void write_surface(pugi::xml_node polygon, std::string_view name, const SurfaceSlope& slope) {
    const pugi::xml_node element = append_element(polygon, name, slope);
    Coefficients coefficients;
    for (Index i = 0; slope.shape.equation && i < count_of(coefficient_members); ++i) {
        const double value = (*slope.shape.equation).*coefficient_members[i];
        if (value != 0 || coefficient_members[i] == &Equation::b) coefficients.values[i] = value;
    }
    write_pose(element, coefficients, slope.shape.vertices);
    if (slope.motion) write_motion(element, *slope.motion, slope.origin);
    for (const Wave& wave : slope.shape.waves) append_element(element, "wave", wave);
    for (const Arch& arch : slope.shape.arches) append_element(element, "arch", arch);
}

}  // namespace

std::string write_slopes(const Slopes& slopes) {
    pugi::xml_document document;
    const pugi::xml_node root = append_element(document.append_child("marathon"), "slopes", slopes);
    // A file that omits pathing gets the cautious default. New files let monsters use every passage that they fit.
    SlopeSettingChanges settings = slopes.settings;
    settings.exact_pathing = settings.exact_pathing.value_or(true);
    write_settings(root, settings);

    for (const LevelSlopes& level : slopes.levels) {
        const pugi::xml_node block = append_element(root, "level", level);
        write_settings(block, level.settings);
        for (const PolygonSlopes& polygon : level.polygons) {
            const pugi::xml_node element = append_element(block, "polygon", polygon);
            for (const SurfaceKind kind : all_surface_kinds) {
                if (const auto& slope = polygon.surface(kind))
                    write_surface(element, surface_names[static_cast<int>(kind)], *slope);
            }
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace talus

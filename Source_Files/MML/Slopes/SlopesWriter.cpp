#include "MML/Slopes/SlopesWriter.h"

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

void write_pose(pugi::xml_node element, const Coefficients& coefficients,
                const std::vector<WorldVertex>& vertices) {
    if (coefficients.origin) set(element, "origin", *coefficients.origin);
    for (Index i = 0; i < count_of(coefficient_names); ++i) {
        if (const std::optional<double>& value = coefficients.values[i]) set(element, coefficient_names[i], *value);
    }
    for (const WorldVertex& vertex : vertices) {
        const pugi::xml_node child = element.append_child("vertex");
        set(child, "x", vertex.x);
        set(child, "y", vertex.y);
        set(child, "z", vertex.z);
    }
}

void write_motion(pugi::xml_node element, const MotionSpec& motion, WorldPoint origin) {
    const MotionRules& rules = motion.rules;
    const std::string trigger(trigger_names[static_cast<int>(rules.trigger)]);
    element.append_attribute("trigger") = trigger.c_str();
    if (rules.source != none) element.append_attribute(trigger.c_str()) = rules.source;
    if (rules.source == none)
        element.append_attribute("mode") = std::string(mode_names[static_cast<int>(rules.mode)]).c_str();
    element.append_attribute("blocked") = std::string(blocked_names[static_cast<int>(rules.blocked)]).c_str();
    for (const MotionKey& key : motion.keys) {
        const pugi::xml_node child = element.append_child("key");
        Coefficients coefficients = key.coefficients;
        // The surface itself is written in map coordinates, so its keys must name the origin that they had from it.
        if (!coefficients.origin && key.vertices.empty() && (origin.x != 0 || origin.y != 0))
            coefficients.origin = origin;
        set(child, "seconds", key.seconds);
        write_pose(child, coefficients, key.vertices);
    }
}

void write_rules(pugi::xml_node parent, const SlopeSettingChanges& rules, bool is_for_file) {
    pugi::xml_node physics = parent.append_child("physics");
    if (rules.friction) set(physics, "friction", *rules.friction);
    if (rules.gravity) physics.append_attribute("gravity") = *rules.gravity;
    if (rules.runs_along_surface)
        physics.append_attribute("run_distance") = *rules.runs_along_surface ? "surface" : "map";
    if (rules.exact_projectiles)
        physics.append_attribute("projectiles") = *rules.exact_projectiles ? "exact" : "fast";
    // Files that omit this keep the cautious default; new ones let monsters use every passage that they fit.
    if (is_for_file || rules.exact_pathing)
        physics.append_attribute("pathing") = rules.exact_pathing.value_or(true) ? "exact" : "worst_case";
    if (physics.first_attribute().empty()) parent.remove_child(physics);
    for (const auto& [monster, value] : rules.grips) {
        pugi::xml_node grip = parent.append_child("grip");
        grip.append_attribute("monster") = monster;
        set(grip, "value", value);
    }
}

void write_surface(pugi::xml_node polygon, const char* name, const std::optional<SurfaceSlope>& slope) {
    if (!slope) return;
    pugi::xml_node element = polygon.append_child(name);
    if (slope->keeps_flat_height) element.append_attribute("flat") = "keep";
    Coefficients coefficients;
    for (Index i = 0; slope->shape.equation && i < count_of(coefficient_members); ++i) {
        const double value = (*slope->shape.equation).*coefficient_members[i];
        if (value != 0 || coefficient_members[i] == &Equation::b) coefficients.values[i] = value;
    }
    write_pose(element, coefficients, slope->shape.vertices);
    if (slope->motion) write_motion(element.append_child("motion"), *slope->motion, slope->origin);
    for (const Wave& wave : slope->shape.waves) {
        const pugi::xml_node child = element.append_child("wave");
        set(child, "amplitude", wave.amplitude);
        set(child, "wavelength", wave.wavelength);
        set(child, "seconds", wave.seconds);
        set(child, "direction", wave.direction_degrees);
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
    write_rules(element, level.rules, false);
    for (const PolygonSlopes& polygon : level.polygons) {
        const pugi::xml_node child = element.append_child("polygon");
        set(child, "index", polygon.indices);
        if (!polygon.corners.empty()) set(child, "corners", polygon.corners);
        if (polygon.friction) set(child, "friction", *polygon.friction);
        write_surface(child, "floor", polygon.floor);
        write_surface(child, "ceiling", polygon.ceiling);
        write_surface(child, "liquid", polygon.media);
    }
}

}  // namespace

std::string write_slopes(const Slopes& slopes) {
    pugi::xml_document document;
    pugi::xml_node element = document.append_child("marathon").append_child("slopes");
    element.append_attribute("version") = slopes_version;
    if (slopes.map_checksum) element.append_attribute("map") = *slopes.map_checksum;
    write_rules(element, slopes.rules, true);
    for (const LevelSlopes& level : slopes.levels) write_level(element.append_child("level"), level);

    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace talus

#include "Scenario/Unsupported.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Text.h"
#include "MML/Values.h"

namespace talus {
namespace {

constexpr auto applied_sections = std::to_array<std::string_view>({"animated_textures",
                                                                   "control_panels",
                                                                   "damage_kicks",
                                                                   "default_levels",
                                                                   "dynamic_limits",
                                                                   "faders",
                                                                   "infravision",
                                                                   "items",
                                                                   "landscapes",
                                                                   "liquids",
                                                                   "monsters",
                                                                   "motion_sensor",
                                                                   "opengl",
                                                                   "overhead_map",
                                                                   "platforms",
                                                                   "player",
                                                                   "scenario",
                                                                   "scenery",
                                                                   "slopes",
                                                                   "sounds",
                                                                   "stringset",
                                                                   "texture_loading",
                                                                   "view",
                                                                   "weapons"});

/// File names, terminal labels and item names.
constexpr std::array applied_string_sets{129, 135, 150};

/// An element that has no effect inside a parent that has. With an attribute, only that is without effect.
struct Gap {
    std::string_view parent;
    std::string_view element;
    std::string_view feature;
    std::string_view attribute;
};

constexpr auto gaps = std::to_array<Gap>({
    {"marathon", "interface", "HUD and menu layout"},
    {"marathon", "software", "software renderer settings"},
    {"marathon", "console", "the console"},
    {"marathon", "logging", "log settings"},
    {"marathon", "player_name", "network names"},
    {"marathon", "player", "the reach of guided missiles", "half_visual_arc"},
    {"marathon", "player", "the reach of guided missiles", "half_vertical_visual_arc"},
    {"marathon", "player", "the reach of guided missiles", "visual_range"},
    {"marathon", "player", "the reach of guided missiles", "dark_visual_range"},
    {"opengl", "texture", "replacement textures", "normal_image"},
    {"opengl", "texture", "replacement textures", "glow_image"},
    {"opengl", "texture", "replacement textures", "offset_image"},
    {"opengl", "model", "3D models"},
    {"opengl", "shader", "shaders"},
    {"liquids", "liquid", "the choice of tint under a liquid", "submerged"},
    {"marathon", "motion_sensor", "the motion sensor's scale", "scale"},
    {"view", "fov", "zoom", "tunnel"},
    {"overhead_map", "paths", "monsters' paths on the map"},
    {"view", "font", "fonts"},
    {"overhead_map", "font", "fonts"},
    {"marathon_levels", "end", "scripts for the end of the game"},
    {"marathon_levels", "restore", "scripts for leaving the map"},
    {"", "lua", "Lua"},
    {"", "movie", "movies"},
    {"", "load_screen", "loading screens"},
});

/// Terminals take those colours, and they lay nothing out.
bool gives_only_colours(const XmlElement& element) {
    return element.name == "interface" && element.attributes.empty() &&
           std::all_of(element.children.begin(), element.children.end(),
                       [](const XmlElement& child) { return child.name == "color"; });
}

void find_gaps(const XmlElement& parent, std::vector<std::string>& features) {
    for (const XmlElement& element : parent.children) {
        if (gives_only_colours(element)) continue;
        bool is_without_effect = false;
        for (const Gap& gap : gaps) {
            if (element.name == gap.element && (gap.parent.empty() || gap.parent == parent.name) &&
                (gap.attribute.empty() || element.attribute(gap.attribute) != nullptr)) {
                features.emplace_back(gap.feature);
                is_without_effect = is_without_effect || gap.attribute.empty();
            }
        }
        if (is_without_effect || element.name == "slopes") continue;  // Slopes have their own checks.
        if (parent.name == "marathon" &&
            std::count(applied_sections.begin(), applied_sections.end(), element.name) == 0) {
            features.push_back(fmt::format("<{}>", excerpt(element.name)));
            continue;
        }
        const int set = mml::integer_in(element, "index", 0, mml::most_short).value_or(none);
        if (element.name == "stringset" &&
            std::count(applied_string_sets.begin(), applied_string_sets.end(), set) == 0)
            features.emplace_back("the wording of menus and messages");
        find_gaps(element, features);
    }
}

}  // namespace

void Unsupported::say(const std::string& file, const std::vector<std::string>& features, Warnings& warnings) {
    std::string list;
    for (const std::string& feature : features) {
        if (said_.insert(feature).second) list.append(list.empty() ? "" : "; ").append(feature);
    }
    if (!list.empty()) warnings.add({file}, "not supported, so skipped here and in any other file: " + list);
}

void Unsupported::check(const XmlDocument& document, Warnings& warnings) {
    std::vector<std::string> features;
    for (const XmlElement& root : document.top.children) {
        if (root.name == "marathon" || root.name == "marathon_levels") find_gaps(root, features);
    }
    say(document.file, features, warnings);
}

}  // namespace talus

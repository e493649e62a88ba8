#include "MML/Settings/OverheadMapStyle.h"

#include <algorithm>
#include <optional>

#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

constexpr int widest_line = 8;

OverheadMapStyle standard_style(bool is_marathon_1) {
    OverheadMapStyle style{};
    const auto set = [&](std::initializer_list<OverheadMapColour> roles, Pixel colour) {
        for (const OverheadMapColour role : roles) style.colours[static_cast<int>(role)] = colour;
    };
    set({OverheadMapColour::ground, OverheadMapColour::teleporter}, {14, 62, 30, 255});
    set({OverheadMapColour::platform}, {128, 26, 22, 255});
    set({OverheadMapColour::water}, {18, 58, 104, 255});
    set({OverheadMapColour::lava, OverheadMapColour::minor_ouch}, {122, 48, 8, 255});
    set({OverheadMapColour::sewage, OverheadMapColour::jjaro}, {78, 92, 12, 255});
    set({OverheadMapColour::goo, OverheadMapColour::major_ouch}, {112, 16, 118, 255});
    set({OverheadMapColour::wall}, {70, 240, 110, 255});
    set({OverheadMapColour::step}, {36, 156, 70, 255});
    set({OverheadMapColour::civilian}, {70, 130, 255, 255});
    set({OverheadMapColour::alien, OverheadMapColour::checkpoint}, {255, 60, 50, 255});
    set({OverheadMapColour::item}, {255, 255, 255, 255});
    set({OverheadMapColour::projectile}, {255, 240, 40, 255});
    set({OverheadMapColour::label, OverheadMapColour::level_name}, {190, 255, 200, 255});

    style.living.fill(MapMarker::alien);
    for (const int type : is_marathon_1 ? std::vector{1, 6, 7, 8, 9} : std::vector{12, 13, 14, 15, 43, 44, 45, 46})
        style.living[type] = MapMarker::civilian;
    style.dead.fill(MapMarker::unmarked);
    style.dead[12] = MapMarker::civilian;
    if (!is_marathon_1) style.dead[13] = MapMarker::civilian;
    return style;
}

void read_marker(const XmlElement& element, std::string_view key, std::span<MapMarker> markers) {
    if (const auto index = mml::required_integer(element, key, 0, count_of(markers) - 1))
        mml::read_integer(element, "type", -1, 1, markers[*index]);
}

void read_line_width(const XmlElement& element, OverheadMapStyle& style) {
    const std::optional<int> kind = mml::supported_integer(element, "index", 0, 1);
    const std::optional<int> zoom = mml::required_integer(element, "scale", 0, map_zoom_count - 1);
    if (kind && zoom)
        mml::read_integer(element, "width", 0, widest_line,
                          (*kind == 0 ? style.wall_widths : style.step_widths)[*zoom]);
}

void read_section(const XmlElement& section, OverheadMapStyle& style) {
    for (const XmlElement* colour : section.children_named("color")) {
        // The indices between these ranges are for hills, panel lines and monster paths, which are not drawn.
        for (const auto& [first, last] : {std::pair(OverheadMapColour::ground, OverheadMapColour::goo),
                                          {OverheadMapColour::wall, OverheadMapColour::step},
                                          {OverheadMapColour::civilian, OverheadMapColour::level_name},
                                          {OverheadMapColour::minor_ouch, OverheadMapColour::teleporter}}) {
            if (const auto role =
                    mml::supported_integer(*colour, "index", static_cast<int>(first), static_cast<int>(last)))
                read_colour(*colour, style.colours[*role]);
        }
    }
    for (const XmlElement& element : section.children) {
        if (mml::is_named(element, "assign_live")) read_marker(element, "monster", style.living);
        if (mml::is_named(element, "assign_dead")) read_marker(element, "coll", style.dead);
        if (mml::is_named(element, "aliens")) mml::read_boolean(element, "on", style.shows_aliens);
        if (mml::is_named(element, "items")) mml::read_boolean(element, "on", style.shows_items);
        if (mml::is_named(element, "projectiles")) mml::read_boolean(element, "on", style.shows_projectiles);
        if (mml::is_named(element, "line_width")) read_line_width(element, style);
    }
}

}  // namespace

OverheadMapStyle read_overhead_map_style(std::span<const XmlDocument> documents, bool is_marathon_1) {
    OverheadMapStyle style = standard_style(is_marathon_1);
    for (const XmlDocument& document : documents) {
        for (const XmlElement* section : document.sections("overhead_map")) read_section(*section, style);
    }
    return style;
}

void read_colour(const XmlElement& element, Pixel& colour) {
    const auto read = [&](std::string_view name, std::uint8_t& part) {
        if (const std::optional<double> value = mml::number_attribute(element, name, mml::max_int16))
            part = static_cast<std::uint8_t>(round_to_integer(255 * std::clamp(*value, 0.0, 1.0)));
    };
    read("red", colour.red);
    read("green", colour.green);
    read("blue", colour.blue);
}

}  // namespace talus

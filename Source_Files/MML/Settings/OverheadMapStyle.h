// What the overhead map shows, and in which colours.
#pragma once

#include <array>
#include <span>

#include "Core/Pixel.h"
#include "Core/ShapeId.h"
#include "MML/Xml/Xml.h"

namespace talus {

constexpr int map_zoom_count = 4;

/// The values are MML's colour indices.
enum class OverheadMapColour : std::uint8_t {
    ground,
    platform,
    water,
    lava,
    sewage,
    jjaro,
    goo,
    wall = 8,
    step,
    civilian = 11,
    alien,
    item,
    projectile,
    checkpoint,
    label,
    level_name,
    minor_ouch = 19,
    major_ouch,
    teleporter,
};

/// How a monster is drawn. The values are those of MML's `type` attribute.
enum class MapMarker : std::int8_t { unmarked = -1, civilian, alien };

struct OverheadMapStyle {
    std::array<Pixel, 22> colours;
    /// Line widths for each zoom level, in pixels of a screen that is 480 high.
    std::array<float, map_zoom_count> wall_widths{1, 1.25F, 1.5F, 2};
    std::array<float, map_zoom_count> step_widths{0.6F, 0.7F, 0.8F, 1};
    /// Markers for living monsters, by monster type.
    std::array<MapMarker, 47> living;
    /// Markers for corpses, by collection.
    std::array<MapMarker, collection_count> dead;
    bool shows_aliens = false;
    bool shows_items = false;
    bool shows_projectiles = false;

    Pixel colour(OverheadMapColour role) const { return colours[static_cast<int>(role)]; }
};

/// Starts from the game's defaults and applies each `<overhead_map>`.
OverheadMapStyle read_overhead_map_style(std::span<const XmlDocument> documents, bool is_marathon_1);

/// Reads the attributes `red`, `green` and `blue`, from 0 to 1. A missing one leaves its channel unchanged.
void read_colour(const XmlElement& element, Pixel& colour);

}  // namespace talus

// What the overhead map shows, and in which colours.
#pragma once

#include <array>
#include <span>

#include "Core/Pixel.h"
#include "Core/ShapeId.h"
#include "MML/Xml/Xml.h"

namespace talus {

constexpr int map_zoom_count = 4;

/// The values are the indices of MML.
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

/// The values are those of MML.
enum class MapMarker : std::int8_t { unmarked = -1, civilian, alien };

struct OverheadMapStyle {
    std::array<Pixel, 22> colours;
    /// By zoom, in pixels of a screen 480 high.
    std::array<float, map_zoom_count> wall_widths{1, 1.25F, 1.5F, 2};
    std::array<float, map_zoom_count> step_widths{0.6F, 0.7F, 0.8F, 1};
    /// By type of monster.
    std::array<MapMarker, 47> living;
    /// By collection.
    std::array<MapMarker, collection_count> dead;
    bool shows_aliens = false;
    bool shows_items = false;
    bool shows_projectiles = false;

    Pixel colour(OverheadMapColour ink) const { return colours[static_cast<int>(ink)]; }
};

/// The game's own, as `<overhead_map>` changes it.
OverheadMapStyle read_overhead_map_style(std::span<const XmlDocument> documents, bool is_marathon_1);

/// MML's `red`, `green` and `blue`, from 0 to 1. A part that is missing stays as it is.
void read_colour(const XmlElement& element, Pixel& colour);

}  // namespace talus

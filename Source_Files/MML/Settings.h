// The parts of a scenario's MML that loading and drawing need.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "Core/ShapeId.h"
#include "Map/Fixtures.h"

namespace talus {

struct XmlDocument;

struct FileNames {
    std::string shapes = "Shapes";
    std::string sounds = "Sounds";
    std::string map = "Map";
    std::string physics = "Physics Model";
};

/// How a picture is wrapped round the sky.
struct LandscapeStyle {
    /// It goes round the horizon 2 to this power times.
    int across_exponent = 1;
    /// When this equals `across_exponent`, its pixels are square.
    int up_exponent = 1;
    bool repeats_upward = false;
    double azimuth_degrees = 0;
};

struct LandscapeRule {
    int collection = 0;
    /// `none` stands for every frame.
    Index frame = none;
    LandscapeStyle style;
};

/// In the order of MML's `type` attribute.
enum class PanelClass : std::int16_t {
    oxygen,
    shield,
    double_shield,
    triple_shield,
    light_switch,
    platform_switch,
    tag_switch,
    pattern_buffer,
    terminal,
};

struct PanelType {
    PanelClass panel_class = PanelClass::oxygen;
    int collection = 0;
    int on_frame = 0;
    int off_frame = 0;
    /// What the player must carry to use it.
    Index item = none;
};

struct LiquidType {
    ShapeId texture;
    int transfer_mode = 0;
};

struct Settings {
    static constexpr int collections_per_texture_set = 7;

    FileNames files;
    std::vector<LandscapeRule> landscapes;
    /// Whether a level's landscape number names a collection. In Marathon 1 it does not.
    bool has_landscape_collections = true;
    /// The collections that each texture set brings; the first is its walls.
    std::array<std::array<Index, collections_per_texture_set>, texture_set_count> texture_sets{};
    std::vector<PanelType> panels;
    std::array<LiquidType, liquid_kind_count> liquids;

    LandscapeStyle style_of_landscape(ShapeId texture) const;
};

/// What holds until MML says otherwise. Marathon 1's are built in too, so that its map plays without its MML.
Settings standard_settings(bool marathon_1);

/// As in Aleph One, a value that does not parse or is out of range leaves the old one in force.
void apply_mml(const XmlDocument& document, Settings& settings);

}  // namespace talus

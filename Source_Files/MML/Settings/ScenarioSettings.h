// The MML settings that loading, simulating and texturing a level need.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "Core/ShapeId.h"
#include "Files/Physics/Physics.h"
#include "MML/Settings/GameplaySettings.h"
#include "Map/Entities.h"

namespace talus {

/// The `<stringset>` that gives a scenario's file names.
constexpr int file_names_string_set = 129;

struct FileNames {
    std::string shapes = "Shapes";
    std::string sounds = "Sounds";
    std::string map = "Map";
    std::string physics = "Physics Model";
    std::string title_music = "Music";
    std::string images = "Images";
    std::string marathon_1_resources = "Marathon.appl";
};

/// How a landscape texture is mapped onto the sky.
struct LandscapeStyle {
    /// The texture repeats 2^horizontal_exponent times round the horizon.
    int horizontal_exponent = 1;
    /// Pixels are square when this equals `horizontal_exponent`.
    int vertical_exponent = 1;
    bool repeats_vertically = false;
    double azimuth_degrees = 0;
};

struct LandscapeRule {
    int collection = 0;
    /// `none` stands for every frame.
    Index frame = none;
    LandscapeStyle style;
};

/// The values are those of MML's `type` attribute.
enum class ControlPanelClass : std::int16_t {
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

struct ControlPanelType {
    ControlPanelClass panel_class = ControlPanelClass::oxygen;
    int collection = 0;
    int on_frame = 0;
    int off_frame = 0;
    /// The item that the player must carry to use the panel.
    Index item = none;

    bool operator==(const ControlPanelType&) const = default;
};

struct Recharge {
    int limit = 0;
    int per_tick = 0;

    bool operator==(const Recharge&) const = default;
};

struct PlatformType {
    DamageDefinition crush_damage;
    /// The item that the player must carry to operate the platform.
    Index key_item = none;

    bool operator==(const PlatformType&) const = default;
};

struct MediaType {
    ShapeId texture;
    int transfer_mode = 0;
    /// The media does damage on ticks where (tick & damage_mask) is 0.
    int damage_mask = 0;
    DamageDefinition damage;

    bool operator==(const MediaType&) const = default;
};

/// The opacity of a media texture: scale × a measure of each pixel + shift.
struct TextureOpacity {
    enum class Measure : std::uint8_t { opaque, constant, mean_colour, brightest_colour };

    int collection = 0;
    int bitmap = 0;
    Measure measure = Measure::opaque;
    double scale = 1;
    double shift = 0;
};

/// An animation that cycles through wall textures.
struct TextureAnimation {
    int collection = 0;
    std::vector<int> frames;
    /// A negative value runs the animation backward.
    int ticks_per_frame = 0;
    int first_frame = 0;
    int first_tick = 0;
    /// The one frame that is animated, or `none` for all of `frames`.
    Index only_frame = none;
};

struct ScenarioSettings {
    static constexpr int collections_per_texture_set = 7;

    FileNames files;
    std::vector<LandscapeRule> landscapes;
    /// Whether a level's landscape number names a collection. In Marathon 1 it does not.
    bool has_landscape_collections = true;
    /// The collections that each texture set loads. The first holds its walls.
    std::array<std::array<Index, collections_per_texture_set>, texture_set_count> texture_sets{};
    std::vector<ControlPanelType> panels;
    Units panel_reach = 3 * units_per_world / 2;
    /// The weight of vertical distance relative to horizontal distance when testing `panel_reach`.
    int reach_height_weight = 2;
    /// Limit and rate for the single, double and triple shield rechargers.
    std::array<Recharge, 3> recharges{{{150, 1}, {300, 2}, {450, 3}}};
    std::vector<PlatformType> platforms;
    std::array<MediaType, media_kind_count> medias;
    std::vector<TextureOpacity> texture_opacities;
    std::vector<TextureAnimation> animations;
    GameplaySettings play;

    LandscapeStyle style_of_landscape(ShapeId texture) const;
    TextureOpacity opacity_of(ShapeId texture) const;
    /// The texture to draw in place of `texture` at the given time.
    ShapeId animated(ShapeId texture, std::int64_t ticks) const;
};

/// The defaults before any MML. Marathon 1's are built in too, so that its map plays without its MML.
ScenarioSettings standard_settings(bool marathon_1);

}  // namespace talus

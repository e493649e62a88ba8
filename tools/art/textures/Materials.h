// The materials that an art recipe can name.
#pragma once

#include <span>
#include <string_view>

#include "art/textures/ReliefTexture.h"

namespace talus::art {

/// The settings that a recipe gives a material. docs/art.md describes each.
struct Style {
    Rgb base = rgb(0x909aa4);
    Rgb trim = rgb(0x5c6670);
    Rgb accent = rgb(0xc8a040);
    Rgb light = rgb(0xc8e8ff);
    /// The colour of rust, moss or soot.
    Rgb stain = rgb(0x5a4634);
    int columns = 2;
    int rows = 2;
    /// Wear and grime run from 0 to 1.
    double wear = 0.5;
    double grime = 0.5;
    bool lit = false;
    /// The share of a wall under moss or snow, or of a landscape under cloud.
    double cover = 0;
    Rgb growth = rgb(0x58783c);
    bool arrows = false;
    /// Quarter turns clockwise.
    int turn = 0;

    std::vector<RoundedBox> cells() const { return grid_cells(columns, rows); }
    /// A colour from `trim` at 0, through `base`, to `accent` at 1.
    Rgb shade(double along) const { return gradient(along, {trim, base, accent}); }
};

using WallPainter = void(ReliefTexture&, const Style&, Rng&);

/// Either `wall` or `sky` is set.
struct Material {
    std::string_view name;
    WallPainter* wall = nullptr;
    /// An optional second pass over a wall.
    WallPainter* weathering = nullptr;
    Picture (*sky)(const Style&, Rng&) = nullptr;
};

std::span<const Material> materials();
const Material* find_material(std::string_view name);
Picture paint(const Material& material, const Style& style, std::uint64_t seed);

/// Each file of painters lists its materials, at its end.
std::vector<Material> sheet_metal_materials(), deep_metal_materials(), fixture_materials(), masonry_materials(),
    rock_and_soil_materials(), organic_materials(), terrain_materials(), snow_and_ice_materials(),
    flesh_materials(), industrial_materials(), liquid_materials(), landscape_materials();

}  // namespace talus::art

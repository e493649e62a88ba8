#include "art/textures/Materials.h"

#include <iterator>

#include "art/textures/Painting.h"

namespace talus::art {
namespace {

void add_chevrons(ReliefTexture& wall, const Style& style) {
    wall.height.for_each([&](int x, int y, int i) {
        const double aside = std::abs(x + 0.5 - tile_size / 2.0);
        const double along = wrap_signed(y - 0.8 * aside - 36, tile_size / 2.0);
        const double cover = saturate(20 - std::abs(along)) * saturate(84 - aside);
        blend(wall.colour[i], style.light, cover * 0.88);
    });
}

template <typename Value>
void turn_clockwise(Grid<Value>& grid) {
    const Grid<Value> upright = grid;
    upright.for_each([&](int x, int y, int i) { grid.at(tile_size - 1 - y, x) = upright[i]; });
}

}  // namespace

std::span<const Material> materials() {
    static const std::vector<Material> all = [] {
        std::vector<Material> list;
        for (const auto group :
             {sheet_metal_materials, deep_metal_materials, fixture_materials, masonry_materials,
              rock_and_soil_materials, organic_materials, terrain_materials, snow_and_ice_materials,
              flesh_materials, industrial_materials, liquid_materials, landscape_materials})
            std::ranges::copy(group(), std::back_inserter(list));
        return list;
    }();
    return all;
}

const Material* find_material(std::string_view name) {
    for (const Material& material : materials()) {
        if (material.name == name) return &material;
    }
    return nullptr;
}

Picture paint(const Material& material, const Style& style, std::uint64_t seed) {
    Rng rng(seed);
    if (material.sky != nullptr) return material.sky(style, rng);
    ReliefTexture wall{.colour = Grid<Rgb>(style.base)};
    material.wall(wall, style, rng);
    if (material.weathering != nullptr) material.weathering(wall, style, rng);
    if (style.arrows) add_chevrons(wall, style);
    // Rotate before the growth and the light are added, since both come from above.
    for (int quarter = 0; quarter < style.turn; ++quarter) {
        for (Field* field : {&wall.height, &wall.glow, &wall.solid}) turn_clockwise(*field);
        turn_clockwise(wall.colour);
    }
    if (style.cover > 0) add_growth(wall, style, rng);
    return light_wall(wall);
}

}  // namespace talus::art

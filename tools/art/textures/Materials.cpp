#include "art/textures/Materials.h"

#include <array>

#include "art/textures/Weathering.h"

namespace talus::art {
namespace {

constexpr auto all_materials = std::to_array<Material>({
    {"panels", paint_panels},
    {"bulkhead", paint_bulkhead},
    {"plates", paint_plates},
    {"tread", paint_tread},
    {"coffers", paint_coffers},
    {"honeycomb", paint_honeycomb},
    {"hazard", paint_hazard},
    {"brace", paint_brace},
    {"ribs", paint_ribs},
    {"vents", paint_vents},
    {"pipes", paint_pipes},
    {"machinery", paint_machinery},
    {"grate", paint_grate},
    {"railing", paint_railing},
    {"switch", paint_switch},
    {"recharger", paint_recharger},
    {"terminal", paint_terminal},
    {"lamp", paint_lamp},
    {"door", paint_door},
    {"concrete", paint_concrete},
    {"blocks", paint_blocks},
    {"tiles", paint_tiles},
    {"flagstones", paint_flagstones},
    {"inlay", paint_inlay},
    {"medallion", paint_medallion},
    {"frieze", paint_frieze},
    {"rock", paint_rock},
    {"strata", paint_strata},
    {"gravel", paint_gravel},
    {"sand", paint_sand},
    {"ice", paint_ice},
    {"cells", paint_cells},
    {"scales", paint_scales},
    {"sinews", paint_sinews},
    {"spine", paint_spine},
    {"web", paint_web},
    {"cliff", paint_cliff},
    {"crag", paint_crag},
    {"slickrock", paint_slickrock},
    {"scree", paint_scree},
    {"dunes", paint_dunes},
    {"turf", paint_turf},
    {"snow", paint_snow},
    {"clear-ice", paint_clear_ice},
    {"scallops", paint_scallops},
    {"ice-bands", paint_ice_bands},
    {"frozen-ribs", paint_frozen_ribs},
    {"crystals", paint_crystals},
    {"icicles", paint_icicles},
    {"flesh", paint_flesh},
    {"muscle", paint_muscle},
    {"folds", paint_folds},
    {"organs", paint_organs},
    {"bone", paint_bone},
    {"ribcage", paint_ribcage},
    {"valve", paint_valve},
    {"slime", paint_slime},
    {"vines", paint_vines},
    {"furnace", paint_furnace},
    {"melt", paint_melt},
    {"strip", paint_strip},
    {"windows", paint_windows},
    {"truss", paint_truss},
    {"planks", paint_planks},
    {"flutes", paint_flutes},
    {"water", paint_water},
    {"sludge", paint_sludge},
    {"lava", paint_lava},
    {"day", nullptr, paint_day},
    {"dusk", nullptr, paint_dusk},
    {"moon", nullptr, paint_moon},
    {"sea", nullptr, paint_sea},
    {"dawn", nullptr, paint_dawn},
    {"space", nullptr, paint_space},
});

template <typename Value>
void turn_clockwise(Grid<Value>& grid) {
    const Grid<Value> upright = grid;
    upright.each([&](int x, int y, int i) { grid.at(tile - 1 - y, x) = upright[i]; });
}

}  // namespace

std::span<const Material> materials() {
    return all_materials;
}

const Material* find_material(std::string_view name) {
    for (const Material& material : all_materials) {
        if (material.name == name) return &material;
    }
    return nullptr;
}

Picture paint(const Material& material, const Style& style, std::uint64_t seed) {
    Rng dice(seed);
    if (material.sky != nullptr) return material.sky(style, dice);
    ReliefTexture surface{.colour = Grid<Rgb>(style.base)};
    material.wall(surface, style, dice);
    if (style.arrows) add_chevrons(surface, style);
    // It is turned before it is lit or overgrown, since both come from above.
    for (int quarter = 0; quarter < style.turn; ++quarter) {
        for (Field* field : {&surface.height, &surface.glow, &surface.solid}) turn_clockwise(*field);
        turn_clockwise(surface.colour);
    }
    if (style.cover > 0) overgrow(surface, style, dice);
    return light_surface(surface);
}

}  // namespace talus::art

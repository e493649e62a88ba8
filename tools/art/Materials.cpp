#include "art/Materials.h"

#include <array>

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
    {"water", paint_water},
    {"sludge", paint_sludge},
    {"lava", paint_lava},
    {"day", nullptr, paint_day},
    {"dusk", nullptr, paint_dusk},
    {"moon", nullptr, paint_moon},
    {"space", nullptr, paint_space},
});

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
    Dice dice(seed);
    if (material.sky != nullptr) return material.sky(style, dice);
    Surface surface{.colour = Grid<Rgb>(style.base)};
    material.wall(surface, style, dice);
    return light_surface(surface);
}

}  // namespace talus::art

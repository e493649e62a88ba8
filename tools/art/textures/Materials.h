// Everything that a recipe can ask for by name.
#pragma once

#include <span>
#include <string_view>

#include "art/textures/ReliefTexture.h"
#include "art/textures/Style.h"

namespace talus::art {

using WallPainter = void(ReliefTexture& surface, const Style& style, Rng& dice);
using SkyPainter = Picture(const Style& style, Rng& dice);

/// Has one painter or the other.
struct Material {
    std::string_view name;
    WallPainter* wall = nullptr;
    SkyPainter* sky = nullptr;
};

std::span<const Material> materials();
/// Null if there is none of that name.
const Material* find_material(std::string_view name);
Picture paint(const Material& material, const Style& style, std::uint64_t seed);

// Plating.cpp
WallPainter paint_panels, paint_bulkhead, paint_plates, paint_tread, paint_coffers, paint_honeycomb, paint_hazard,
    paint_brace;
// Ducts.cpp
WallPainter paint_ribs, paint_vents, paint_pipes, paint_machinery, paint_grate, paint_railing;
// Fixtures.cpp
WallPainter paint_switch, paint_recharger, paint_terminal, paint_lamp, paint_door;
// Masonry.cpp
WallPainter paint_concrete, paint_blocks, paint_tiles, paint_flagstones, paint_inlay, paint_medallion, paint_frieze;
// Ground.cpp
WallPainter paint_rock, paint_strata, paint_gravel, paint_sand, paint_ice;
// Cliffs.cpp
WallPainter paint_cliff, paint_crag, paint_slickrock, paint_scree, paint_dunes, paint_turf;
// Frozen.cpp
WallPainter paint_snow, paint_clear_ice, paint_scallops, paint_ice_bands, paint_frozen_ribs, paint_crystals,
    paint_icicles;
// Flesh.cpp
WallPainter paint_flesh, paint_muscle, paint_folds, paint_organs, paint_bone, paint_ribcage, paint_valve,
    paint_slime, paint_vines;
// Works.cpp
WallPainter paint_furnace, paint_melt, paint_strip, paint_windows, paint_truss, paint_planks, paint_flutes;
void add_chevrons(ReliefTexture& surface, const Style& style);
// Organic.cpp
WallPainter paint_cells, paint_scales, paint_sinews, paint_spine, paint_web;
// Liquids.cpp
WallPainter paint_water, paint_sludge, paint_lava;
// Skies.cpp
SkyPainter paint_day, paint_dusk, paint_moon, paint_sea, paint_dawn, paint_space;

}  // namespace talus::art

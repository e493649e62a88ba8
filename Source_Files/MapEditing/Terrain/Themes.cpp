#include "MapEditing/Terrain/Options.h"

namespace talus::terrain {
namespace {

using enum Material;

constexpr std::array<ShapeId, material_count> frames(int collection,
                                                     const std::array<int, material_count>& numbers) {
    std::array<ShapeId, material_count> textures;
    for (int i = 0; i < material_count; ++i) textures[i] = ShapeId::of(collection, numbers[i]);
    return textures;
}

// docs/art.md shows the frames and the scenery.
constexpr int day = 0;
constexpr int dusk = 1;

constexpr Theme alpine{
    "alpine",
    0,
    day,
    MediaKind::water,
    TransferMode::quadruple_size,
    {frames(17, {23, 134, 130, 133, 132}), 0xB8CCE4, {{{22, 31, ground, 0.16}, {22, 30, heights, 0.06}}}},
    {frames(19, {134, 132, 132, 133, 133}), 0x1C3838, {{{24, 31, shore, 0.3}, {24, 32, ground, 0.02}}}}};

constexpr Theme canyon{
    "canyon",
    1,
    dusk,
    MediaKind::water,
    TransferMode::quadruple_size,
    {frames(18, {134, 132, 133, 131, 130}), 0xB0685C, {{{23, 33, ground, 0.08}, {23, 31, heights, 0.08}}}},
    {frames(18, {134, 132, 132, 133, 133}), 0x281008, {{{23, 30, ground, 0.05}, {23, 31, steep, 0.05}}}}};

constexpr Theme ice{
    "ice",
    3,
    day,
    MediaKind::water,
    TransferMode::quadruple_size,
    {frames(20, {130, 134, 134, 138, 139}), 0xC8DCF0, {{{25, 33, ground, 0.04}, {25, 32, heights, 0.06}}}},
    {frames(20, {130, 134, 134, 130, 131}), 0x14385C, {{{25, 30, ground, 0.06}, {25, 32, shore, 0.1}}}}};

/// This theme uses only frames that Marathon 2 and Infinity also have, at their own size.
constexpr Theme plain{"plain",
                      0,
                      day,
                      MediaKind::water,
                      TransferMode::normal,
                      {frames(17, {23, 23, 18, 18, 28}), 0xB8CCE4, {}},
                      {frames(17, {23, 23, 18, 18, 28}), 0x0C1014, {}}};

}  // namespace

std::span<const Theme> themes() {
    static constexpr std::array all{alpine, canyon, ice, plain};
    return all;
}

}  // namespace talus::terrain

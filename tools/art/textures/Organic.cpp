// Painters for alien organic walls.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

/// Adds mottling, veins and a wet sheen.
void skin(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field veins = noise(rng, {7, 7, 4, 0.5});
    const Field mottle = noise(rng, {5, 5, 5, 0.7});
    const Field pores = noise(rng, {44, 44, 2});
    for (int i = 0; i < veins.size(); ++i) {
        const double vein = smoothstep(0.1, 0, std::abs(veins[i])) * smoothstep(-0.4, 0.5, mottle[i]) * style.wear;
        const Rgb mottled = wall.colour[i] * (1 + mottle[i] * 0.09 + pores[i] * 0.03);
        const Rgb aged =
            mix(mottled, style.stain, vein * 0.45 + smoothstep(0.1, 1.2, -mottle[i]) * style.grime * 0.5);
        wall.colour[i] = mix(aged, wall.colour[i] * (1 - vein * 0.4), wall.glow[i]);
        wall.height[i] += vein * 0.7 + pores[i] * 0.16 + mottle[i] * 0.4;
    }
    wall.gloss = 0.5;
}

/// A quarter circle that rises from 0 to 1 as `along` does, and then stays at 1.
double bulge(double along) {
    return std::sqrt(ease_out(along));
}

/// Distance to the cell's border in pixels, blurred to remove the creases at its corners.
Field rounded_insets(const Grid<VoronoiCell>& cells, int radius) {
    Field insets;
    for (int i = 0; i < cells.size(); ++i) insets[i] = cells[i].inset;
    return blurred(blurred(insets, radius), radius);
}

void paint_cells(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> cells = voronoi(rng, {style.columns, style.rows, 0.7, 3});
    const double size = tile_size / 2.0 / std::max(style.columns, style.rows);
    const Field insets = rounded_insets(cells, 1 + ifloor(size / 12));
    for (int i = 0; i < cells.size(); ++i) {
        const double inside = insets[i] / size;
        const double blister = smoothstep(0.22, 0.28, inside);
        const double swell = smoothstep(0.2, 0.85, inside);
        wall.height[i] = size * (0.2 * smoothstep(0.3, 0.04, inside) + 0.25 * ease_out(inside * 1.6 - 0.42));
        const Rgb membrane =
            mix(style.trim, mix(style.base, style.accent, cells[i].random * 0.5) * 1.1, 0.3 + 0.7 * swell);
        wall.colour[i] = mix(style.base, membrane, blister);
        if (!style.lit) continue;
        wall.glow[i] = smoothstep(0.27, 0.34, inside);
        const Rgb light =
            mix(style.light * 0.45, mix(style.light, grey(1), 0.4), swell * (0.6 + 0.4 * cells[i].random));
        blend(wall.colour[i], light, wall.glow[i]);
    }
}

void paint_scales(ReliefTexture& wall, const Style& style, Rng& rng) {
    const int rows = style.rows + style.rows % 2;
    const double width = cell_size(style.columns);
    const double drop = cell_size(rows);
    Field shades(0, style.columns, rows);
    for (double& shade : shades.values) shade = rng.uniform();
    const Field sway = noise(rng, {4, 4, 2});
    sway.for_each([&](int x, int y, int i) {
        const double v = (y + sway[i] * 2) / drop;
        // Each row hangs over the one below, so the lowest is painted first.
        for (int row = ifloor(v); row >= ifloor(v) - 2; --row) {
            const double u = x / width + 0.5 * wrap(row, 2);
            const double across = (fract(u) - 0.5) * 2;
            const double along = (v - row) / 2.05;
            const double reach = std::pow(std::abs(across), 1.6) * 0.55 + along;
            const double cover = row == ifloor(v) ? 1 : saturate((1 - reach) * drop * 1.6);
            if (cover == 0) continue;
            const double rim = bulge((1 - reach) * 6);
            const double height = along * 9 + rim * 2.5 + (1 - std::abs(across)) * 3 + 0.25 * std::cos(across * 20);
            const Rgb hue = mix(style.base, style.accent, 0.35 * shades.at(ifloor(u), row));
            wall.draw_pixel(i, height, mix(style.trim, hue * 1.1, smoothstep(0.1, 0.9, reach)), cover);
        }
    });
}

void paint_sinews(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-8, style.trim * 0.8);
    const int count = style.columns * 5;
    for (int strand = 0; strand < count; ++strand) {
        const double nearness = static_cast<double>(strand) / count;
        const double radius = rng.between(0.16, 0.4) * tile_size / (style.columns + 1) * (1.1 - 0.5 * nearness);
        const double home = tile_size * golden_ratio(strand);
        const Field path = noise(rng, {1, 2, 2, 0.3}, 2, tile_size);
        const double ribbing = rng.chance(0.4) ? 0.7 : 0;
        const Rgb hue = mix(style.base, style.accent, rng.between(0, 0.4));
        const Rgb colour = mix(style.trim, hue * 1.12, 0.45 + 0.55 * nearness);
        for (int y = 0; y < tile_size; ++y) {
            const double middle = home + path.at(0, y) * 20;
            const double rib = ribbing * std::sin(y * 2 * pi / 8);
            for (int x = ifloor(middle - radius); x <= middle + radius + 1; ++x) {
                const double depth = radius - std::abs(x - middle);
                const double top = nearness * 12 - 6 + bulge(depth / radius) * radius * 0.65 + rib;
                const int i = wall.height.index(x, y);
                const double cover = saturate(depth + 0.5) * saturate(top - wall.height[i]);
                wall.draw_pixel(i, top, colour, cover);
            }
        }
    }
}

void paint_spine(ReliefTexture& wall, const Style& style, Rng& rng) {
    const double width = cell_size(style.columns);
    const double pitch = cell_size(style.rows);
    const Field fibres = noise(rng, {50, 4, 2});
    fibres.for_each([&](int x, int y, int i) {
        const double out = std::abs(fract((x + 0.5) / width) - 0.5) * 2;
        const double along =
            std::abs(wrap_signed(y / pitch - 0.5 + 0.45 * width / 128 * (std::cos(out * pi) - 1), 1)) * 2;
        const double thickness = mix(0.8, 0.5, out);
        const double rib = bulge((thickness - along) / thickness);
        wall.height[i] = rib * pitch * 0.24 + fibres[i] * 0.8 * (1 - rib) + 5 * std::cos(out * pi / 2);
        wall.colour[i] = mix(style.trim * 0.9, style.base * 1.05, smoothstep(0, 0.6, rib));
    });
    for (const RoundedBox& bay : grid_cells(style.columns, 1)) {
        wall.tube(column_strip(bay.left() - 6, bay.left() + 6), 3, mix(style.base, style.accent, 0.4));
        wall.tube(column_strip(bay.x - width * 0.06, bay.x + width * 0.06), 6, style.trim);
    }
    for (const RoundedBox& bay : style.cells()) {
        const RoundedBox bone = {bay.x, bay.y, width * 0.13, pitch * 0.43, std::min(width * 0.13, pitch * 0.43)};
        wall.tube(bone, 5 + pitch * 0.2, mix(style.base, style.accent, 0.25) * 1.1, 0.6);
        if (style.lit) wall.shine(bone.inset(bone.corner * 0.62), style.light, bone.corner * 0.4);
    }
}

void paint_web(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field insets = rounded_insets(voronoi(rng, {style.columns, style.rows, 0.8, 4}), 3);
    constexpr double strand_radius = 7.5;
    for (int i = 0; i < insets.size(); ++i) {
        const double thickness = bulge((strand_radius - insets[i]) / 5);
        wall.height[i] = thickness * 5;
        wall.colour[i] = mix(style.trim, style.base, thickness);
        wall.solid[i] = saturate(strand_radius - insets[i]);
    }
}

}  // namespace

std::vector<Material> organic_materials() {
    return {{"cells", paint_cells, skin},
            {"scales", paint_scales, skin},
            {"sinews", paint_sinews, skin},
            {"spine", paint_spine, skin},
            {"web", paint_web, skin}};
}

}  // namespace talus::art

// Surfaces that were grown.
#include "art/image/Noise.h"
#include "art/textures/Materials.h"
#include "art/textures/Weathering.h"

namespace talus::art {
namespace {

/// Adds mottling, veins and a wet sheen.
void skin(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field veins = noise(dice, {7, 7, 4, 0.5});
    const Field mottle = noise(dice, {5, 5, 5, 0.7});
    const Field pores = noise(dice, {44, 44, 2});
    for (int i = 0; i < veins.size(); ++i) {
        const double vein = ease(0.1, 0, std::abs(veins[i])) * ease(-0.4, 0.5, mottle[i]) * style.wear;
        const Rgb mottled = surface.colour[i] * (1 + mottle[i] * 0.09 + pores[i] * 0.03);
        const Rgb aged = mix(mottled, style.stain, vein * 0.45 + ease(0.1, 1.2, -mottle[i]) * style.grime * 0.5);
        surface.colour[i] = mix(aged, surface.colour[i] * (1 - vein * 0.4), surface.glow[i]);
        surface.height[i] += vein * 0.7 + pores[i] * 0.16 + mottle[i] * 0.4;
    }
    surface.gloss = 0.5;
}

/// A half circle: 0 at `along` = 0, and 1 from `along` = 1 on.
double bulge(double along) {
    return std::sqrt(rounded_off(along));
}

/// Pixels to a cell's border, with the creases that run in from its corners smoothed away.
Field rounded_insets(const Grid<VoronoiCell>& cells, int radius) {
    Field insets;
    for (int i = 0; i < cells.size(); ++i) insets[i] = cells[i].inset;
    return blurred(blurred(insets, radius), radius);
}

}  // namespace

void paint_cells(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Grid<VoronoiCell> cells = mosaic(dice, {style.columns, style.rows, 0.7, 3});
    const double size = tile / 2.0 / std::max(style.columns, style.rows);
    const Field insets = rounded_insets(cells, 1 + round_down(size / 12));
    for (int i = 0; i < cells.size(); ++i) {
        const double inside = insets[i] / size;
        const double blister = ease(0.22, 0.28, inside);
        const double swell = ease(0.2, 0.85, inside);
        surface.height[i] = size * (0.2 * ease(0.3, 0.04, inside) + 0.25 * rounded_off(inside * 1.6 - 0.42));
        const Rgb membrane =
            mix(style.trim, mix(style.base, style.accent, cells[i].lot * 0.5) * 1.1, 0.3 + 0.7 * swell);
        surface.colour[i] = mix(style.base, membrane, blister);
        if (!style.lit) continue;
        surface.glow[i] = ease(0.27, 0.34, inside);
        const Rgb light =
            mix(style.light * 0.45, mix(style.light, grey(1), 0.4), swell * (0.6 + 0.4 * cells[i].lot));
        surface.colour[i] = mix(surface.colour[i], light, surface.glow[i]);
    }
    skin(surface, style, dice);
}

void paint_scales(ReliefTexture& surface, const Style& style, Rng& dice) {
    const int rows = style.rows + style.rows % 2;
    const double width = static_cast<double>(tile) / style.columns;
    const double drop = static_cast<double>(tile) / rows;
    Field shades(0, style.columns, rows);
    for (double& shade : shades.values) shade = dice.between(0, 1);
    const Field sway = noise(dice, {4, 4, 2});
    sway.each([&](int x, int y, int i) {
        const double v = (y + sway[i] * 2) / drop;
        // Each row hangs over the one below, so the lowest is painted first.
        for (int row = round_down(v); row >= round_down(v) - 2; --row) {
            const double u = x / width + 0.5 * wrap(row, 2);
            const double across = (fraction(u) - 0.5) * 2;
            const double along = (v - row) / 2.05;
            const double reach = std::pow(std::abs(across), 1.6) * 0.55 + along;
            const double cover = row == round_down(v) ? 1 : saturate((1 - reach) * drop * 1.6);
            if (cover == 0) continue;
            const double rim = bulge((1 - reach) * 6);
            const double height = along * 9 + rim * 2.5 + (1 - std::abs(across)) * 3 + 0.25 * std::cos(across * 20);
            const Rgb hue = mix(style.base, style.accent, 0.35 * shades.at(round_down(u), row));
            surface.height[i] = mix(surface.height[i], height, cover);
            surface.colour[i] = mix(surface.colour[i], mix(style.trim, hue * 1.1, ease(0.1, 0.9, reach)), cover);
        }
    });
    skin(surface, style, dice);
}

void paint_sinews(ReliefTexture& surface, const Style& style, Rng& dice) {
    surface.height = Field(-8);
    surface.colour = Grid<Rgb>(style.trim * 0.8);
    const int count = style.columns * 5;
    for (int strand = 0; strand < count; ++strand) {
        const double nearness = static_cast<double>(strand) / count;
        const double radius = dice.between(0.16, 0.4) * tile / (style.columns + 1) * (1.1 - 0.5 * nearness);
        const double home = tile * evenly_spread(strand);
        const Field path = noise(dice, {1, 2, 2, 0.3}, 2, tile);
        const double ribbing = dice.chance(0.4) ? 0.7 : 0;
        const Rgb hue = mix(style.base, style.accent, dice.between(0, 0.4));
        const Rgb colour = mix(style.trim, hue * 1.12, 0.45 + 0.55 * nearness);
        for (int y = 0; y < tile; ++y) {
            const double middle = home + path.at(0, y) * 20;
            const double rib = ribbing * std::sin(y * 2 * pi / 8);
            for (int x = round_down(middle - radius); x <= middle + radius + 1; ++x) {
                const double depth = radius - std::abs(x - middle);
                const double top = nearness * 12 - 6 + bulge(depth / radius) * radius * 0.65 + rib;
                const int i = surface.height.index(x, y);
                const double cover = saturate(depth + 0.5) * saturate(top - surface.height[i]);
                surface.height[i] = mix(surface.height[i], top, cover);
                surface.colour[i] = mix(surface.colour[i], colour, cover);
            }
        }
    }
    skin(surface, style, dice);
}

void paint_spine(ReliefTexture& surface, const Style& style, Rng& dice) {
    const double width = static_cast<double>(tile) / style.columns;
    const double pitch = static_cast<double>(tile) / style.rows;
    const Field fibres = noise(dice, {50, 4, 2});
    fibres.each([&](int x, int y, int i) {
        const double out = std::abs(fraction((x + 0.5) / width) - 0.5) * 2;
        const double along =
            std::abs(shortest_way(y / pitch - 0.5 + 0.45 * width / 128 * (std::cos(out * pi) - 1), 1)) * 2;
        const double thickness = mix(0.8, 0.5, out);
        const double rib = bulge((thickness - along) / thickness);
        surface.height[i] = rib * pitch * 0.24 + fibres[i] * 0.8 * (1 - rib) + 5 * std::cos(out * pi / 2);
        surface.colour[i] = mix(style.trim * 0.9, style.base * 1.05, ease(0, 0.6, rib));
    });
    for (const RoundedBox& bay : lattice(style.columns, 1)) {
        surface.tube(post(bay.left() - 6, bay.left() + 6), 3, mix(style.base, style.accent, 0.4));
        surface.tube(post(bay.x - width * 0.06, bay.x + width * 0.06), 6, style.trim);
    }
    for (const RoundedBox& bay : lattice(style.columns, style.rows)) {
        const RoundedBox bone = {bay.x, bay.y, width * 0.13, pitch * 0.43, std::min(width * 0.13, pitch * 0.43)};
        surface.tube(bone, 5 + pitch * 0.2, mix(style.base, style.accent, 0.25) * 1.1, 0.6);
        if (style.lit) surface.shine(bone.inset(bone.corner * 0.62), style.light, bone.corner * 0.4);
    }
    skin(surface, style, dice);
}

void paint_web(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field insets = rounded_insets(mosaic(dice, {style.columns, style.rows, 0.8, 4}), 3);
    constexpr double strand_radius = 7.5;
    for (int i = 0; i < insets.size(); ++i) {
        const double thickness = bulge((strand_radius - insets[i]) / 5);
        surface.height[i] = thickness * 5;
        surface.colour[i] = mix(style.trim, style.base, thickness);
        surface.solid[i] = saturate(strand_radius - insets[i]);
    }
    skin(surface, style, dice);
}

}  // namespace talus::art

// Painters for snow and clear ice. Depth in ice is painted as colour, since relief would make it look opaque.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

constexpr Rgb frost_colour = rgb(0xd0ecfc);

Rgb ice_colour(const Style& style, double paleness) {
    return gradient(paleness, {style.trim, style.base, style.accent, frost_colour});
}

/// Cracks that run into the ice: each is a bright line with a fading veil behind it.
Field crack_veils(const VoronoiScale& scale, int step_x, int step_y, int depth, Rng& rng) {
    const Grid<VoronoiCell> sheets = voronoi(rng, scale);
    const Field shows = noise(rng, {4, 4, 2});
    const Field feathers = noise(rng, {40, 40, 2});
    Field lines;
    for (int i = 0; i < lines.size(); ++i)
        lines[i] = smoothstep(1.5, 0, sheets[i].inset) * smoothstep(-0.7, 0.4, shows[i]) * (1 + 0.35 * feathers[i]);
    Field veils;
    lines.for_each([&](int x, int y, int i) {
        double veil = 0;
        for (int n = 1; n < depth; ++n) veil += lines.at(x - n * step_x, y - n * step_y) * (depth - n) / depth;
        veils[i] = 0.55 * lines[i] + 0.6 * (1 - std::exp(-0.9 * veil));
    });
    return veils;
}

/// Paints cracks and bubbles over the deep ice.
void glaze(ReliefTexture& wall, const Style& style, double strength, Rng& rng) {
    const Field deep = blurred(crack_veils({style.columns * 2, style.rows * 2, 1, 6}, -1, 1, 9, rng), 1);
    const Field near = crack_veils({style.columns, style.rows, 1, 4}, 1, 1, 15, rng);
    for (int i = 0; i < near.size(); ++i) {
        blend(wall.colour[i], style.accent, deep[i] * 0.5 * strength);
        blend(wall.colour[i], ice_colour(style, 0.62 + 0.4 * near[i]), near[i] * strength);
        wall.glow[i] = style.lit ? 1 : wall.glow[i];
    }
    for (int string = 0; string < 26; ++string) {
        const auto [x, y] = random_position(rng);
        for (int n = 0; n < 5; ++n) {
            const double aside = rng.around(0, 4);
            wall.paint(disc(x + aside, y + n * 3, rng.between(0.3, 1.5)), frost_colour,
                       (0.55 - 0.1 * n) * strength);
        }
    }
}

/// Draws a prism that points out from (`x`, `y`), depth-tested against the height map.
void crystal(ReliefTexture& wall, double x, double y, double reach, const Style& style, Rng& rng) {
    const double angle = rng.around(-pi / 2, 0.95);
    const double out_x = std::cos(angle);
    const double out_y = std::sin(angle);
    const double half = reach * rng.between(0.09, 0.14) + 1;
    const double rise = rng.between(0.1, 0.5);
    const double tone = rng.around(0, 0.1);
    const RoundedBox outline = {
        x + out_x * reach / 2, y + out_y * reach / 2, reach / 2, half, 0, false, out_x, out_y};
    outline.for_each([&](int i, double, double cover) {
        const double right = wrap_signed(i % tile_size + 0.5 - x, tile_size);
        const double down = wrap_signed(row_of(i) + 0.5 - y, tile_size);
        const double along = right * out_x + down * out_y;
        const double across = down * out_x - right * out_y;
        const double flank = half - std::abs(across);
        const double tip = (reach - along) * 0.7 - std::abs(across);
        const double thickness = std::min({flank, tip, half * 0.6});
        const double top = along * rise + thickness;
        const double shows = cover * saturate(tip + 0.5) * saturate(top - wall.height[i]);
        const double side = (across > 0) == (out_x > 0) ? -0.2 : 0.16;
        const double facet = thickness == tip ? side + 0.14 : thickness == flank ? side : 0;
        const double edge =
            smoothstep(1, 0, std::abs(std::min(flank, tip) - half * 0.6)) + smoothstep(1.2, 0, thickness) * 0.6;
        const double paleness = 0.14 + 0.58 * along / reach + facet + tone + 0.2 * edge;
        wall.draw_pixel(i, top, gradient(paleness, {style.trim, style.accent, style.light, frost_colour}), shows);
        if (style.lit) blend(wall.glow[i], smoothstep(0.1, 0.4, along / reach), shows);
    });
}

void paint_snow(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field drifts = noise(rng, {style.columns, style.rows, 5, 0.42});
    const Field carving = noise(rng, {style.columns + 1, style.rows * 2, 5, 0.5});
    const Field scoured = noise(rng, {4, 4, 2});
    const Field grain = noise(rng, {90, 90, 1});
    drifts.for_each([&](int, int y, int i) {
        // Wind cuts the crust into steps.
        const double level = carving[i] * 1.3 + y * 4.0 / tile_size;
        const double step = (smoothstep(0.72, 1, fract(level)) - fract(level)) * smoothstep(-0.7, 0.5, scoured[i]);
        wall.height[i] = drifts[i] * 5 - step * 3 * style.wear + grain[i] * 0.22;
        wall.colour[i] =
            mix(style.base, style.trim, saturate(0.2 - 0.24 * drifts[i] + 0.25 * step + 0.07 * grain[i]));
    });
    // Shadows in snow are blue.
    wall.height.for_each([&](int x, int y, int i) {
        const double lee = wall.height.at(x - 1, y - 1) - wall.height.at(x + 1, y + 1);
        blend(wall.colour[i], style.trim, 0.45 * smoothstep(0, 1.6, lee));
    });
    for (double& height : wall.height.values) height *= 0.45;
    for (int spark = 0; spark < 260; ++spark) wall.colour[rng.below(tile_size * tile_size)] = grey(1.1);
    wall.gloss = 0.05;
    equalise(wall, 0.5);
}

void paint_clear_ice(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field depths = noise(rng, {3, 3, 6, 0.58});
    const Field scratches = noise(rng, {46, 1, 3, 0.8});
    for (int i = 0; i < depths.size(); ++i) wall.colour[i] = ice_colour(style, 0.3 + 0.17 * depths[i]);
    glaze(wall, style, 0.85 - 0.4 * style.wear, rng);
    for (int i = 0; i < depths.size(); ++i)
        blend(wall.colour[i], frost_colour, style.wear * 0.6 * smoothstep(0, 1.2, scratches[i] + 0.3 * depths[i]));
}

void paint_scallops(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> dishes = voronoi(rng, {style.columns, style.rows, 0.9, 4});
    const Field depths = noise(rng, {3, 3, 5, 0.55});
    const Field ripple = noise(rng, {20, 20, 2});
    const double radius = 0.5 * tile_size / std::min(style.columns, style.rows);
    for (int i = 0; i < dishes.size(); ++i) {
        const double x = dishes[i].x / radius + 0.05 * ripple[i];
        const double y = dishes[i].y / radius + 0.05 * ripple[i];
        // Light comes through the thin ridges, and glints in the far side of each dish.
        const double ridge = smoothstep(6, 0, dishes[i].inset) * (0.1 + 0.07 * depths[i]);
        const double glint = 0.3 * smoothstep(0.3, 0, length((x - 0.25) * 0.6, y - 0.42)) * dishes[i].random;
        wall.colour[i] = ice_colour(style, 0.3 + 0.15 * depths[i] + 0.08 * x + 0.16 * y + ridge + glint);
        wall.height[i] = (x * x + y * y) * 1.1;
    }
    wall.height = blurred(wall.height, 1);
    glaze(wall, {style.base, style.trim, style.accent, {}, {}, 2, 3}, 0.3, rng);
    wall.gloss = 0.5;
}

void paint_ice_bands(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field fold = noise(rng, {2, 2, 5, 0.45});
    const Field years = noise(rng, {1, style.rows, 4, 0.7});
    const Field runnels = noise(rng, {style.columns * 3, 2, 3, 0.5});
    fold.for_each([&](int x, int y, int i) {
        const double year = sample(years, x, y + fold[i] * 11);
        wall.colour[i] = ice_colour(style, 0.4 + 0.2 * year + 0.32 * smoothstep(0.3, 0.6, year));
        wall.height[i] = year * 1.2 + std::abs(runnels[i]) * 2.5;
    });
    glaze(wall, {style.base, style.trim, style.accent, {}, {}, 3, 2}, 0.4, rng);
    wall.gloss = 0.5;
}

void paint_frozen_ribs(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field murk = noise(rng, {3, 3, 5, 0.55});
    const Field refraction = noise(rng, {9, 9, 3});
    const double pitch = cell_size(style.columns);
    murk.for_each([&](int x, int y, int i) {
        const double turn = 2 * pi * y / tile_size;
        const double half = pitch * (0.19 + 0.04 * std::cos(turn) + 0.09 * std::pow(std::cos(turn / 2), 40));
        const double across =
            wrap_signed(x + 13 * std::abs(std::sin(turn / 2)) + 1.6 * refraction[i], pitch) / half;
        const double bone = smoothstep(1.08, 0.92, std::abs(across));
        const double lit = 0.72 * std::sqrt(saturate(1 - square(across))) - 0.3 * across + 0.2;
        // A warm glow shows between the ribs.
        const double warmth = smoothstep(1, 2.4, std::abs(across)) *
                              smoothstep(-0.6, 0.8, 0.3 - std::cos(turn) * 0.6 - murk[i] * 0.4);
        const Rgb behind = mix(style.trim * 0.55, style.light, warmth * 0.85);
        const double buried = saturate(0.36 + 0.1 * std::cos(turn) + 0.2 * murk[i]);
        wall.colour[i] =
            mix(mix(behind, style.stain * lit, bone), ice_colour(style, 0.33 + 0.12 * murk[i]), buried);
        wall.glow[i] = warmth > 0.3 ? 1 : 0;
    });
    glaze(wall, {style.base, style.trim, style.accent, {}, {}, 3, 3}, 0.9, rng);
}

void paint_crystals(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field bed = ridged_noise(rng, {12, 12, 4});
    for (int i = 0; i < bed.size(); ++i) wall.height[i] = bed[i] * 4 - 4;
    for (const RoundedBox& plot : style.cells()) {
        const double x = rng.around(plot.x, plot.half_width * 0.7);
        const double y = rng.around(plot.y, plot.half_height * 0.7);
        const double size = std::min(plot.half_width, 64.0) * rng.between(1.7, 2.7);
        for (int n = 0; n < 11; ++n) crystal(wall, x, y, size * (1 - n * 0.075), style, rng);
    }
}

void paint_icicles(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.solid = Field(0);
    const Field ripples = noise(rng, {12, 22, 2});
    const int count = style.columns * 6;
    for (int n = 0; n < count; ++n) {
        const double middle = tile_size * golden_ratio(n);
        const double drop = mix(36, tile_size - 10, square(rng.between(0.1, 1)));
        const double root = 5 + drop / 26;
        box(middle - root - 2, 0, middle + root + 2, drop).for_each([&](int i, double, double) {
            const double along = row_of(i) / drop;
            const double half = root * std::pow(saturate(1 - along), 0.8) * (1 + 0.16 * ripples[i]) + 0.4;
            const double across = wrap_signed(i % tile_size + 0.5 - middle, tile_size) / half;
            if (std::abs(across) > 1) return;
            const double glint = smoothstep(0.35, 0, std::abs(across + 0.4));
            wall.solid[i] = 1;
            wall.colour[i] = ice_colour(style, 0.36 + 0.3 * along + 0.4 * glint - 0.15 * across + 0.1 * ripples[i]);
        });
    }
}

}  // namespace

std::vector<Material> snow_and_ice_materials() {
    return {{"snow", paint_snow},           {"clear-ice", paint_clear_ice},     {"scallops", paint_scallops},
            {"ice-bands", paint_ice_bands}, {"frozen-ribs", paint_frozen_ribs}, {"crystals", paint_crystals},
            {"icicles", paint_icicles}};
}

}  // namespace talus::art

// Painters for foundry and station fittings: furnaces, windows, trusses and signs.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

void paint_furnace(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field flames = noise(rng, {9, 4, 4, 0.6});
    wall.fill(-4, style.trim * 0.5);
    for (const RoundedBox& unit : grid_cells(1, style.rows)) {
        wall.plate(unit.inset(1), 0, 3, style.base);
        rivet_border(wall, unit, 9, 30);
        const RoundedBox mouth = box(20, unit.top() + 20, tile_size - 20, unit.bottom() - 20).chamfer(16);
        wall.plate(mouth, 4, 3, style.trim * 1.2);
        mouth.inset(8).for_each([&](int i, double depth, double cover) {
            const double low = (row_of(i) - mouth.top()) / (2 * mouth.half_height);
            const double heat = (0.36 + 0.52 * low + 0.2 * flames[i]) * smoothstep(-10, 14, depth);
            blend(wall.colour[i], glow_colour(style.light, heat), cover);
            wall.glow[i] = cover;
        });
        for (int bar = 1; bar < style.columns; ++bar) {
            const double x = mouth.left() + 2 * mouth.half_width * bar / style.columns;
            wall.tube(box(x - 5, mouth.top() + 4, x + 5, mouth.bottom() - 4), 2, style.trim);
        }
    }
}

void paint_melt(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field push_x = noise(rng, {3, 3, 3, 0.4});
    const Field push_y = noise(rng, {3, 3, 3, 0.4});
    const Field skin = ridged_noise(rng, {6, 4, 5, 0.62});
    skin.for_each([&](int x, int y, int i) {
        const double swirl = sample(skin, x + push_x[i] * 20, y + push_y[i] * 20);
        wall.colour[i] = glow_colour(style.light, 0.3 + 0.72 * swirl);
        wall.glow[i] = 1;
    });
}

void paint_strip(ReliefTexture& wall, const Style& style, Rng& /*dice*/) {
    wall.colour.for_each([&](int x, int y, int i) {
        const double swell =
            std::abs(std::sin(pi * x * style.columns / tile_size) * std::sin(pi * y * style.rows / tile_size));
        wall.colour[i] = mix(style.light, grey(1), 0.1 + 0.4 * std::sqrt(swell));
        wall.glow[i] = 1;
    });
}

void paint_windows(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-3, style.trim * 0.5);
    for (const RoundedBox& unit : style.cells()) {
        // Small windows look like a town's: narrow, unframed, and not all lit.
        const bool is_small = unit.half_width < 32;
        const double scale = unit.radius() / 64;
        wall.plate(unit.inset(is_small ? -2 : 0.7), 0, 2, style.base);
        const RoundedBox pane = {unit.x, unit.y, unit.half_width * (is_small ? 0.36 : 0.72),
                                 unit.half_height * 0.46, 10 * scale};
        wall.plate(pane.inset(-6 * scale), 3, 3 * scale, style.trim);
        const double brightness = is_small && rng.chance(0.4) ? 0 : rng.between(0.8, 1.05);
        pane.for_each([&](int i, double depth, double cover) {
            const double high = (pane.bottom() - row_of(i)) / (2 * pane.half_height);
            const double blind = high > 0.62 && row_of(i) % 6 < 2 ? 0.75 : 1;
            const double heat = (0.62 + 0.26 * high) * brightness * blind * smoothstep(-16, 8, depth / scale);
            blend(wall.colour[i], glow_colour(style.light, heat), cover);
            wall.glow[i] = cover;
        });
        wall.plate(box(unit.left(), unit.bottom() - 34 * scale, unit.right(), unit.bottom() - 22 * scale), 0, 0,
                   style.accent);
    }
}

void paint_truss(ReliefTexture& wall, const Style& style, Rng&) {
    wall.solid = Field(0);
    const std::vector<RoundedBox> bays = style.cells();
    for (const RoundedBox& bay : bays) {
        wall.plate(stroke(bay.left(), bay.top(), bay.right(), bay.bottom(), 4.5), 0, 2, style.base * 0.85);
        wall.plate(stroke(bay.right(), bay.top(), bay.left(), bay.bottom(), 4.5), 2, 2, style.base * 0.92);
    }
    for (const RoundedBox& bay : bays) {
        wall.plate(column_strip(bay.left() - 7, bay.left() + 7), 4, 2, style.base);
        wall.plate(row_strip(bay.top() - 7, bay.top() + 7), 5, 2, style.base);
    }
    for (const RoundedBox& bay : bays) {
        const RoundedBox gusset = {bay.left(), bay.top(), 19, 19, 10, true};
        wall.plate(gusset, 7, 2, style.trim * 1.2);
        corner_bolts(wall, gusset, 11, 2.6);
    }
}

void paint_planks(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-3, style.trim * 0.5);
    const Field grain = noise(rng, {40, 2, 3, 0.7});
    const Field warp = noise(rng, {5, 4, 2});
    for (const RoundedBox& bay : grid_cells(style.columns, 1)) {
        const double end = rng.between(0, tile_size);
        const double tone = rng.around(0.5, 0.16);
        box(bay.left() + 1, end + 1, bay.right() - 1, end + tile_size - 1)
            .for_each([&](int i, double depth, double cover) {
                const double streak = sample(grain, i % tile_size + warp[i] * 4, row_of(i) + end);
                wall.height[i] = mix(-3, streak * 0.5, saturate(depth / 2));
                blend(wall.colour[i], style.shade(tone + 0.2 * streak), cover);
            });
        for (const double y : {end - 9, end + 9}) wall.tube(disc(bay.x, y, 2.2), 0, grey(0.3));
    }
}

void paint_flutes(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.height.for_each([&](int x, int y, int i) {
        const double along = fract((x * style.columns + y * style.rows) / static_cast<double>(tile_size));
        const double groove = std::sin(pi * saturate(along / 0.68));
        wall.height[i] = -groove * 12;
        wall.colour[i] =
            mix(mix(style.base, style.trim, groove * 0.7), style.accent, smoothstep(0.88, 0.93, along));
    });
    weather_metal(wall, style, rng);
    wall.gloss = 0.7;
}

}  // namespace

std::vector<Material> industrial_materials() {
    return {{"furnace", paint_furnace, weather_metal},
            {"melt", paint_melt},
            {"strip", paint_strip},
            {"windows", paint_windows, weather_metal},
            {"truss", paint_truss, weather_metal},
            {"planks", paint_planks, weather_stone},
            {"flutes", paint_flutes}};
}

}  // namespace talus::art

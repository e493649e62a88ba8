// The fittings of a foundry and a station: hot things, signs and frames.
#include "art/image/Noise.h"
#include "art/textures/Materials.h"
#include "art/textures/MetalDetails.h"
#include "art/textures/Weathering.h"

namespace talus::art {

void paint_furnace(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field flames = noise(dice, {9, 4, 4, 0.6});
    backing(surface, style, -4);
    for (const RoundedBox& unit : lattice(1, style.rows)) {
        surface.plate(unit.inset(1), 0, 3, style.base);
        rivet_border(surface, unit, 9, 30);
        const RoundedBox mouth = chamfered_box(20, unit.top() + 20, tile - 20, unit.bottom() - 20, 16);
        surface.plate(mouth, 4, 3, style.trim * 1.2);
        mouth.inset(8).each([&](int i, double depth, double cover) {
            const double low = (row_of(i) - mouth.top()) / (2 * mouth.half_height);
            const double heat = (0.36 + 0.52 * low + 0.2 * flames[i]) * ease(-10, 14, depth);
            surface.colour[i] = mix(surface.colour[i], ember(style.light, heat), cover);
            surface.glow[i] = cover;
        });
        for (int bar = 1; bar < style.columns; ++bar) {
            const double x = mouth.left() + 2 * mouth.half_width * bar / style.columns;
            surface.tube(box(x - 5, mouth.top() + 4, x + 5, mouth.bottom() - 4), 2, style.trim);
        }
    }
    weather_metal(surface, style, dice);
}

void paint_melt(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field push_x = noise(dice, {3, 3, 3, 0.4});
    const Field push_y = noise(dice, {3, 3, 3, 0.4});
    const Field skin = ridges(dice, {6, 4, 5, 0.62});
    skin.each([&](int x, int y, int i) {
        const double swirl = sample(skin, x + push_x[i] * 20, y + push_y[i] * 20);
        surface.colour[i] = ember(style.light, 0.3 + 0.72 * swirl);
        surface.glow[i] = 1;
    });
}

void paint_strip(ReliefTexture& surface, const Style& style, Rng& /*dice*/) {
    surface.colour.each([&](int x, int y, int i) {
        const double swell =
            std::abs(std::sin(pi * x * style.columns / tile) * std::sin(pi * y * style.rows / tile));
        surface.colour[i] = mix(style.light, grey(1), 0.1 + 0.4 * std::sqrt(swell));
        surface.glow[i] = 1;
    });
}

void paint_windows(ReliefTexture& surface, const Style& style, Rng& dice) {
    backing(surface, style, -3);
    for (const RoundedBox& unit : lattice(style.columns, style.rows)) {
        // Small ones are a town's: narrow, in one wall, and not all lit.
        const bool is_small = unit.half_width < 32;
        const double scale = std::min(unit.half_width, unit.half_height) / 64;
        surface.plate(unit.inset(is_small ? -2 : 0.7), 0, 2, style.base);
        const RoundedBox pane = {unit.x, unit.y, unit.half_width * (is_small ? 0.36 : 0.72),
                                 unit.half_height * 0.46, 10 * scale};
        surface.plate(pane.inset(-6 * scale), 3, 3 * scale, style.trim);
        const double brightness = is_small && dice.chance(0.4) ? 0 : dice.between(0.8, 1.05);
        pane.each([&](int i, double depth, double cover) {
            const double high = (pane.bottom() - row_of(i)) / (2 * pane.half_height);
            const double blind = high > 0.62 && row_of(i) % 6 < 2 ? 0.75 : 1;
            const double heat = (0.62 + 0.26 * high) * brightness * blind * ease(-16, 8, depth / scale);
            surface.colour[i] = mix(surface.colour[i], ember(style.light, heat), cover);
            surface.glow[i] = cover;
        });
        surface.plate(box(unit.left(), unit.bottom() - 34 * scale, unit.right(), unit.bottom() - 22 * scale), 0, 0,
                      style.accent);
    }
    weather_metal(surface, style, dice);
}

void paint_truss(ReliefTexture& surface, const Style& style, Rng& dice) {
    surface.solid = Field(0);
    const std::vector<RoundedBox> bays = lattice(style.columns, style.rows);
    for (const RoundedBox& bay : bays) {
        surface.plate(stroke(bay.left(), bay.top(), bay.right(), bay.bottom(), 4.5), 0, 2, style.base * 0.85);
        surface.plate(stroke(bay.right(), bay.top(), bay.left(), bay.bottom(), 4.5), 2, 2, style.base * 0.92);
    }
    for (const RoundedBox& bay : bays) {
        surface.plate(post(bay.left() - 7, bay.left() + 7), 4, 2, style.base);
        surface.plate(band(bay.top() - 7, bay.top() + 7), 5, 2, style.base);
    }
    for (const RoundedBox& bay : bays) {
        const RoundedBox gusset = {bay.left(), bay.top(), 19, 19, 10, true};
        surface.plate(gusset, 7, 2, style.trim * 1.2);
        corner_bolts(surface, gusset, 11, 2.6);
    }
    weather_metal(surface, style, dice);
}

void paint_planks(ReliefTexture& surface, const Style& style, Rng& dice) {
    surface.height = Field(-3);
    surface.colour = Grid<Rgb>(style.trim * 0.5);
    const Field grain = noise(dice, {40, 2, 3, 0.7});
    const Field warp = noise(dice, {5, 4, 2});
    for (const RoundedBox& bay : lattice(style.columns, 1)) {
        const double end = dice.between(0, tile);
        const double tone = dice.around(0.5, 0.16);
        box(bay.left() + 1, end + 1, bay.right() - 1, end + tile - 1).each([&](int i, double depth, double cover) {
            const double streak = sample(grain, i % tile + warp[i] * 4, row_of(i) + end);
            surface.height[i] = mix(-3, streak * 0.5, saturate(depth / 2));
            surface.colour[i] =
                mix(surface.colour[i], blend(tone + 0.2 * streak, {style.trim, style.base, style.accent}), cover);
        });
        for (const double y : {end - 9, end + 9}) surface.tube(disc(bay.x, y, 2.2), 0, grey(0.3));
    }
    weather_stone(surface, style, dice);
}

void paint_flutes(ReliefTexture& surface, const Style& style, Rng& dice) {
    surface.height.each([&](int x, int y, int i) {
        const double along = fraction((x * style.columns + y * style.rows) / static_cast<double>(tile));
        const double groove = std::sin(pi * saturate(along / 0.68));
        surface.height[i] = -groove * 12;
        surface.colour[i] = mix(mix(style.base, style.trim, groove * 0.7), style.accent, ease(0.88, 0.93, along));
    });
    weather_metal(surface, style, dice);
    surface.gloss = 0.7;
}

void add_chevrons(ReliefTexture& surface, const Style& style) {
    surface.height.each([&](int x, int y, int i) {
        const double aside = std::abs(x + 0.5 - tile / 2.0);
        const double along = shortest_way(y - 0.8 * aside - 36, tile / 2.0);
        const double cover = saturate(20 - std::abs(along)) * saturate(84 - aside);
        surface.colour[i] = mix(surface.colour[i], style.light, cover * 0.88);
    });
}

}  // namespace talus::art

// Rock and ground in large forms, which still show from far away when drawn at twice or four times the size.
#include <array>

#include "art/image/Noise.h"
#include "art/textures/Materials.h"
#include "art/textures/Weathering.h"

namespace talus::art {
namespace {

/// Splits the surface into blocks that stand out by up to `step` pixels, each with its own lean and tone.
void cleave(ReliefTexture& surface, const VoronoiScale& scale, double step, double lean, Rng& dice) {
    const Grid<VoronoiCell> blocks = mosaic(dice, scale);
    const Field opening = noise(dice, {6, 6, 3});
    Field faces;
    for (int i = 0; i < blocks.size(); ++i) {
        const VoronoiCell& block = blocks[i];
        faces[i] =
            step * block.lot + lean * (block.x * (block.lean_x - 0.5) + block.y * (block.lean_y - 0.5) * 0.6);
    }
    const Field sharp = blurred(faces, 1);
    const Field welded = blurred(blurred(faces, 5), 4);
    for (int i = 0; i < blocks.size(); ++i) {
        const double open = ease(-0.7, 0.3, opening[i]);
        surface.height[i] += mix(welded[i], sharp[i], 0.15 + 0.75 * open);
        const double crack = 0.03 * step * open * ease(1.4, 0, blocks[i].inset);
        surface.colour[i] = surface.colour[i] * (0.93 + 0.16 * blocks[i].lot - crack);
    }
}

/// A broken stone: the lowest of a few planes.
void shard(ReliefTexture& surface, double x, double y, double radius, const Rgb& colour, Rng& dice) {
    struct Plane {
        double x, y, top;
    };
    std::array<Plane, 7> planes{};
    const double turn = dice.between(0, 2 * pi);
    for (int n = 0; n < 6; ++n) {
        const double angle = turn + (n + dice.around(0, 0.45)) * pi / 3;
        const double steepness = dice.between(0.7, 1.6);
        planes[n] = {std::cos(angle) * steepness, std::sin(angle) * steepness,
                     radius * steepness * dice.between(0.6, n % 3 == 0 ? 1.3 : 0.85)};
    }
    planes[6] = {dice.around(0, 0.3), dice.around(0, 0.3), radius * 0.4};
    const double bed = sample(surface.height, x, y) * 0.45;
    disc(x, y, radius * 1.6).each([&](int i, double, double) {
        const double across = shortest_way(i % tile - x, tile);
        const double down = shortest_way(row_of(i) - y, tile);
        double top = radius;
        for (const Plane& plane : planes) top = std::min(top, plane.top - plane.x * across - plane.y * down);
        const double shows = saturate(top + 0.5) * saturate(bed + top - surface.height[i] + 0.7);
        surface.height[i] = mix(surface.height[i], bed + top, shows);
        surface.colour[i] = mix(surface.colour[i], colour, shows);
    });
}

void strew(ReliefTexture& surface, int count, double largest, const Style& style, Rng& dice) {
    const Field heaps = noise(dice, {5, 5, 2});
    for (int n = 0; n < count; ++n) {
        const double x = dice.between(0, tile);
        const double y = dice.between(0, tile);
        const double radius = mix(1.5, largest, std::pow(dice.between(0, 1), 5));
        const Rgb hue = blend(dice.between(0.15, 0.85), {style.trim, style.base, style.accent});
        if (dice.chance(ease(-0.8, 0.4, sample(heaps, x, y)))) shard(surface, x, y, radius, hue * 1.08, dice);
    }
}

/// One layer of a cliff.
struct Bed {
    int top = 0;
    int thickness = 0;
    bool is_hard = false;
    double tone = 0;
    int shift = 0;
};

/// For each row of pixels. Thick, hard beds alternate with thin, soft ones.
std::vector<Bed> beds_of(int count, Rng& dice) {
    std::vector<Bed> beds(tile);
    for (int top = 0, number = 0; top < tile; ++number) {
        const bool is_hard = number % 2 == 0;
        const int wanted = 3 + round_down(dice.between(0.4, 1.3) * (is_hard ? 1.6 : 0.7) * tile / count);
        const double tone = is_hard ? dice.between(0.42, 0.68) : number % 4 == 1 ? 0.92 : dice.between(0.12, 0.3);
        const Bed bed = {top, tile - top - wanted < 8 ? tile - top : wanted, is_hard, tone, dice.below(tile)};
        std::fill_n(beds.begin() + top, bed.thickness, bed);
        top += bed.thickness;
    }
    return beds;
}

}  // namespace

void paint_cliff(ReliefTexture& surface, const Style& style, Rng& dice) {
    const std::vector<Bed> beds = beds_of(style.rows, dice);
    const Field fold = noise(dice, {2, 3, 6, 0.55});
    const Field laminae = noise(dice, {1, 44, 3, 0.7});
    const Field erosion = noise(dice, {7, 6, 4, 0.55});
    const Field varnish = noise(dice, {22, 2, 3, 0.7});
    const Grid<VoronoiCell> joints = mosaic(dice, {style.columns, 2, 1, 3});
    fold.each([&](int x, int y, int i) {
        const double level = y + fold[i] * 4;
        const Bed& bed = beds[wrap(round_down(level), tile)];
        const double below_top = wrap(round_down(level), tile) + fraction(level) - bed.top;
        const double inset = std::min(below_top, bed.thickness - below_top);
        const VoronoiCell& joint = joints.at(x + bed.shift, y + bed.shift);
        const double lamina = sample(laminae, x, level);
        const double shoulder = rounded_off(std::min(inset, joint.inset * 1.3 + 1.5) / 5);
        const double face = 3.5 + 3 * joint.lot + 0.5 * joint.x * (joint.lean_x - 0.5) + 2 * erosion[i];
        surface.height[i] = erosion[i] * 1.6 + (bed.is_hard ? shoulder * face + lamina * 0.3 : lamina * 0.9);
        const double tone = mix(0.45, bed.tone, saturate(inset / 2.5)) + lamina * 0.08 + 0.08 * (joint.lot - 0.5);
        const double streak = ease(0, 0.9, varnish[i]) * ease(bed.thickness * 1.2, 0, below_top) * style.grime;
        surface.colour[i] = mix(blend(tone, {style.trim, style.base, style.accent}), style.stain, streak * 0.7);
    });
    cleave(surface, {15, 17, 1, 3}, 0.8, 0.35, dice);
    weather_stone(surface, style, dice);
}

void paint_crag(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field minerals = noise(dice, {4, 3, 6, 0.7});
    const Field grit = ridges(dice, {14, 12, 4, 0.55});
    for (int i = 0; i < grit.size(); ++i) {
        surface.height[i] = grit[i] * 2.5;
        surface.colour[i] = blend(0.52 + 0.3 * minerals[i], {style.trim, style.base, style.accent}) * 1.1;
    }
    cleave(surface, {style.columns, style.rows, 1, 4}, 7, 0.9, dice);
    cleave(surface, {style.columns * 5 / 2, style.rows * 5 / 2, 1, 2.5}, 2.5, 0.7, dice);
    weather_stone(surface, style, dice);
    even_out(surface, 0.7);
    if (!style.lit) return;
    const Field hollows = blurred(surface.height, 5);
    for (int i = 0; i < grit.size(); ++i) {
        const double heat = saturate((hollows[i] - surface.height[i]) * 0.42 - 0.12 + 0.25 * minerals[i]);
        surface.glow[i] = ease(0.05, 0.4, heat);
        surface.colour[i] = mix(surface.colour[i], ember(style.light, heat), surface.glow[i]);
    }
}

void paint_slickrock(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field swell = noise(dice, {style.columns, style.rows, 6, 0.42});
    const Field laminae = noise(dice, {1, 20, 3, 0.75}, 2, tile);
    const Field ledged = noise(dice, {5, 5, 3});
    swell.each([&](int, int y, int i) {
        // Worn beds outcrop along the contours.
        const double level = y + swell[i] * 34;
        const double ledge = ease(0.75, 1, fraction(level / 32)) - fraction(level / 32);
        surface.height[i] = swell[i] * 5 - ledge * 3.2 * ease(-0.6, 0.5, ledged[i]);
        surface.colour[i] = blend(0.52 + 0.26 * sample(laminae, 0, level), {style.trim, style.base, style.accent});
    });
    cleave(surface, {5, 5, 1, 5}, 1.6, 0.12, dice);
    weather_stone(surface, style, dice);
    even_out(surface, 0.6);
}

void paint_scree(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field soil = noise(dice, {10, 10, 5, 0.75});
    for (int i = 0; i < soil.size(); ++i) {
        surface.height[i] = soil[i] * 0.8;
        surface.colour[i] = mix(style.base, style.trim, 0.15 + 0.15 * soil[i]);
    }
    strew(surface, 2600, 64.0 / (style.columns + 1), style, dice);
    weather_stone(surface, style, dice);
    even_out(surface, 0.6);
}

void paint_dunes(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field drift = noise(dice, {3, 3, 4, 0.42});
    const Field calm = noise(dice, {3, 4, 3});
    const Field grain = noise(dice, {100, 100, 1});
    drift.each([&](int x, int y, int i) {
        const double along = (y * style.rows + x * style.columns) / static_cast<double>(tile) + drift[i] * 2.2;
        const double ripple = std::sin(2 * pi * along + 0.6 * std::sin(2 * pi * along)) * ease(-0.9, 0.5, calm[i]);
        surface.height[i] = ripple * 0.5 + drift[i] * 5 + grain[i] * 0.1;
        const double tone = 0.54 + 0.1 * ripple + 0.2 * drift[i] + 0.05 * grain[i];
        surface.colour[i] = blend(tone, {style.trim, style.base, style.accent});
    });
    strew(surface, round_down(300 * style.wear), 3.5, style, dice);
    surface.gloss = 0.1;
    even_out(surface, 0.5);
}

void paint_turf(ReliefTexture& surface, const Style& style, Rng& dice) {
    const Field tussocks = noise(dice, {7, 7, 4, 0.6});
    const Field dry = noise(dice, {4, 4, 4, 0.65});
    for (int i = 0; i < dry.size(); ++i) {
        surface.height[i] = tussocks[i] * 3;
        surface.colour[i] = style.trim;
    }
    for (int blade = 0; blade < 16000; ++blade) {
        const double x = dice.between(0, tile);
        const double y = dice.between(0, tile);
        const double tone = 0.52 + 0.2 * sample(dry, x, y) + 0.16 * sample(tussocks, x, y) + dice.around(0, 0.24);
        const double lean = dice.around(0, 2.5);
        surface.paint(stroke(x, y, x + lean, y - dice.between(1, 5), 0.5),
                      blend(tone, {style.trim, style.base, style.accent}));
    }
    strew(surface, round_down(160 * style.wear), 7, {style.stain, style.stain * 0.7, style.stain * 1.2}, dice);
    surface.gloss = 0;
    even_out(surface, 0.5);
}

}  // namespace talus::art

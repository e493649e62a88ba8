// Painters for rock and ground with large features, which stay readable at two or four times the size.
#include <array>

#include "art/textures/Painting.h"

namespace talus::art {
namespace {

/// Splits the surface into blocks that stand out by up to `step` pixels, each with its own lean and tone.
void split_into_blocks(ReliefTexture& wall, const VoronoiScale& scale, double step, double lean, Rng& rng) {
    const Grid<VoronoiCell> blocks = voronoi(rng, scale);
    const Field opening = noise(rng, {6, 6, 3});
    Field faces;
    for (int i = 0; i < blocks.size(); ++i) {
        const VoronoiCell& block = blocks[i];
        faces[i] =
            step * block.random + lean * (block.x * (block.lean_x - 0.5) + block.y * (block.lean_y - 0.5) * 0.6);
    }
    const Field sharp = blurred(faces, 1);
    const Field welded = blurred(blurred(faces, 5), 4);
    for (int i = 0; i < blocks.size(); ++i) {
        const double open = smoothstep(-0.7, 0.3, opening[i]);
        wall.height[i] += mix(welded[i], sharp[i], 0.15 + 0.75 * open);
        const double crack = 0.03 * step * open * smoothstep(1.4, 0, blocks[i].inset);
        wall.colour[i] *= 0.93 + 0.16 * blocks[i].random - crack;
    }
}

/// Draws a broken stone: the minimum of a few random planes.
void shard(ReliefTexture& wall, double x, double y, double radius, const Rgb& colour, Rng& rng) {
    struct Plane {
        double x, y, top;
    };
    std::array<Plane, 7> planes{};
    const double turn = rng.between(0, 2 * pi);
    for (int n = 0; n < 6; ++n) {
        const double angle = turn + (n + rng.around(0, 0.45)) * pi / 3;
        const double steepness = rng.between(0.7, 1.6);
        planes[n] = {std::cos(angle) * steepness, std::sin(angle) * steepness,
                     radius * steepness * rng.between(0.6, n % 3 == 0 ? 1.3 : 0.85)};
    }
    planes[6] = {rng.around(0, 0.3), rng.around(0, 0.3), radius * 0.4};
    const double bed = sample(wall.height, x, y) * 0.45;
    disc(x, y, radius * 1.6).for_each([&](int i, double, double) {
        const double across = wrap_signed(i % tile_size - x, tile_size);
        const double down = wrap_signed(row_of(i) - y, tile_size);
        double top = radius;
        for (const Plane& plane : planes) top = std::min(top, plane.top - plane.x * across - plane.y * down);
        const double shows = saturate(top + 0.5) * saturate(bed + top - wall.height[i] + 0.7);
        wall.draw_pixel(i, bed + top, colour, shows);
    });
}

void scatter_stones(ReliefTexture& wall, int count, double largest, const Style& style, Rng& rng) {
    const Field heaps = noise(rng, {5, 5, 2});
    for (int n = 0; n < count; ++n) {
        const auto [x, y] = random_position(rng);
        const double radius = mix(1.5, largest, std::pow(rng.uniform(), 5));
        const Rgb hue = style.shade(rng.between(0.15, 0.85));
        if (rng.chance(smoothstep(-0.8, 0.4, sample(heaps, x, y)))) shard(wall, x, y, radius, hue * 1.08, rng);
    }
}

struct RockLayer {
    int top = 0;
    int thickness = 0;
    bool is_hard = false;
    double tone = 0;
    int shift = 0;
};

/// The rock layer at each pixel row. Thick hard layers alternate with thin soft ones.
std::vector<RockLayer> rock_layers(int count, Rng& rng) {
    std::vector<RockLayer> beds(tile_size);
    for (int top = 0, number = 0; top < tile_size; ++number) {
        const bool is_hard = number % 2 == 0;
        const int wanted = 3 + ifloor(rng.between(0.4, 1.3) * (is_hard ? 1.6 : 0.7) * tile_size / count);
        const double tone = is_hard ? rng.between(0.42, 0.68) : number % 4 == 1 ? 0.92 : rng.between(0.12, 0.3);
        const RockLayer bed = {top, tile_size - top - wanted < 8 ? tile_size - top : wanted, is_hard, tone,
                               rng.below(tile_size)};
        std::fill_n(beds.begin() + top, bed.thickness, bed);
        top += bed.thickness;
    }
    return beds;
}

void paint_cliff(ReliefTexture& wall, const Style& style, Rng& rng) {
    const std::vector<RockLayer> beds = rock_layers(style.rows, rng);
    const Field fold = noise(rng, {2, 3, 6, 0.55});
    const Field laminae = noise(rng, {1, 44, 3, 0.7});
    const Field erosion = noise(rng, {7, 6, 4, 0.55});
    const Field varnish = noise(rng, {22, 2, 3, 0.7});
    const Grid<VoronoiCell> joints = voronoi(rng, {style.columns, 2, 1, 3});
    fold.for_each([&](int x, int y, int i) {
        const double level = y + fold[i] * 4;
        const RockLayer& bed = beds[wrap(ifloor(level), tile_size)];
        const double below_top = wrap(ifloor(level), tile_size) + fract(level) - bed.top;
        const double inset = std::min(below_top, bed.thickness - below_top);
        const VoronoiCell& joint = joints.at(x + bed.shift, y + bed.shift);
        const double lamina = sample(laminae, x, level);
        const double shoulder = ease_out(std::min(inset, joint.inset * 1.3 + 1.5) / 5);
        const double face = 3.5 + 3 * joint.random + 0.5 * joint.x * (joint.lean_x - 0.5) + 2 * erosion[i];
        wall.height[i] = erosion[i] * 1.6 + (bed.is_hard ? shoulder * face + lamina * 0.3 : lamina * 0.9);
        const double tone =
            mix(0.45, bed.tone, saturate(inset / 2.5)) + lamina * 0.08 + 0.08 * (joint.random - 0.5);
        const double streak =
            smoothstep(0, 0.9, varnish[i]) * smoothstep(bed.thickness * 1.2, 0, below_top) * style.grime;
        wall.colour[i] = mix(style.shade(tone), style.stain, streak * 0.7);
    });
    split_into_blocks(wall, {15, 17, 1, 3}, 0.8, 0.35, rng);
}

void paint_crag(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field minerals = noise(rng, {4, 3, 6, 0.7});
    const Field grit = ridged_noise(rng, {14, 12, 4, 0.55});
    for (int i = 0; i < grit.size(); ++i) {
        wall.height[i] = grit[i] * 2.5;
        wall.colour[i] = style.shade(0.52 + 0.3 * minerals[i]) * 1.1;
    }
    split_into_blocks(wall, {style.columns, style.rows, 1, 4}, 7, 0.9, rng);
    split_into_blocks(wall, {style.columns * 5 / 2, style.rows * 5 / 2, 1, 2.5}, 2.5, 0.7, rng);
    weather_stone(wall, style, rng);
    equalise(wall, 0.7);
    if (!style.lit) return;
    const Field hollows = blurred(wall.height, 5);
    for (int i = 0; i < grit.size(); ++i) {
        const double heat = saturate((hollows[i] - wall.height[i]) * 0.42 - 0.12 + 0.25 * minerals[i]);
        wall.glow[i] = smoothstep(0.05, 0.4, heat);
        blend(wall.colour[i], glow_colour(style.light, heat), wall.glow[i]);
    }
}

void paint_slickrock(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field swell = noise(rng, {style.columns, style.rows, 6, 0.42});
    const Field laminae = noise(rng, {1, 20, 3, 0.75}, 2, tile_size);
    const Field ledged = noise(rng, {5, 5, 3});
    swell.for_each([&](int, int y, int i) {
        // Worn beds outcrop along the contours.
        const double level = y + swell[i] * 34;
        const double ledge = smoothstep(0.75, 1, fract(level / 32)) - fract(level / 32);
        wall.height[i] = swell[i] * 5 - ledge * 3.2 * smoothstep(-0.6, 0.5, ledged[i]);
        wall.colour[i] = style.shade(0.52 + 0.26 * sample(laminae, 0, level));
    });
    split_into_blocks(wall, {5, 5, 1, 5}, 1.6, 0.12, rng);
    weather_stone(wall, style, rng);
    equalise(wall, 0.6);
}

void paint_scree(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field soil = noise(rng, {10, 10, 5, 0.75});
    for (int i = 0; i < soil.size(); ++i) {
        wall.height[i] = soil[i] * 0.8;
        wall.colour[i] = mix(style.base, style.trim, 0.15 + 0.15 * soil[i]);
    }
    scatter_stones(wall, 2600, 64.0 / (style.columns + 1), style, rng);
    weather_stone(wall, style, rng);
    equalise(wall, 0.6);
}

void paint_dunes(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field drift = noise(rng, {3, 3, 4, 0.42});
    const Field calm = noise(rng, {3, 4, 3});
    const Field grain = noise(rng, {100, 100, 1});
    drift.for_each([&](int x, int y, int i) {
        const double along = (y * style.rows + x * style.columns) / static_cast<double>(tile_size) + drift[i] * 2.2;
        const double ripple =
            std::sin(2 * pi * along + 0.6 * std::sin(2 * pi * along)) * smoothstep(-0.9, 0.5, calm[i]);
        wall.height[i] = ripple * 0.5 + drift[i] * 5 + grain[i] * 0.1;
        const double tone = 0.54 + 0.1 * ripple + 0.2 * drift[i] + 0.05 * grain[i];
        wall.colour[i] = style.shade(tone);
    });
    scatter_stones(wall, ifloor(300 * style.wear), 3.5, style, rng);
    wall.gloss = 0.1;
    equalise(wall, 0.5);
}

void paint_turf(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field tussocks = noise(rng, {7, 7, 4, 0.6});
    const Field dry = noise(rng, {4, 4, 4, 0.65});
    for (int i = 0; i < dry.size(); ++i) {
        wall.height[i] = tussocks[i] * 3;
        wall.colour[i] = style.trim;
    }
    for (int blade = 0; blade < 16000; ++blade) {
        const auto [x, y] = random_position(rng);
        const double tone = 0.52 + 0.2 * sample(dry, x, y) + 0.16 * sample(tussocks, x, y) + rng.around(0, 0.24);
        const double lean = rng.around(0, 2.5);
        wall.paint(stroke(x, y, x + lean, y - rng.between(1, 5), 0.5), style.shade(tone));
    }
    scatter_stones(wall, ifloor(160 * style.wear), 7, {style.stain, style.stain * 0.7, style.stain * 1.2}, rng);
    wall.gloss = 0;
    equalise(wall, 0.5);
}

}  // namespace

std::vector<Material> terrain_materials() {
    return {{"cliff", paint_cliff, weather_stone},
            {"crag", paint_crag},
            {"slickrock", paint_slickrock},
            {"scree", paint_scree},
            {"dunes", paint_dunes},
            {"turf", paint_turf}};
}

}  // namespace talus::art

#include "art/textures/Painting.h"

namespace talus::art {
namespace {

void paint_water(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> coarse = voronoi(rng, {5, 6, 1, 10});
    const Grid<VoronoiCell> fine = voronoi(rng, {9, 11, 1, 8});
    const Field swell = noise(rng, {5, 8, 3, 0.42});
    const Field focus = noise(rng, {5, 5, 2});
    for (int i = 0; i < swell.size(); ++i) {
        // Caustics: a net of bright lines.
        const double caustic = smoothstep(-0.9, 0.7, focus[i]) * 0.5 / (1 + square(coarse[i].inset / 2.6)) +
                               smoothstep(0.9, -0.7, focus[i]) * 0.24 / (1 + square(fine[i].inset / 2));
        const Rgb body = mix(style.base, style.trim, saturate(0.35 - swell[i] * 0.35));
        wall.colour[i] = mix(body, style.accent, caustic);
        wall.height[i] = swell[i] * 2.2;
    }
    wall.gloss = 0.3;
    equalise(wall);
}

void paint_sludge(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field push_x = noise(rng, {3, 3, 3, 0.4});
    const Field push_y = noise(rng, {3, 3, 3, 0.4});
    const Field scum = noise(rng, {5, 5, 5, 0.6});
    scum.for_each([&](int x, int y, int i) {
        const double swirl = sample(scum, x + push_x[i] * 30, y + push_y[i] * 30);
        const Rgb body = mix(style.trim, style.base, smoothstep(-1, 0.5, swirl));
        wall.colour[i] = mix(body, style.accent, 0.55 * smoothstep(0.2, 0.9, swirl));
        wall.height[i] = swirl * 1.5 + push_x[i] * 2;
        wall.glow[i] = style.lit ? 0.5 : 0;
    });
    for (int count = 0; count < 70; ++count) {
        const auto [x, y] = random_position(rng);
        const double radius = 1.5 + 4.5 * square(square(rng.uniform()));
        const double level = sample(wall.height, x, y);
        disc(x, y, radius).for_each([&](int i, double depth, double cover) {
            blend(wall.height[i], level + std::sqrt(saturate(depth / radius)) * radius * 0.6, cover);
            blend(wall.colour[i], style.accent, cover * 0.3);
        });
    }
    wall.gloss = 0.55;
    equalise(wall);
}

void paint_lava(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> rafts = voronoi(rng, {7, 8, 0.8, 11});
    const Grid<VoronoiCell> cracks = voronoi(rng, {18, 18, 1, 4});
    const Field melt = noise(rng, {9, 9, 2});
    const Field crust = noise(rng, {16, 16, 4, 0.75});
    for (int i = 0; i < rafts.size(); ++i) {
        const double warmth = smoothstep(-0.9, 0.9, melt[i]);
        const double seam = 1 / (1 + square(std::max(0.0, rafts[i].inset + crust[i] * 1.6) / mix(1.6, 7, warmth)));
        const double crack = smoothstep(2.4, 0, cracks[i].inset) * mix(0.1, 0.24, warmth);
        const double heat =
            seam * mix(0.36, 0.6, warmth) + crack * (1 - seam) + warmth * 0.24 + crust[i] * 0.11 + 0.07;
        const Rgb cooling = mix(style.base * (1 + crust[i] * 0.2), style.trim, smoothstep(0.05, 0.45, heat));
        wall.colour[i] =
            mix(mix(cooling, style.accent, smoothstep(0.3, 0.78, heat)), style.light, smoothstep(0.68, 1.1, heat));
        wall.height[i] = (1 - heat) * 6 + crust[i];
        wall.glow[i] = mix(0.5, 1, smoothstep(0.1, 0.6, heat));
    }
    wall.gloss = 0;
}

}  // namespace

std::vector<Material> liquid_materials() {
    return {{"water", paint_water}, {"sludge", paint_sludge}, {"lava", paint_lava}};
}

}  // namespace talus::art

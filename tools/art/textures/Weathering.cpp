#include "art/textures/Painting.h"

namespace talus::art {
namespace {

/// Streaks of dirt that has run down from the grooves.
Field dirt_streaks(const Field& height, const Field& smooth, Rng& rng) {
    Field runs = noise(rng, {30, 2, 3, 0.7});
    std::vector<double> carried(tile_size);
    // The first pass only finds what runs off the bottom, and so wraps to the top.
    for (int pass = 0; pass < 2; ++pass) {
        runs.for_each([&](int x, int, int i) {
            const double flow = smoothstep(-0.3, 0.9, runs[i]);
            carried[x] = std::max(carried[x] * (0.91 + 0.075 * flow), saturate(smooth[i] - height[i] - 0.2));
            if (pass == 1) runs[i] = carried[x] * flow;
        });
    }
    return runs;
}

void scratch(ReliefTexture& wall, double wear, Rng& rng) {
    for (int count = 0; count < 70 * wear; ++count) {
        const auto [x, y] = random_position(rng);
        const double run = rng.around(0, 16);
        const double drop = rng.around(0, 9);
        const double strength = rng.between(-0.12, 0.22);
        stroke(x, y, x + run, y + drop, 0.3).for_each([&](int i, double, double cover) {
            wall.colour[i] *= 1 + strength * cover * (1 - wall.glow[i]);
        });
    }
}

}  // namespace

void weather_metal(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field smooth = blurred(wall.height, 2);
    const Field broad = blurred(smooth, 6);
    const Field mottle = noise(rng, {3, 3, 6, 0.7});
    const Field patches = noise(rng, {7, 7, 5, 0.8});
    const Field brushing = noise(rng, {12, 100, 2, 0.8});
    const Field runs = dirt_streaks(wall.height, smooth, rng);
    const Rgb dirt = mix(style.stain, grey(0.2), 0.3);
    for (int i = 0; i < smooth.size(); ++i) {
        Rgb colour = wall.colour[i] * (1 + mottle[i] * (0.05 + 0.09 * style.grime) + brushing[i] * 0.028);
        const double edge = saturate((wall.height[i] - smooth[i]) * 1.6);
        const double chipped = smoothstep(0.75, 1.05, edge * 0.8 - patches[i] * 0.75);
        blend(colour, mix(colour, grey(0.8), 0.6), chipped * style.wear);
        const double groove = saturate(std::abs(broad[i] - wall.height[i]) * 0.7);
        const double crust =
            smoothstep(0.35, 1.35, patches[i] * 0.7 - mottle[i] * 0.4 + groove * 0.5 + style.grime * 0.3);
        const double film =
            saturate((broad[i] - wall.height[i]) * 0.5 + groove * 0.35) * smoothstep(-1.2, 0.8, patches[i]);
        blend(colour, style.stain, saturate(crust * 0.8 + film * 0.7) * style.grime);
        blend(colour, dirt, runs[i] * style.grime * 0.8);
        wall.colour[i] = mix(colour, wall.colour[i], wall.glow[i]);
        wall.height[i] += patches[i] * (0.05 + 0.35 * crust * style.grime) + mottle[i] * 0.12;
    }
    scratch(wall, style.wear, rng);
}

void weather_stone(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field smooth = blurred(wall.height, 3);
    const Field mottle = noise(rng, {6, 6, 5, 0.75});
    const Field patches = noise(rng, {5, 5, 5, 0.75});
    const Field grain = noise(rng, {50, 50, 2, 0.9});
    for (int i = 0; i < smooth.size(); ++i) {
        const double proud = wall.height[i] - smooth[i];
        const double pore = smoothstep(0.75, 1.2, grain[i] + 0.3 * mottle[i]) * style.wear;
        Rgb colour =
            wall.colour[i] * (1 + mottle[i] * 0.08 - grain[i] * 0.05 + 0.1 * saturate(proud) - pore * 0.12);
        const double stained = smoothstep(0, 1.2, patches[i] + saturate(-proud * 0.6) * 0.8 + grain[i] * 0.2);
        blend(colour, style.stain, stained * style.grime * 0.65);
        wall.colour[i] = mix(colour, wall.colour[i], wall.glow[i]);
        wall.height[i] += (grain[i] * 0.22 + mottle[i] * 0.7) * style.wear - pore * 0.8;
    }
    wall.gloss = 0.06;
}

void add_growth(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field near = blurred(wall.height, 2);
    const Field far = blurred(near, 5);
    const Field patches = noise(rng, {5, 4, 5, 0.62});
    const Field tufts = noise(rng, {48, 48, 2, 0.8});
    // Snow is smooth and even; darker growth is tufted and mottled.
    const double roughness = saturate(1.05 - style.growth.b);
    near.for_each([&](int x, int y, int i) {
        const double ledge = std::clamp(near.at(x, y + 1) - near.at(x, y - 1), -1.0, 1.5);
        const double hollow = std::clamp(far[i] - near[i], -1.0, 1.0);
        const double depth = 0.6 * ledge + 0.2 * hollow + mix(0.3, 0.8, roughness) * patches[i] + 0.14 * tufts[i] +
                             1.6 * style.cover - 0.9;
        const double shows = smoothstep(0, 0.3, depth) * (1 - wall.glow[i]);
        const double tone = 1 + roughness * (0.2 * tufts[i] + 0.45 * saturate(depth) - 0.2);
        blend(wall.colour[i], style.growth * tone, shows);
        blend(wall.height[i], far[i] + 1.2 + roughness * tufts[i] * 0.5, shows * 0.8);
    });
}

void equalise(ReliefTexture& wall, double strength) {
    // Shading makes patches as paint does, so measure the lit picture.
    const Picture lit = light_wall(wall);
    Field level;
    double mean = 0;
    for (int i = 0; i < level.size(); ++i) {
        level[i] = lit[i].red + lit[i].green + lit[i].blue + 1;
        mean += level[i] / level.size();
    }
    const Field local = blurred(blurred(level, 13), 13);
    for (int i = 0; i < level.size(); ++i) wall.colour[i] *= mix(1, mean / local[i], strength);
}

}  // namespace talus::art

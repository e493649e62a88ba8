// Painters for flesh, bone and other living tissue.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

struct Vein {
    double x = 0;
    double y = 0;
    double heading = 0;
    double radius = 0;
};

/// Grows a vein that wanders, thins and forks until it is too fine to see.
void grow(Field& thickness, Vein vein, Rng& rng) {
    double bend = 0;
    while (vein.radius > 0.45) {
        bend = bend * 0.6 + rng.around(0, 0.13);
        vein.heading += bend;
        vein.x += 1.5 * std::cos(vein.heading);
        vein.y += 1.5 * std::sin(vein.heading);
        vein.radius -= 0.022;
        disc(vein.x, vein.y, vein.radius + 0.5).for_each([&](int i, double depth, double) {
            thickness[i] = std::max(thickness[i], std::sqrt(std::max(0.0, depth * (2 * vein.radius + 1 - depth))));
        });
        if (rng.chance(0.045))
            grow(thickness, {vein.x, vein.y, vein.heading + (bend > 0 ? -0.8 : 0.8), vein.radius * 0.62}, rng);
    }
}

/// Height of the veins at each pixel.
Field veins(int roots, double radius, Rng& rng) {
    Field thickness;
    for (int n = 0; n < roots; ++n) {
        const double heading = rng.between(0, 2 * pi);
        for (const double turn : {0.0, pi})
            grow(thickness, {tile_size * golden_ratio(n), tile_size * (n + 0.5) / roots, heading + turn, radius},
                 rng);
    }
    return thickness;
}

void lay_meat(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field lumps = noise(rng, {4, 4, 3, 0.4});
    const Field marbling = noise(rng, {6, 6, 6, 0.7});
    for (int i = 0; i < lumps.size(); ++i) {
        const double swell = std::sqrt(square(lumps[i]) + 0.01);
        wall.height[i] = 9 * std::sqrt(swell) + marbling[i] * 0.7;
        wall.colour[i] = style.shade(0.26 + 0.42 * swell + 0.13 * marbling[i]);
    }
}

void wet(ReliefTexture& wall, Rng& rng) {
    const Field dimples = noise(rng, {26, 26, 2});
    for (int i = 0; i < dimples.size(); ++i) wall.height[i] += 0.35 * dimples[i];
    wall.gloss = 0.9;
}

void add_veins(ReliefTexture& wall, const Style& style, bool lit, Rng& rng) {
    const Field thickness = veins(4, 2.9, rng);
    for (int i = 0; i < thickness.size(); ++i) {
        const double shows = saturate(thickness[i] * 0.6);
        wall.height[i] += thickness[i] * 0.7;
        const Rgb colour = lit ? glow_colour(style.light, 0.12 + thickness[i] / 4.6) : style.stain;
        blend(wall.colour[i], colour, shows * (lit ? 1 : 0.7));
        if (lit) wall.glow[i] = square(shows);
    }
}

void paint_flesh(ReliefTexture& wall, const Style& style, Rng& rng) {
    lay_meat(wall, style, rng);
    add_veins(wall, style, style.lit, rng);
    wet(wall, rng);
    equalise(wall, 0.5);
}

void paint_muscle(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field sway = noise(rng, {3, 2, 2, 0.35});
    const Field bundles = noise(rng, {style.columns, 1, 2, 0.35});
    const Field fibres = noise(rng, {50, 2, 2, 0.7});
    sway.for_each([&](int x, int y, int i) {
        const double swell = std::sqrt(std::abs(sample(bundles, x + sway[i] * 12, y)) + 0.01);
        const double fibre = sample(fibres, x + sway[i] * 12, y);
        wall.height[i] = swell * 11 + fibre * 0.6;
        wall.colour[i] = style.shade(0.08 + 0.6 * swell + 0.13 * fibre);
        wall.glow[i] = style.lit ? smoothstep(0.75, 0.45, swell) : 0;
        blend(wall.colour[i], glow_colour(style.light, 1.1 - swell + 0.1 * fibre), wall.glow[i]);
    });
    wet(wall, rng);
}

void paint_folds(ReliefTexture& wall, const Style& style, Rng& rng) {
    // Repeated band-pass filtering and clamping turns noise into a maze of even width.
    const int radius = std::max(2, 26 / style.columns);
    Field maze = noise(rng, {style.columns * 2, style.columns * 2, 2});
    for (int round = 0; round < 7; ++round) {
        const Field near = blurred(blurred(maze, radius), radius);
        const Field far = blurred(blurred(near, radius * 3 / 2), radius * 3 / 2);
        for (int i = 0; i < maze.size(); ++i) maze[i] = std::clamp((near[i] - far[i]) * 12, -1.0, 1.0);
    }
    maze = blurred(blurred(maze, radius), radius);
    const Field marbling = noise(rng, {4, 4, 5, 0.7});
    for (int i = 0; i < maze.size(); ++i) {
        const double swell = std::sqrt(std::abs(maze[i]) + 0.02);
        wall.height[i] = swell * radius * 0.9;
        wall.colour[i] = style.shade(0.2 + 0.42 * swell + 0.17 * marbling[i]);
    }
    wet(wall, rng);
}

void paint_organs(ReliefTexture& wall, const Style& style, Rng& rng) {
    lay_meat(wall, style, rng);
    const Grid<VoronoiCell> cells = voronoi(rng, {style.columns, style.rows, 0.55, 4});
    const Field over = veins(9, 2.2, rng);
    const Field cloud = noise(rng, {14, 14, 3});
    const double largest = 0.45 * tile_size / std::max(style.columns, style.rows);
    for (int i = 0; i < cells.size(); ++i) {
        const VoronoiCell& cell = cells[i];
        const double radius = largest * mix(0.3, 1.1, cell.random);
        const double inside =
            std::min(1 - length(cell.x * 1.1, cell.y * 0.92) / radius, cell.inset / radius - 0.08);
        const double sac = smoothstep(0.06, 0.13, inside);
        const double swell = std::sqrt(ease_out(inside));
        const double lip = smoothstep(0.2, 0, std::abs(inside));
        const double heat = (0.08 + mix(0.45, 0.72, cell.lean_x) * square(square(swell)) + 0.08 * cloud[i]) *
                            (1 - 0.55 * saturate(over[i] * 0.6));
        wall.height[i] += lip * 4 + over[i] * 0.6;
        wall.colour[i] = mix(mix(wall.colour[i], style.accent, lip * 0.25), glow_colour(style.light, heat), sac);
        wall.glow[i] = style.lit ? sac : 0;
    }
    wet(wall, rng);
}

void paint_bone(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field grain = noise(rng, {7, 4, 5, 0.62});
    const Field flutes = noise(rng, {style.columns, 1, 2, 0.4});
    const Grid<VoronoiCell> pores = voronoi(rng, {30, 22, 1, 2});
    const Field spongy = noise(rng, {7, 6, 2});
    for (int i = 0; i < grain.size(); ++i) {
        const double pore =
            smoothstep(2, 0.6, length(pores[i].x, pores[i].y * 0.6)) * smoothstep(-0.1, 0.8, spongy[i]);
        wall.height[i] = flutes[i] * 4 + grain[i] * 0.8 - pore * 2.2;
        wall.colour[i] = style.shade(0.64 + 0.1 * flutes[i] + 0.1 * grain[i] - 0.45 * pore);
    }
    weather_stone(wall, style, rng);
    wall.gloss = 0.25;
}

void paint_ribcage(ReliefTexture& wall, const Style& style, Rng& rng) {
    lay_meat(wall, {style.base * 0.75, style.trim, style.base}, rng);
    add_veins(wall, style, style.lit, rng);
    const Field grain = noise(rng, {40, 4, 3, 0.6});
    const Field gristle = noise(rng, {8, 10, 3});
    const double pitch = cell_size(style.columns);
    grain.for_each([&](int x, int y, int i) {
        const double turn = 2 * pi * y / tile_size;
        const double knuckle = std::pow(std::cos(turn / 2), 24);
        const double half = pitch * (0.19 + 0.09 * knuckle);
        const double across = std::abs(wrap_signed(x - pitch / 2 + 5 * std::sin(turn), pitch)) / half;
        const double round = std::sqrt(saturate(1 - square(across)));
        const double joint = smoothstep(4, 0, std::abs(wrap_signed(y + 5 * square(across), tile_size)));
        const double bare = smoothstep(1, 0.75, across + 0.16 * gristle[i]) * (1 - 0.8 * joint);
        wall.height[i] += smoothstep(1.7, 0.8, across) * (9 - wall.height[i]) + round * half * 0.7 +
                          grain[i] * 0.4 * bare - joint * 2 * round;
        blend(wall.colour[i], style.accent * (1 + 0.06 * grain[i]), bare);
        wall.glow[i] *= 1 - bare;
    });
    wall.gloss = 0.45;
}

void paint_valve(ReliefTexture& wall, const Style& style, Rng& rng) {
    lay_meat(wall, style, rng);
    const Field wrinkle = noise(rng, {9, 9, 3});
    wrinkle.for_each([&](int x, int y, int i) {
        const double out = length(x - 127.5, y - 127.5) / 112;
        const double angle = std::atan2(y - 127.5, x - 127.5) + 0.9 * std::sqrt(out) + 0.02 * wrinkle[i];
        const double petal = std::sqrt(std::abs(std::sin(angle * 3.5)));
        const double crease = std::sin(angle * 49) * out;
        const double inside = smoothstep(1, 0.92, out);
        const double lip = smoothstep(0.13, 0, std::abs(out - 0.99));
        const double relief = petal * 13 * std::sqrt(out) + crease * 0.5;
        wall.height[i] = mix(wall.height[i], relief, inside) + std::sqrt(lip) * (9 + std::sin(angle * 28));
        const Rgb leaf = style.shade(0.1 + 0.62 * petal * smoothstep(-0.2, 0.7, out) + 0.04 * crease);
        wall.colour[i] = mix(mix(wall.colour[i], leaf, inside), style.accent, lip * 0.8);
        // Light leaks between the leaves.
        const double leak = style.lit ? smoothstep(0.5, 0.1, square(petal) * (out * 5 + 0.2) + out * 0.45) : 0;
        wall.glow[i] = leak;
        blend(wall.colour[i], glow_colour(style.light, 0.4 + 0.5 * leak), leak);
    });
    wet(wall, rng);
}

void paint_slime(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field swell = noise(rng, {style.columns, style.rows, 3, 0.35});
    for (int i = 0; i < swell.size(); ++i) {
        wall.height[i] = swell[i] * 10;
        wall.colour[i] = mix(style.trim, style.base, smoothstep(-1.3, 0.7, swell[i]));
    }
    // A highlight at one particular slope draws thin wet lines.
    swell.for_each([&](int x, int y, int i) {
        const double lean = wall.height.at(x + 1, y + 1) - wall.height.at(x - 1, y - 1);
        const double sheen = smoothstep(0.1, 0, std::abs(lean - 0.75)) * 0.7 + 0.3 * smoothstep(0.2, 1.2, lean);
        blend(wall.colour[i], style.accent, sheen);
    });
    for (int bubble = 0; bubble < 14; ++bubble) {
        const auto [x, y] = random_position(rng);
        const RoundedBox outline = disc(x, y, 1.5 + 4 * square(rng.uniform()));
        wall.tube(outline, sample(wall.height, x, y), mix(style.base, style.accent, 0.3), 0.6);
    }
    wall.gloss = 0.5;
    equalise(wall);
}

void paint_vines(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.solid = Field(0);
    for (int vine = 0; vine < style.columns * 2; ++vine) {
        const Field path = noise(rng, {1, 4, 2}, 2, tile_size);
        const double drop = rng.between(70, tile_size - 16);
        for (int y = 6; y < drop; y += 3) {
            const double x = tile_size * golden_ratio(vine) + path.at(0, y) * 7;
            wall.tube(stroke(x, y - 5, x, y, 1.3), 0, style.stain);
            const double aside = rng.around(0, 9);
            const Rgb leaf = style.shade(rng.between(0.2, 0.9));
            if (rng.chance(0.6)) wall.tube(stroke(x + aside / 2, y, x + aside, y + 4, 2.8), 2, leaf, 0.6);
        }
    }
}

}  // namespace

std::vector<Material> flesh_materials() {
    return {{"flesh", paint_flesh},   {"muscle", paint_muscle}, {"folds", paint_folds},
            {"organs", paint_organs}, {"bone", paint_bone},     {"ribcage", paint_ribcage},
            {"valve", paint_valve},   {"slime", paint_slime},   {"vines", paint_vines}};
}

}  // namespace talus::art

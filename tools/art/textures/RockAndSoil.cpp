// Painters for natural rock, soil and ice.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

/// Breaks the surface into flat faces that lean by up to `steepness`, with cracks along some of their borders.
void fracture(ReliefTexture& wall, const VoronoiScale& scale, double steepness, double crack_depth, Rng& rng) {
    const Grid<VoronoiCell> faces = voronoi(rng, scale);
    const Field opening = noise(rng, {7, 7, 3});
    Field planes;
    for (int i = 0; i < faces.size(); ++i) planes[i] = 2 * steepness * faces[i].tilt();
    // Where there is no crack the faces are welded, or the rock would look like dried mud.
    const Field welded = blurred(blurred(planes, 3), 2);
    const Field stepped = blurred(planes, 1);
    for (int i = 0; i < faces.size(); ++i) {
        const VoronoiCell& face = faces[i];
        const double open = smoothstep(-0.25, 0.7, opening[i]);
        wall.height[i] +=
            mix(welded[i], stepped[i], 0.2 + 0.6 * open) + crack_depth * open * (saturate(face.inset / 4) - 1);
        const double shadow = 0.07 * crack_depth * open * smoothstep(1.6, 0, face.inset);
        wall.colour[i] *= 1 + 0.08 * (face.random - 0.5) - shadow;
    }
}

void pebble(ReliefTexture& wall, double radius, const Style& style, Rng& rng) {
    const double angle = rng.between(0, pi);
    const RoundedBox outline = {.x = rng.between(0, tile_size),
                                .y = rng.between(0, tile_size),
                                .half_width = radius * rng.between(1, 1.5),
                                .half_height = radius,
                                .corner = radius * rng.between(0.65, 1),
                                .chamfered = rng.chance(0.5),
                                .along_x = std::cos(angle),
                                .along_y = std::sin(angle)};
    const Rgb hue = mix(style.base, style.trim, rng.between(0, 0.7));
    const Rgb colour = hue * rng.around(1.12, 0.14);
    const double level = rng.uniform();
    outline.for_each([&](int i, double depth, double cover) {
        const double top = level + radius * 0.6 * ease_out(depth / radius * 1.3);
        const double shows = cover * saturate(top - wall.height[i] + 0.5);
        wall.draw_pixel(i, top, colour, shows);
    });
}

void paint_rock(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field crags = ridged_noise(rng, {style.columns, style.rows, 6, 0.52});
    const Field minerals = noise(rng, {style.columns, style.rows + 2, 5, 0.7});
    const Field grit = ridged_noise(rng, {22, 26, 3, 0.6});
    for (int i = 0; i < crags.size(); ++i) {
        wall.height[i] = crags[i] * 9 + grit[i] * 1.8;
        wall.colour[i] =
            mix(style.base, style.trim, 0.6 * smoothstep(-0.3, 1, minerals[i])) * (0.98 + 0.22 * crags[i]);
    }
    fracture(wall, {style.columns, style.rows, 1, 5}, 0.27, 1.9, rng);
    fracture(wall, {style.columns * 5 / 2, style.rows * 5 / 2, 1, 3}, 0.3, 0.3, rng);
    weather_stone(wall, style, rng);
    equalise(wall);
}

void paint_strata(ReliefTexture& wall, const Style& style, Rng& rng) {
    struct Layer {
        /// Distance to the nearer face of the layer, in pixels.
        double inset = 0;
        double ledge = 0;
        double shade = 0;
        int shift = 0;
    };
    std::vector<Layer> layers(tile_size);
    for (int top = 0; top < tile_size;) {
        const int wanted = 4 + ifloor(rng.between(0.2, 1.6) * tile_size / style.rows);
        const int thickness = tile_size - top - wanted < 8 ? tile_size - top : wanted;
        Layer layer = {.ledge = rng.between(0, 5), .shade = rng.between(0, 0.7), .shift = rng.below(tile_size)};
        for (int y = 0; y < thickness; ++y) {
            layer.inset = std::min(y, thickness - y);
            layers[top + y] = layer;
        }
        top += thickness;
    }
    const Field fold = noise(rng, {3, 4, 5, 0.48});
    const Field laminae = noise(rng, {2, 40, 3, 0.7});
    const Field erosion = noise(rng, {5, 10, 4, 0.55});
    const Grid<VoronoiCell> joints = voronoi(rng, {style.columns, 3, 1, 4});
    fold.for_each([&](int x, int y, int i) {
        const double bed_y = y + fold[i] * 9;
        const Layer& layer = layers[wrap(ifloor(bed_y), tile_size)];
        const double inset = mix(layer.inset, layers[wrap(ifloor(bed_y) + 1, tile_size)].inset, fract(bed_y));
        const VoronoiCell& joint = joints.at(x + layer.shift, y + layer.shift);
        const double edge = std::min(inset + smoothstep(-0.3, 0.6, erosion[i]) * 3.5,
                                     joint.inset + 1.8 + saturate(-erosion[i]) * 4);
        const double shoulder = ease_out(edge / 5);
        const double lamina = sample(laminae, x, bed_y);
        const double stands = 2.5 + layer.ledge * 0.7 + joint.random * 2 + 3 * erosion.at(x + layer.shift, y);
        wall.height[i] = shoulder * stands + lamina * 0.55 + erosion[i] * 1.5;
        wall.colour[i] = mix(style.base, style.trim, layer.shade * 0.5) * (1.06 + lamina * 0.08);
    });
    fracture(wall, {9, 16, 1, 4}, 0.32, 0.4, rng);
    weather_stone(wall, style, rng);
    equalise(wall);
}

void paint_gravel(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field soil = noise(rng, {12, 12, 4, 0.7});
    for (int i = 0; i < soil.size(); ++i) {
        wall.height[i] = soil[i] * 0.9;
        wall.colour[i] = mix(style.base, style.trim, 0.25) * (1 + soil[i] * 0.05);
    }
    const double largest = 64.0 / (style.columns + 2);
    for (int count = 0; count < 1500; ++count) pebble(wall, rng.between(0.9, 2.4), style, rng);
    for (int count = 0; count < 14 * square(style.columns); ++count)
        pebble(wall, largest * mix(0.35, 1, square(square(rng.uniform()))), style, rng);
    weather_stone(wall, style, rng);
    equalise(wall);
}

void paint_sand(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field drift = noise(rng, {3, 4, 3, 0.45});
    const Field calm = noise(rng, {4, 5, 2});
    const Field grain = noise(rng, {64, 64, 2, 1});
    drift.for_each([&](int x, int y, int i) {
        const double phase =
            2 * pi * ((y * style.rows + x * style.columns) / static_cast<double>(tile_size) + drift[i] * 0.8);
        const double ripple =
            std::sin(phase + 0.5 * std::sin(phase)) * mix(0.25, 1, smoothstep(-0.7, 0.5, calm[i]));
        wall.height[i] = ripple * 0.95 + grain[i] * 0.14;
        wall.colour[i] = mix(style.base, style.trim, 0.14 - 0.12 * ripple) * (1 + grain[i] * 0.05);
    });
    for (int count = 0; count < 110; ++count) pebble(wall, 0.8 + 1.8 * square(rng.uniform()), style, rng);
    weather_stone(wall, style, rng);
    equalise(wall);
}

void paint_ice(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> sheets = voronoi(rng, {style.columns, style.rows, 1, 3});
    const Grid<VoronoiCell> crazing = voronoi(rng, {style.columns * 2 + 1, style.rows * 2 + 1, 1, 5});
    const Field depths = noise(rng, {4, 4, 5, 0.6});
    const Field frost = noise(rng, {6, 6, 6, 0.85});
    for (int i = 0; i < sheets.size(); ++i) {
        const VoronoiCell& sheet = sheets[i];
        const double lean = sheet.tilt();
        const double clear = smoothstep(0, 18, sheet.inset) * 0.4 + depths[i] * 0.3 + lean * 0.012 + 0.2;
        const double cracked = smoothstep(1.5, 0, sheet.inset) * smoothstep(-0.9, 0.3, frost[i]) +
                               0.55 * smoothstep(1.3, 0, crazing[i].inset) * smoothstep(0.5, -0.4, depths[i]);
        const double white = saturate(cracked * 0.75 + 0.5 * smoothstep(0.1, 1.1, frost[i]));
        wall.colour[i] = mix(mix(style.base, style.trim, saturate(clear)), rgb(0xe8f2f4), white);
        wall.height[i] = (lean * 0.16 + 0.5) * saturate(sheet.inset / 7) + depths[i] * 1.2 + frost[i] * 0.15 +
                         crazing[i].x * (crazing[i].lean_x - 0.5) * 0.15 * saturate(crazing[i].inset / 2);
    }
    wall.gloss = 0.3;
    equalise(wall);
}

}  // namespace

std::vector<Material> rock_and_soil_materials() {
    return {{"rock", paint_rock},
            {"strata", paint_strata},
            {"gravel", paint_gravel},
            {"sand", paint_sand},
            {"ice", paint_ice}};
}

}  // namespace talus::art

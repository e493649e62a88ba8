// Painters for poured, cut and carved stone.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

/// Sets stones in mortar. Their faces and edges vary by `roughness` pixels.
void lay_stones(ReliefTexture& wall, const std::vector<RoundedBox>& stones, double roughness, const Style& style,
                Rng& rng) {
    wall.fill(-3, style.trim * 0.8);
    const Field chips = noise(rng, {14, 14, 4, 0.6});
    const Field face = ridged_noise(rng, {5, 6, 5, 0.55});
    const Field veins = noise(rng, {3, 9, 5, 0.65});
    for (RoundedBox stone : stones) {
        stone.corner = 2 + 2 * roughness;
        const Rgb hue = mix(style.base, style.trim, rng.between(0, 0.3));
        const Rgb colour = hue * rng.around(1.06, 0.05);
        const double level = rng.around(0, 0.8 * roughness);
        // Each stone samples its grain at a different offset.
        const int quarry = rng.below(face.size());
        stone.inset(0.5).for_each([&](int i, double depth, double) {
            const int source = face.index(i % tile_size + quarry % tile_size, row_of(i) + quarry / tile_size);
            const double inside = depth - roughness * (0.4 + 3 * square(saturate(chips[i] + 0.15)));
            const double cover = saturate(inside);
            const double top = level + (face[source] - 0.5) * 5 * roughness;
            wall.height[i] = mix(-3, top, ease_out(inside / (3 + 2 * roughness)));
            blend(wall.colour[i], colour * (1 + 0.08 * veins[source]), cover);
        });
    }
}

/// Cuts a channel and fills it with the accent colour, or with light.
void channel(ReliefTexture& wall, const RoundedBox& shape, const Style& style) {
    wall.plate(shape, -2, 0, style.accent);
    if (style.lit) wall.shine(shape.inset(0.6), style.light, 2);
}

void ring(ReliefTexture& wall, const RoundedBox& outer, double width, const Style& style) {
    outer.for_each([&](int i, double depth, double cover) {
        const double inside = cover * saturate(width - depth + 0.5);
        wall.draw_pixel(i, -2, style.lit ? style.light * 0.9 : style.accent, inside);
        if (style.lit) wall.glow[i] = std::max(wall.glow[i], inside);
    });
}

/// A symmetrical figure of strokes between the points of a grid.
void glyph(ReliefTexture& wall, const RoundedBox& field, const Style& style, Rng& rng) {
    const double step = field.half_width / 2;
    const int rows = std::max(1, ifloor(2 * field.half_height / step + 0.5));
    const double drop = 2 * field.half_height / rows;
    int column = rng.below(3);
    for (int row = 0; row < rows; ++row) {
        const int turn = wrap(column + 1 + rng.below(2), 3);
        const int next = rng.chance(0.55) ? turn : 1 + (turn == 1 ? 1 : 0);
        const double y = field.top() + row * drop;
        for (const double side : {-step, step}) {
            channel(wall, stroke(field.x + side * column, y, field.x + side * turn, y, 2.2), style);
            channel(wall, stroke(field.x + side * turn, y, field.x + side * next, y + drop, 2.2), style);
            if (row == rows - 1) channel(wall, disc(field.x + side * next, y + drop, 4.5), style);
        }
        column = next;
    }
}

void paint_concrete(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Field boards = noise(rng, {2, 22, 4, 0.7});
    const Field runs = noise(rng, {22, 2, 4, 0.75});
    const Field chips = noise(rng, {20, 20, 3, 0.6});
    for (const RoundedBox& slab : style.cells()) {
        const Rgb colour = style.base * rng.around(1, 0.035);
        slab.for_each([&](int i, double depth, double) {
            const double damp =
                smoothstep(slab.half_height * 1.7, 0, row_of(i) - slab.top()) * smoothstep(-0.4, 1, runs[i]);
            const double face = saturate((depth - 3 * square(saturate(chips[i])) * style.wear) / 3);
            wall.height[i] = 2.6 * face + boards[i] * 0.22;
            wall.colour[i] =
                mix(colour * (1 + 0.04 * boards[i]), style.trim, damp * style.grime + 0.5 * (1 - face));
        });
        // Tie holes left by the formwork.
        const RoundedBox ties = slab.inset(slab.radius() * 0.4);
        for (const double x : {ties.left(), ties.right()}) {
            for (const double y : {ties.top(), ties.bottom()}) {
                for (int run = 8; run < 32; run += 4)
                    wall.paint(stroke(x, y, x, y + run, 2), style.stain, 0.06 * style.grime);
                wall.raise(disc(x, y, 4.6), -2.5, 2);
                wall.paint(disc(x, y, 2), style.trim * 0.6);
            }
        }
    }
}

void paint_blocks(ReliefTexture& wall, const Style& style, Rng& rng) {
    lay_stones(wall, brick_courses(style.columns, style.rows, rng), 0.3 + 1.3 * style.wear, style, rng);
}

void paint_tiles(ReliefTexture& wall, const Style& style, Rng& rng) {
    const std::vector<RoundedBox> tiles = style.cells();
    lay_stones(wall, tiles, 0.5 * style.wear, style, rng);
    if (style.columns <= 4 && style.rows <= 4) {
        for (const RoundedBox& stone : tiles) {
            const double reach = stone.half_width * 0.3;
            const RoundedBox dot = {stone.left(), stone.top(), reach, reach, reach, true};
            wall.plate(dot, -3, 0, style.trim * 0.8);
            wall.plate(dot.inset(1.5), 0, 2, mix(style.trim, style.accent, 0.5));
        }
    }
    weather_stone(wall, style, rng);
    wall.gloss = 0.2;
}

void paint_flagstones(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> stones = voronoi(rng, {style.columns, style.rows, 0.75, 3.5});
    const Field face = ridged_noise(rng, {6, 6, 5, 0.55});
    for (int i = 0; i < stones.size(); ++i) {
        const VoronoiCell& stone = stones[i];
        const double tilt = stone.tilt() * 0.12;
        const double shoulder = ease_out((stone.inset - 0.8) / 5);
        wall.height[i] = shoulder * (0.8 + tilt * 0.6) + face[i] * mix(3, 5, shoulder);
        const Rgb colour = mix(style.base, style.trim, 0.25 * stone.random) * (1.02 + 0.08 * stone.lean_x);
        wall.colour[i] = mix(style.trim * 0.85, colour, smoothstep(0.6, 2, stone.inset));
    }
    weather_stone(wall, style, rng);
    equalise(wall);
}

void paint_inlay(ReliefTexture& wall, const Style& style, Rng& rng) {
    const std::vector<RoundedBox> slabs = style.cells();
    lay_stones(wall, slabs, 0.5 * style.wear, style, rng);
    for (const RoundedBox& slab : slabs) {
        const double size = slab.radius();
        const RoundedBox frame = slab.inset(size * 0.2).chamfer(size * 0.2);
        wall.raise(frame, -2.5, 2);
        wall.paint(frame, style.trim, 0.15);
        wall.raise(frame.inset(size * 0.1), 2.5, 2);
        glyph(wall, slab.inset(size * 0.52), style, rng);
    }
}

void paint_medallion(ReliefTexture& wall, const Style& style, Rng& rng) {
    const std::vector<RoundedBox> slabs = style.cells();
    lay_stones(wall, slabs, 0.5 * style.wear, style, rng);
    for (const RoundedBox& slab : slabs) {
        const double radius = slab.radius() * 0.8;
        channel(wall, box(slab.left(), slab.y - 2, slab.right(), slab.y + 2), style);
        channel(wall, box(slab.x - 2, slab.top(), slab.x + 2, slab.bottom()), style);
        for (const double x : {slab.left() + radius * 0.28, slab.right() - radius * 0.28}) {
            for (const double y : {slab.top() + radius * 0.28, slab.bottom() - radius * 0.28})
                wall.raise({x, y, radius * 0.16, radius * 0.16, radius * 0.16, true}, 3, 5);
        }
        wall.plate(disc(slab.x, slab.y, radius + 2), -3, 0, style.trim * 0.8);
        wall.plate(disc(slab.x, slab.y, radius), 3, 4, style.base * 1.04);
        ring(wall, disc(slab.x, slab.y, radius * 0.86), 3.5, style);
        for (int ray = 0; ray < 24; ++ray) {
            const double x = std::cos(ray * pi / 12) * radius;
            const double y = std::sin(ray * pi / 12) * radius;
            const double start = ray % 2 == 0 ? 0.52 : 0.63;
            wall.raise(
                stroke(slab.x + x * start, slab.y + y * start, slab.x + x * 0.73, slab.y + y * 0.73, radius / 32),
                -2.5, 2);
        }
        wall.plate(disc(slab.x, slab.y, radius * 0.43), 6, 3, mix(style.base, style.trim, 0.3));
        ring(wall, disc(slab.x, slab.y, radius * 0.3), 3.5, style);
        wall.tube(disc(slab.x, slab.y, radius * 0.17), 5, style.accent, 0.6);
    }
}

void paint_frieze(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> tesserae = voronoi(rng, {36, 36, 0.45, 1});
    const double width = cell_size(style.columns);
    const double height = cell_size(style.rows);
    tesserae.for_each([&](int x, int y, int i) {
        const VoronoiCell& piece = tesserae[i];
        // Each tile takes the colour at its centre. A twist about each crest curls it into a breaking wave.
        const double across = wrap_signed(x + 0.5 - piece.x, width);
        const double down = wrap_signed(y + 0.5 - piece.y - height / 2, height);
        const double twist = 5.5 * saturate(1 - length(across, down) / (0.46 * std::min(width, height)));
        const bool is_sea = down * std::cos(twist) - across * std::sin(twist) > 0;
        const Rgb colour = std::abs(down) > 0.44 * height ? style.trim : is_sea ? style.accent : style.base;
        wall.height[i] = saturate(piece.inset / 1.5);
        wall.colour[i] = mix(style.trim, colour * (0.92 + 0.25 * piece.random), smoothstep(-0.5, 1, piece.inset));
    });
}

}  // namespace

std::vector<Material> masonry_materials() {
    return {{"concrete", paint_concrete, weather_stone},
            {"blocks", paint_blocks, weather_stone},
            {"tiles", paint_tiles},
            {"flagstones", paint_flagstones},
            {"inlay", paint_inlay, weather_stone},
            {"medallion", paint_medallion, weather_stone},
            {"frieze", paint_frieze, weather_stone}};
}

}  // namespace talus::art

#include "art/textures/Painting.h"

namespace talus::art {

void rivet(ReliefTexture& wall, double x, double y, double radius) {
    const int i = wall.height.index(ifloor(x), ifloor(y));
    const Rgb metal = wall.colour[i];
    wall.paint(disc(x, y, radius + 1), metal * 0.7, 0.6);
    wall.tube(disc(x, y, radius), wall.height[i], metal * 1.14);
}

void bolt(ReliefTexture& wall, double x, double y, double radius) {
    const int i = wall.height.index(ifloor(x), ifloor(y));
    const Rgb metal = wall.colour[i];
    const double level = wall.height[i];
    wall.plate(disc(x, y, radius + 1.4), level - 1.6, 0, metal * 0.6);
    wall.plate(disc(x, y, radius), level + 0.8, 1.4, mix(metal, grey(0.75), 0.4));
    wall.paint(disc(x, y, radius * 0.36), metal * 0.35);
}

void corner_bolts(ReliefTexture& wall, const RoundedBox& shape, double margin, double radius) {
    const RoundedBox inner = shape.inset(margin);
    for (const double x : {inner.left(), inner.right()}) {
        for (const double y : {inner.top(), inner.bottom()}) bolt(wall, x, y, radius);
    }
}

void rivet_border(ReliefTexture& wall, const RoundedBox& shape, double margin, double spacing) {
    const RoundedBox inner = shape.inset(margin);
    const int across = std::max(1, ifloor(2 * inner.half_width / spacing + 0.5));
    const int down = std::max(1, ifloor(2 * inner.half_height / spacing + 0.5));
    for (int row = 0; row <= down; ++row) {
        for (int column = 0; column <= across; column += row % down == 0 ? 1 : across) {
            rivet(wall, inner.left() + 2 * inner.half_width * column / across,
                  inner.top() + 2 * inner.half_height * row / down);
        }
    }
}

void louvres(ReliefTexture& wall, const RoundedBox& shape, double pitch) {
    wall.raise(shape.inset(-1.5), -2, 1.5);
    shape.for_each([&](int i, double, double cover) {
        const double along = fract(fract((row_of(i) + 0.5 - shape.top()) / tile_size) * tile_size / pitch);
        const double slat = smoothstep(0.2, 0.42, along);
        wall.height[i] += cover * (along - 1) * pitch * 0.45;
        wall.colour[i] *= mix(1, mix(0.25, 1, slat), cover);
    });
}

void stripes(ReliefTexture& wall, const RoundedBox& shape, const Rgb& colour, int period) {
    shape.for_each([&](int i, double, double cover) {
        const int diagonal = i % tile_size + row_of(i);
        const double painted = smoothstep(-1, 1, std::abs(wrap_signed(diagonal, period)) - period / 4.0);
        blend(wall.colour[i], mix(grey(0.19), colour, painted), cover * 0.92);
    });
}

void fake_text(ReliefTexture& wall, Rng& rng, double x, double y, int letters, const Rgb& ink) {
    const int top = ifloor(y);
    for (int letter = 0; letter < letters; ++letter) {
        const int left = ifloor(x) + letter * 6;
        const int stem = left + 3 * rng.below(2);
        wall.paint(box(stem, top, stem + 1, top + 7), ink, 0.85);
        for (int bar = 0; bar <= 6; bar += 3) {
            if (rng.chance(0.6)) wall.paint(box(left, top + bar, left + 4, top + bar + 1), ink, 0.85);
        }
        const int tick = top + 3 * rng.below(2);
        wall.paint(box(2 * left + 3 - stem, tick, 2 * left + 4 - stem, tick + 4), ink, 0.85);
    }
}

void lamp(ReliefTexture& wall, const RoundedBox& shape, const Rgb& light, bool lit) {
    const double level = wall.height.at(ifloor(shape.x), ifloor(shape.y));
    wall.plate(shape.inset(-2), level - 2, 0, grey(0.17));
    wall.tube(shape, level - 2, mix(light * 0.32, grey(0.25), 0.45), 0.4);
    if (lit) wall.shine(shape, light, shape.radius());
}

}  // namespace talus::art

// Painters for control panels, lamps and doors.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

/// A wall plate with a raised casing on it, whose sunken face is at height 3.
void console(ReliefTexture& wall, const RoundedBox& casing, const Style& style) {
    wall.fill(-4, style.trim * 0.5);
    const RoundedBox plate = box(1, 1, tile_size - 1, tile_size - 1);
    wall.plate(plate, 0, 3, style.base);
    rivet_border(wall, plate, 8, 40);
    wall.plate(casing.inset(-2), -2, 0, style.trim * 0.5);
    wall.plate(casing, 6, 5, mix(style.base, style.trim, 0.25) * 1.08);
    wall.raise(casing.inset(11), -3, 2);
    wall.paint(casing.inset(12), style.trim * 0.9);
}

void screen(ReliefTexture& wall, const RoundedBox& glass, const Rgb& light, Rng& rng) {
    wall.plate(glass.inset(-3), 0, 0, grey(0.13));
    glass.for_each([&](int i, double depth, double cover) {
        blend(wall.colour[i], light * mix(0.12, 0.27, smoothstep(0, 40, depth)), cover);
        wall.glow[i] = cover;
    });
    const double left = glass.left() + 10;
    const double top = glass.top() + 9;
    wall.paint(box(left, top, glass.right() - 10, top + 11), light, 0.7);
    fake_text(wall, rng, left + 4, top + 2, 9, light * 0.15);
    for (int line = 0; line < 8; ++line) {
        double x = left;
        const double end = left + rng.between(45, 80);
        while (x < end) {
            const int letters = 2 + rng.below(3);
            fake_text(wall, rng, x, top + 18 + line * 11, letters, light);
            x += letters * 6 + 4;
        }
    }
    const double chart_x = glass.right() - 38;
    for (const double radius : {26.0, 17.0, 8.0}) {
        disc(chart_x, top + 46, radius).for_each([&](int i, double depth, double cover) {
            blend(wall.colour[i], light, cover * mix(0.8, 0.08, saturate(depth - 0.6)));
        });
    }
    wall.paint(stroke(chart_x, top + 46, chart_x + 17, top + 28, 0.6), light);
    for (int bar = 0; bar < 7; ++bar) {
        const double x = chart_x - 24 + bar * 7;
        wall.paint(box(x, top + 97 - rng.below(18), x + 5, top + 102), light, 0.7);
    }
    glass.for_each([&](int i, double, double) { wall.colour[i] *= row_of(i) % 2 == 0 ? 1 : 0.88; });
}

void paint_switch(ReliefTexture& wall, const Style& style, Rng& rng) {
    console(wall, box(62, 40, 194, 216).chamfer(20), style);
    stripes(wall, box(86, 187, 170, 198), style.accent, 16);
    fake_text(wall, rng, 110, 87, 6, style.base * 1.2);
    for (const double x : {34.0, 222.0}) louvres(wall, box(x - 11, 86, x + 11, 170, 3), 7);
    const RoundedBox slot = box(106, 100, 150, 180, 6);
    wall.plate(slot.inset(-3), 5, 2, style.base);
    wall.plate(slot, -3, 0, grey(0.22));
    for (const double x : {118.0, 138.0}) wall.tube(box(x - 3, 102, x + 3, 178), -2, grey(0.66));
    const double handle = style.lit ? 115 : 165;
    wall.tube(box(97, handle - 9, 159, handle + 9, 6), 6, style.accent);
    lamp(wall, box(92, 63, 164, 79, 6), style.light, style.lit);
    for (int step = 0; step < 5; ++step) {
        for (const double x : {86.0, 170.0}) lamp(wall, disc(x, 108 + step * 16, 2.6), style.light, style.lit);
    }
}

void paint_recharger(ReliefTexture& wall, const Style& style, Rng&) {
    console(wall, box(40, 28, 216, 228).chamfer(26), style);
    for (const double x : {90.0, 128.0, 166.0}) {
        lamp(wall, box(x - 10, 62, x + 10, 150, 8), style.light, style.lit);
        for (int ring = 0; ring < 3; ++ring)
            wall.plate(box(x - 12, 83 + ring * 22, x + 12, 86 + ring * 22), 6, 1, style.trim);
        for (const double y : {52.0, 146.0}) wall.tube(box(x - 14, y, x + 14, y + 14, 3), 4, style.base * 1.1, 0.7);
    }
    wall.plate(disc(128, 189, 21), 6, 3, style.base * 1.1);
    wall.plate(disc(128, 189, 15), 3, 0, grey(0.2));
    for (const RoundedBox& bar : {box(118, 186, 138, 192), box(125, 179, 131, 199)}) {
        wall.paint(bar, style.light * 0.45);
        if (style.lit) wall.shine(bar, style.light, 3);
    }
    for (const double x : {68.0, 156.0}) stripes(wall, box(x, 180, x + 32, 198), style.accent, 16);
}

void paint_terminal(ReliefTexture& wall, const Style& style, Rng& rng) {
    console(wall, box(18, 20, 238, 236).chamfer(14), style);
    for (int row = 0; row < 3; ++row) {
        for (int key = 0; key < 10; ++key) {
            const RoundedBox cap = box(40 + key * 13, 177 + row * 13, 51 + key * 13, 188 + row * 13, 2);
            wall.plate(cap, 5.5, 1.5, rng.chance(0.1) ? style.accent : style.base * 1.1);
        }
        lamp(wall, disc(210, 182 + row * 13, 2.6), style.light, row != 1);
    }
    louvres(wall, box(177, 178, 199, 214, 2), 6);
    screen(wall, box(39, 41, 217, 166, 7), style.light, rng);
}

void paint_lamp(ReliefTexture& wall, const Style& style, Rng&) {
    wall.fill(-4, style.trim * 0.5);
    for (const RoundedBox& unit : style.cells()) {
        wall.plate(unit.inset(1), 0, 3, style.base);
        corner_bolts(wall, unit, 9, 2.8);
        const RoundedBox rim = unit.inset(12).chamfer(12);
        wall.plate(rim, 3, 3, style.trim * 1.15);
        const RoundedBox glass = rim.inset(8);
        wall.plate(glass.inset(-2), 0, 0, grey(0.25));
        wall.shine(glass, style.light, glass.radius() * 0.8);
        // The prisms of the diffuser.
        glass.for_each(
            [&](int i, double, double) { wall.colour[i] *= i % 8 == 0 || row_of(i) % 8 == 0 ? 0.93 : 1; });
        const int bars = ifloor(glass.half_height / 28);
        for (int bar = 1; bar <= bars; ++bar) {
            const double y = glass.top() + 2 * glass.half_height * bar / (bars + 1);
            wall.tube(box(glass.left() - 4, y - 2, glass.right() + 4, y + 2), 2, style.trim * 1.2);
        }
    }
}

void paint_door(ReliefTexture& wall, const Style& style, Rng&) {
    wall.fill(-5, style.trim * 0.5);
    for (const RoundedBox& leaf : grid_cells(2, 1)) {
        wall.plate(leaf.inset(1.5), 1, 4, style.base);
        for (const double top : {18.0, 160.0}) {
            const double bottom = top < 100 ? 96 : 214;
            const RoundedBox recess = box(leaf.left() + 18, top, leaf.right() - 18, bottom).chamfer(14);
            wall.raise(recess, -4, 4);
            wall.paint(recess.inset(4), style.trim, 0.45);
            for (int rib = -1; rib <= 1; ++rib) {
                const double x = recess.x + rib * 22;
                wall.plate(box(x - 6, top + 11, x + 6, bottom - 11, 3), 0, 2.5, style.base * 0.95);
            }
        }
        stripes(wall, box(leaf.left() + 5, 226, leaf.right() - 5, 250), style.accent, 32);
        corner_bolts(wall, box(leaf.left(), 0, leaf.right(), 228), 11, 3);
        const RoundedBox beam = box(leaf.left() + 4, 109, leaf.right() - 4, 147).chamfer(7);
        wall.plate(beam, 5, 3.5, style.trim * 1.15);
        const double x = leaf.x + (leaf.x < 128 ? -14 : 14);
        lamp(wall, stroke(x - 20, 128, x + 20, 128, 3.5), style.light, style.lit);
    }
    wall.plate(disc(128, 128, 36), 8, 4, style.base * 1.06);
    wall.plate(disc(128, 128, 26), 4, 0, style.trim * 0.7);
    wall.plate(disc(128, 128, 21), 8, 3, mix(style.base, style.accent, 0.6));
    wall.tube(box(104, 123, 152, 133, 4), 8, style.base * 1.1, 0.8);
    for (int n = 0; n < 8; ++n) rivet(wall, 128 + 30 * std::cos(n * pi / 4), 128 + 30 * std::sin(n * pi / 4), 1.8);
}

}  // namespace

std::vector<Material> fixture_materials() {
    return {{"switch", paint_switch, weather_metal},
            {"recharger", paint_recharger, weather_metal},
            {"terminal", paint_terminal, weather_metal},
            {"lamp", paint_lamp, weather_metal},
            {"door", paint_door, weather_metal}};
}

}  // namespace talus::art

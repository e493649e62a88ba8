// Painters for metal with deep relief: ribs, pipes, machines and grilles.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

void pipe(ReliefTexture& wall, double x, double radius, const Rgb& metal, const Style& style, Rng& rng) {
    wall.tube(column_strip(x - radius, x + radius), -6, metal);
    const int half = rng.below(2);
    const double y = 128 * half + rng.between(70, 110);
    if (radius > 9) {
        const double label = y + rng.between(22, 34);
        wall.paint(box(x - radius, label, x + radius, label + 9), style.accent, 0.75);
    }
    if (radius < 6) {
        column_strip(x - radius, x + radius).for_each([&](int i, double, double) {
            wall.height[i] += row_of(i) % 4 < 2 ? 1 : 0;
        });
        return;
    }
    for (const double top : {y - 8, y + 1}) {
        box(x - radius - 2.5, top, x + radius + 2.5, top + 8, 1.5).for_each([&](int i, double depth, double cover) {
            const double across = wrap_signed(i % tile_size + 0.5 - x, tile_size) / (radius + 2.5);
            const double height =
                -7.5 + (radius + 2.5) * std::sqrt(saturate(1 - square(across))) + std::min(depth, 2.0);
            wall.draw_pixel(i, height, mix(metal, style.base, 0.6), cover);
        });
    }
}

void fan(ReliefTexture& wall, const RoundedBox& unit, const Style& style) {
    const double radius = unit.radius() - 7;
    wall.raise(disc(unit.x, unit.y, radius + 3), 1.5, 1.5);
    const double level = wall.height.at(ifloor(unit.x), ifloor(unit.y));
    disc(unit.x, unit.y, radius).for_each([&](int i, double depth, double cover) {
        const double angle =
            std::atan2(wrap_signed(row_of(i) - unit.y, tile_size), wrap_signed(i % tile_size - unit.x, tile_size));
        const double blade = fract(angle * 9 / (2 * pi) + depth / radius * 0.6);
        wall.draw_pixel(i, level - 7 + 3 * blade, style.base * mix(0.25, 0.95, smoothstep(0.15, 0.7, blade)),
                        cover);
    });
    wall.tube(disc(unit.x, unit.y, radius * 0.3), level - 3, style.base, 0.5);
}

void indicators(ReliefTexture& wall, const RoundedBox& unit, const Style& style, Rng& rng) {
    for (int row = 0; 24 + row * 14 < 2 * unit.half_height; ++row) {
        const double y = unit.top() + 15 + row * 14;
        lamp(wall, box(unit.left() + 12, y - 2, unit.left() + 19, y + 2, 1), style.light,
             style.lit && rng.chance(0.7));
        const int room = ifloor((2 * unit.half_width - 36) / 6);
        if (room > 1) fake_text(wall, rng, unit.left() + 25, y - 3, 2 + rng.below(room - 1), style.trim * 0.55);
    }
}

void cylinders(ReliefTexture& wall, const RoundedBox& unit, const Style& style) {
    const RoundedBox bay = unit.inset(7);
    wall.plate(bay, -8, 0, style.trim * 0.5);
    const int count = std::max(1, ifloor(bay.half_height / 7));
    const double pitch = 2 * bay.half_height / count;
    for (int n = 0; n < count; ++n) {
        const double y = bay.top() + (n + 0.5) * pitch;
        const RoundedBox body = box(bay.left(), y - pitch / 2 + 1, bay.right(), y + pitch / 2 - 1, 3);
        wall.tube(body, -6, style.base);
        wall.paint(box(body.left() + 9, body.top(), body.right() - 9, body.bottom()), style.accent * 0.85, 0.6);
    }
}

void paint_ribs(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-7, style.trim * 0.5);
    for (const RoundedBox& sheet : grid_cells(1, style.rows))
        wall.plate(row_strip(sheet.top() + 1, sheet.bottom() - 1), -5, 2, mix(style.base, style.trim, 0.6));
    for (const RoundedBox& bay : grid_cells(style.columns, 1)) {
        const double half = bay.half_width * 0.58;
        wall.plate(column_strip(bay.x - half, bay.x + half), 1, half * 0.5, style.base * rng.around(1.03, 0.03));
        if (half < 12) continue;
        wall.raise(column_strip(bay.x - half * 0.2, bay.x + half * 0.2), -1.4, 1.2);
        wall.tube(column_strip(bay.left() - 3, bay.left() + 3), -5, style.trim * 1.1);
    }
    for (const RoundedBox& bay : style.cells()) {
        const double half = bay.half_width * 0.7;
        const double y = bay.top();
        wall.plate(box(bay.x - half, y - 9, bay.x + half, y + 9).chamfer(3), 3, 2, style.base * 0.92);
        bolt(wall, bay.x, y, std::min(3.4, half / 3));
        if (style.lit) lamp(wall, stroke(bay.x, bay.y - 22, bay.x, bay.y + 22, 2.5), style.light, true);
    }
}

void paint_vents(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-4, style.trim * 0.5);
    for (const RoundedBox& unit : style.cells()) {
        wall.plate(unit.inset(1), 0, 3, style.base * rng.around(1, 0.03));
        corner_bolts(wall, unit, 9, 2.8);
        const RoundedBox rim = unit.inset(14).chamfer(8);
        wall.plate(rim, 2.5, 2.5, mix(style.base, style.trim, 0.3));
        louvres(wall, rim.inset(6), 11);
        wall.plate(box(rim.x - 3, rim.top() + 3, rim.x + 3, rim.bottom() - 3), 2.5, 1.5, style.base);
    }
}

void paint_pipes(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-10, style.trim * 0.5);
    for (const RoundedBox& sheet : grid_cells(2, 8)) wall.plate(sheet.inset(0.7), -8, 1.5, style.trim * 0.9);
    for (const RoundedBox& bay : grid_cells(style.columns, 1)) {
        const double wide = bay.half_width * rng.between(0.55, 0.72);
        const double narrow = (bay.half_width - wide) * 0.62;
        const Rgb metal = style.base * rng.around(1.05, 0.08);
        pipe(wall, bay.left() + wide + 2, wide, metal, style, rng);
        const Rgb other = mix(style.base, style.accent, rng.between(0, 0.5));
        pipe(wall, bay.right() - bay.half_width + wide + 1, narrow, other, style, rng);
    }
    for (const RoundedBox& row : grid_cells(1, style.rows)) {
        const RoundedBox strap = row_strip(row.top() + 14, row.top() + 26);
        wall.raise(strap, 2.2, 1.2);
        wall.paint(strap, style.trim * 1.15);
    }
    for (const RoundedBox& bay : style.cells())
        rivet(wall, bay.left() + bay.half_width * 0.66, bay.top() + 20, 2.6);
    wall.gloss = 0.6;
}

void paint_machinery(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-7, style.trim * 0.5);
    int turn = rng.below(5);
    for (const RoundedBox& bounds : brick_courses(style.columns, style.rows, rng)) {
        const RoundedBox unit = bounds.chamfer(6).inset(1.5);
        const Rgb metal = mix(style.base, style.trim, rng.between(0, 0.45));
        wall.plate(unit, rng.between(0, 3), 3, metal);
        corner_bolts(wall, unit, 7, 1.8);
        if (unit.radius() < 16) continue;
        switch (turn++ % 5) {
            case 0: fan(wall, unit, style); break;
            case 1: indicators(wall, unit, style, rng); break;
            case 2: cylinders(wall, unit, style); break;
            case 3: louvres(wall, unit.inset(13), 6); break;
            default: wall.raise(unit.inset(13), -2.5, 3);
        }
    }
}

void paint_grate(ReliefTexture& wall, const Style& style, Rng&) {
    for (const RoundedBox& cell : style.cells()) {
        const double size = cell.radius();
        const RoundedBox opening = cell.chamfer(size * 0.5);
        wall.raise(opening.inset(1.5), -2.4, 2.5);
        wall.cut(opening.inset(4));
    }
    for (const RoundedBox& bar : {column_strip(-9, 9), row_strip(-9, 9)})
        wall.plate(bar, 2.5, 2.5, mix(style.base, style.trim, 0.25));
    for (const RoundedBox& cell : grid_cells(8, 1)) {
        rivet(wall, cell.left(), 0, 2.6);
        rivet(wall, 0, cell.left(), 2.6);
    }
}

void paint_railing(ReliefTexture& wall, const Style& style, Rng&) {
    wall.solid = Field(0);
    for (const RoundedBox& bay : grid_cells(style.columns, 1))
        wall.tube(column_strip(bay.x - 5, bay.x + 5), 0, style.base);
    for (const RoundedBox& row : grid_cells(1, style.rows))
        wall.plate(row_strip(row.top() - 9, row.top() + 9), 7, 3, mix(style.base, style.trim, 0.3));
    for (const RoundedBox& bay : style.cells()) rivet(wall, bay.x, bay.top(), 3);
    wall.gloss = 0.5;
}

}  // namespace

std::vector<Material> deep_metal_materials() {
    return {{"ribs", paint_ribs, weather_metal},   {"vents", paint_vents, weather_metal},
            {"pipes", paint_pipes, weather_metal}, {"machinery", paint_machinery, weather_metal},
            {"grate", paint_grate, weather_metal}, {"railing", paint_railing, weather_metal}};
}

}  // namespace talus::art

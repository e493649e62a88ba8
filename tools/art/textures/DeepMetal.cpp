// Metalwork with depth: ribs, pipes, machines, and grilles to see through.
#include "art/textures/Materials.h"
#include "art/textures/MetalDetails.h"
#include "art/textures/Weathering.h"

namespace talus::art {
namespace {

void pipe(ReliefTexture& surface, double x, double radius, const Rgb& metal, const Style& style, Rng& dice) {
    surface.tube(post(x - radius, x + radius), -6, metal);
    const int half = dice.below(2);
    const double y = 128 * half + dice.between(70, 110);
    if (radius > 9) {
        const double label = y + dice.between(22, 34);
        surface.paint(box(x - radius, label, x + radius, label + 9), style.accent, 0.75);
    }
    if (radius < 6) {
        post(x - radius, x + radius).each([&](int i, double, double) {
            surface.height[i] += row_of(i) % 4 < 2 ? 1 : 0;
        });
        return;
    }
    for (const double top : {y - 8, y + 1}) {
        box(x - radius - 2.5, top, x + radius + 2.5, top + 8, 1.5).each([&](int i, double depth, double cover) {
            const double across = shortest_way(i % tile + 0.5 - x, tile) / (radius + 2.5);
            const double height =
                -7.5 + (radius + 2.5) * std::sqrt(saturate(1 - square(across))) + std::min(depth, 2.0);
            surface.height[i] = mix(surface.height[i], height, cover);
            surface.colour[i] = mix(surface.colour[i], mix(metal, style.base, 0.6), cover);
        });
    }
}

void fan(ReliefTexture& surface, const RoundedBox& unit, const Style& style) {
    const double radius = std::min(unit.half_width, unit.half_height) - 7;
    surface.raise(disc(unit.x, unit.y, radius + 3), 1.5, 1.5);
    const double level = surface.height.at(round_down(unit.x), round_down(unit.y));
    disc(unit.x, unit.y, radius).each([&](int i, double depth, double cover) {
        const int row = row_of(i);
        const double angle = std::atan2(shortest_way(row - unit.y, tile), shortest_way(i % tile - unit.x, tile));
        const double blade = fraction(angle * 9 / (2 * pi) + depth / radius * 0.6);
        surface.height[i] = mix(surface.height[i], level - 7 + 3 * blade, cover);
        surface.colour[i] = mix(surface.colour[i], style.base * mix(0.25, 0.95, ease(0.15, 0.7, blade)), cover);
    });
    surface.tube(disc(unit.x, unit.y, radius * 0.3), level - 3, style.base, 0.5);
}

void indicators(ReliefTexture& surface, const RoundedBox& unit, const Style& style, Rng& dice) {
    for (int row = 0; 24 + row * 14 < 2 * unit.half_height; ++row) {
        const double y = unit.top() + 15 + row * 14;
        lens(surface, box(unit.left() + 12, y - 2, unit.left() + 19, y + 2, 1), style.light,
             style.lit && dice.chance(0.7));
        const int room = round_down((2 * unit.half_width - 36) / 6);
        if (room > 1)
            lettering(surface, dice, unit.left() + 25, y - 3, 2 + dice.below(room - 1), style.trim * 0.55);
    }
}

void cylinders(ReliefTexture& surface, const RoundedBox& unit, const Style& style) {
    const RoundedBox bay = unit.inset(7);
    surface.plate(bay, -8, 0, style.trim * 0.5);
    const int count = std::max(1, round_down(bay.half_height / 7));
    const double pitch = 2 * bay.half_height / count;
    for (int n = 0; n < count; ++n) {
        const double y = bay.top() + (n + 0.5) * pitch;
        const RoundedBox body = box(bay.left(), y - pitch / 2 + 1, bay.right(), y + pitch / 2 - 1, 3);
        surface.tube(body, -6, style.base);
        surface.paint(box(body.left() + 9, body.top(), body.right() - 9, body.bottom()), style.accent * 0.85, 0.6);
    }
}

}  // namespace

void paint_ribs(ReliefTexture& surface, const Style& style, Rng& dice) {
    backing(surface, style, -7);
    for (const RoundedBox& sheet : lattice(1, style.rows)) {
        surface.plate(band(sheet.top() + 1, sheet.bottom() - 1), -5, 2, mix(style.base, style.trim, 0.6));
    }
    for (const RoundedBox& bay : lattice(style.columns, 1)) {
        const double half = bay.half_width * 0.58;
        surface.plate(post(bay.x - half, bay.x + half), 1, half * 0.5, style.base * dice.around(1.03, 0.03));
        if (half < 12) continue;
        surface.raise(post(bay.x - half * 0.2, bay.x + half * 0.2), -1.4, 1.2);
        surface.tube(post(bay.left() - 3, bay.left() + 3), -5, style.trim * 1.1);
    }
    for (const RoundedBox& bay : lattice(style.columns, style.rows)) {
        const double half = bay.half_width * 0.7;
        const double y = bay.top();
        surface.plate(chamfered_box(bay.x - half, y - 9, bay.x + half, y + 9, 3), 3, 2, style.base * 0.92);
        bolt(surface, bay.x, y, std::min(3.4, half / 3));
        if (style.lit) lens(surface, stroke(bay.x, bay.y - 22, bay.x, bay.y + 22, 2.5), style.light, true);
    }
    weather_metal(surface, style, dice);
}

void paint_vents(ReliefTexture& surface, const Style& style, Rng& dice) {
    backing(surface, style, -4);
    for (const RoundedBox& unit : lattice(style.columns, style.rows)) {
        surface.plate(unit.inset(1), 0, 3, style.base * dice.around(1, 0.03));
        corner_bolts(surface, unit, 9, 2.8);
        const RoundedBox rim =
            chamfered_box(unit.left() + 14, unit.top() + 14, unit.right() - 14, unit.bottom() - 14, 8);
        surface.plate(rim, 2.5, 2.5, mix(style.base, style.trim, 0.3));
        louvres(surface, rim.inset(6), 11);
        surface.plate(box(rim.x - 3, rim.top() + 3, rim.x + 3, rim.bottom() - 3), 2.5, 1.5, style.base);
    }
    weather_metal(surface, style, dice);
}

void paint_pipes(ReliefTexture& surface, const Style& style, Rng& dice) {
    backing(surface, style, -10);
    for (const RoundedBox& sheet : lattice(2, 8)) surface.plate(sheet.inset(0.7), -8, 1.5, style.trim * 0.9);
    for (const RoundedBox& bay : lattice(style.columns, 1)) {
        const double wide = bay.half_width * dice.between(0.55, 0.72);
        const double narrow = (bay.half_width - wide) * 0.62;
        const Rgb metal = style.base * dice.around(1.05, 0.08);
        pipe(surface, bay.left() + wide + 2, wide, metal, style, dice);
        const Rgb other = mix(style.base, style.accent, dice.between(0, 0.5));
        pipe(surface, bay.right() - bay.half_width + wide + 1, narrow, other, style, dice);
    }
    for (const RoundedBox& row : lattice(1, style.rows)) {
        const RoundedBox strap = band(row.top() + 14, row.top() + 26);
        surface.raise(strap, 2.2, 1.2);
        surface.paint(strap, style.trim * 1.15);
    }
    for (const RoundedBox& bay : lattice(style.columns, style.rows)) {
        rivet(surface, bay.left() + bay.half_width * 0.66, bay.top() + 20, 2.6);
    }
    surface.gloss = 0.6;
    weather_metal(surface, style, dice);
}

void paint_machinery(ReliefTexture& surface, const Style& style, Rng& dice) {
    backing(surface, style, -7);
    int turn = dice.below(5);
    for (const RoundedBox& bounds : courses(style.columns, style.rows, dice)) {
        const RoundedBox unit =
            chamfered_box(bounds.left(), bounds.top(), bounds.right(), bounds.bottom(), 6).inset(1.5);
        const Rgb metal = mix(style.base, style.trim, dice.between(0, 0.45));
        surface.plate(unit, dice.between(0, 3), 3, metal);
        corner_bolts(surface, unit, 7, 1.8);
        if (std::min(unit.half_width, unit.half_height) < 16) continue;
        switch (turn++ % 5) {
            case 0: fan(surface, unit, style); break;
            case 1: indicators(surface, unit, style, dice); break;
            case 2: cylinders(surface, unit, style); break;
            case 3: louvres(surface, unit.inset(13), 6); break;
            default: surface.raise(unit.inset(13), -2.5, 3);
        }
    }
    weather_metal(surface, style, dice);
}

void paint_grate(ReliefTexture& surface, const Style& style, Rng& dice) {
    for (const RoundedBox& cell : lattice(style.columns, style.rows)) {
        const double size = std::min(cell.half_width, cell.half_height);
        const RoundedBox opening = chamfered_box(cell.left(), cell.top(), cell.right(), cell.bottom(), size * 0.5);
        surface.raise(opening.inset(1.5), -2.4, 2.5);
        surface.cut(opening.inset(4));
    }
    for (const RoundedBox& bar : {post(-9, 9), band(-9, 9)})
        surface.plate(bar, 2.5, 2.5, mix(style.base, style.trim, 0.25));
    for (const RoundedBox& cell : lattice(8, 1)) {
        rivet(surface, cell.left(), 0, 2.6);
        rivet(surface, 0, cell.left(), 2.6);
    }
    weather_metal(surface, style, dice);
}

void paint_railing(ReliefTexture& surface, const Style& style, Rng& dice) {
    surface.solid = Field(0);
    for (const RoundedBox& bay : lattice(style.columns, 1)) surface.tube(post(bay.x - 5, bay.x + 5), 0, style.base);
    for (const RoundedBox& row : lattice(1, style.rows)) {
        surface.plate(band(row.top() - 9, row.top() + 9), 7, 3, mix(style.base, style.trim, 0.3));
    }
    for (const RoundedBox& bay : lattice(style.columns, style.rows)) rivet(surface, bay.x, bay.top(), 3);
    surface.gloss = 0.5;
    weather_metal(surface, style, dice);
}

}  // namespace talus::art

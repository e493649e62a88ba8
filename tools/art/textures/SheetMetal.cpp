// Painters for sheet metal.
#include "art/textures/Painting.h"

namespace talus::art {
namespace {

enum class PanelDetail { riveted, pressed, vented, hatch, count };

void add_detail(ReliefTexture& wall, const RoundedBox& panel, PanelDetail detail, const Style& style, Rng& rng) {
    if (detail == PanelDetail::riveted || panel.radius() < 26) {
        rivet_border(wall, panel, 8, 26);
        return;
    }
    corner_bolts(wall, panel, 9, 2.8);
    if (detail == PanelDetail::pressed) {
        wall.raise(panel.inset(15).chamfer(9), -2.6, 3);
        wall.paint(panel.inset(18).chamfer(7), style.trim, 0.22);
    } else if (detail == PanelDetail::vented) {
        const double top = panel.bottom() - 18 - (panel.half_height > 40 ? 24 : 12);
        louvres(wall, box(panel.left() + 20, top, panel.right() - 20, panel.bottom() - 18, 2), 6);
        fake_text(wall, rng, panel.left() + 20, panel.top() + 14, 3, style.trim * 0.6);
    } else {
        const RoundedBox hatch = panel.inset(17).chamfer(6);
        wall.plate(hatch, -2, 0, style.trim * 0.6);
        wall.plate(hatch.inset(1.5), 1.2, 2, mix(style.base, style.trim, 0.3));
        wall.raise(stroke(hatch.right() - 9, hatch.y - 5, hatch.right() - 9, hatch.y + 5, 2.4), -3, 1.5);
        wall.paint(box(hatch.left() + 6, hatch.top() + 7, hatch.left() + 18, hatch.top() + 11), style.accent, 0.8);
    }
}

void paint_panels(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-4, style.trim * 0.5);
    int turn = rng.below(4);
    for (const RoundedBox& bounds : brick_courses(style.columns, style.rows, rng)) {
        const RoundedBox panel = bounds.inset(1).chamfer(2);
        const Rgb metal = mix(style.base, style.trim, rng.between(0, 0.3));
        wall.plate(panel, 0, 3, metal * rng.around(1.04, 0.04));
        // A slight bulge makes each sheet lighter at the top.
        panel.for_each(
            [&](int i, double depth, double) { wall.height[i] += 1.6 * smoothstep(-20, 40, depth) - 0.5; });
        add_detail(wall, panel, static_cast<PanelDetail>(turn++ % static_cast<int>(PanelDetail::count)), style,
                   rng);
    }
}

void paint_bulkhead(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-4, style.trim * 0.5);
    for (const RoundedBox& bay : grid_cells(style.columns, 1)) {
        const double left = bay.left();
        const double right = bay.right();
        const double margin = std::min(18.0, bay.half_width / 4);
        wall.plate(box(left + 1, 31, right - 1, 199), 1, 3, style.base * rng.around(1, 0.035));
        const RoundedBox recess = box(left + margin, 46, right - margin, 150).chamfer(margin);
        wall.raise(recess, -5, 5);
        wall.paint(recess.inset(5), style.trim, 0.25);
        wall.raise(recess.inset(13), 2, 2);
        wall.paint(recess.inset(13), style.base * 1.05);
        wall.paint(box(left + 2, 164, right - 2, 177), style.accent, 0.85);
        wall.paint(box(left + 2, 180, right - 2, 183), style.accent, 0.85);
        corner_bolts(wall, box(left, 31, right, 199), 9, 2.6);
        if (bay.half_width > 40) fake_text(wall, rng, recess.left() + 22, 124, 4, style.trim * 0.7);

        wall.plate(box(left + 1, 201, right - 1, 255), 3, 3, style.trim * 1.08);
        louvres(wall, box(left + margin + 4, 214, right - margin - 4, 242, 3), 7);
    }
    wall.plate(row_strip(1, 29), 5, 4, style.trim * 1.12);
    for (const RoundedBox& bay : grid_cells(style.columns, 1)) {
        const double reach = bay.half_width * 0.6;
        const RoundedBox slot = stroke(bay.x - reach, 15, bay.x + reach, 15, 3.5);
        if (style.lit) lamp(wall, slot, style.light, true);
        if (!style.lit) wall.raise(slot, -2.5, 2);
        bolt(wall, bay.left(), 15);
    }
}

void paint_plates(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-3, style.trim * 0.5);
    for (const RoundedBox& bounds : style.cells()) {
        const double size = bounds.radius();
        const RoundedBox plate = bounds.inset(1).chamfer(size * 0.2);
        wall.plate(plate, 0, 2.5, style.base * rng.around(1, 0.04));
        const RoundedBox field = bounds.inset(size * 0.24).chamfer(size * 0.26);
        wall.raise(field, -1.2, 1.5);
        wall.paint(field, style.trim, 0.2);
        // Fine grooves for grip.
        field.inset(5).for_each(
            [&](int i, double, double cover) { wall.height[i] += cover * (row_of(i) % 8 < 5 ? 0.55 : 0); });
        corner_bolts(wall, bounds, size * 0.23, std::min(3.2, size / 12));
    }
    for (const RoundedBox& bounds : style.cells()) {
        const double reach = bounds.radius() * 0.2;
        const RoundedBox stud = {bounds.left(), bounds.top(), reach, reach, reach, true};
        wall.plate(stud, -0.4, 2, style.trim * 1.15);
    }
}

void paint_tread(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-3, style.trim * 0.5);
    for (const RoundedBox& sheet : style.cells()) {
        wall.plate(sheet.inset(0.8), 0, 2, style.base * rng.around(0.94, 0.03));
        corner_bolts(wall, sheet, 8, 2.8);
    }
    // Each lug points at the middle of the next row's.
    constexpr int lug_rows = 24;
    constexpr double pitch = cell_size(lug_rows);
    for (int row = 0; row < lug_rows; ++row) {
        const double lean = row % 2 == 0 ? 4.4 : -4.4;
        for (int column = row % 2; column < lug_rows; column += 2) {
            const double x = column * pitch;
            const double y = row * pitch;
            const double to_seam_x = std::abs(wrap_signed(x, cell_size(style.columns)));
            const double to_seam_y = std::abs(wrap_signed(y, cell_size(style.rows)));
            if (std::min(to_seam_x, to_seam_y) < 7 || std::max(to_seam_x, to_seam_y) < 16) continue;
            wall.tube(stroke(x - 4.4, y - lean, x + 4.4, y + lean, 2.3), 0.3, style.base * rng.around(1.1, 0.06));
        }
    }
}

void paint_coffers(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.colour = Grid<Rgb>(mix(style.trim, style.base, 0.45));
    for (const RoundedBox& bounds : style.cells()) {
        wall.paint(bounds.inset(5), style.base * rng.around(1, 0.03));
        wall.raise(bounds.inset(5), -3, 2);
        const RoundedBox middle = bounds.inset(13).chamfer(6);
        wall.raise(middle, 1.6, 3);
        const RoundedBox holes = middle.inset(9);
        for (int row = 0; row * 8 <= 2 * holes.half_height; ++row) {
            for (int column = 0; column * 8 <= 2 * holes.half_width; ++column) {
                const RoundedBox hole = disc(holes.left() + 2 + column * 8, holes.top() + 2 + row * 8, 1.3);
                wall.raise(hole, -0.8, 1);
                wall.paint(hole, style.trim * 0.7, 0.55);
            }
        }
        if (style.lit) lamp(wall, disc(bounds.x, bounds.y, bounds.half_width / 5), style.light, true);
        bolt(wall, bounds.left(), bounds.top(), 2.8);
    }
    wall.gloss = 0.15;
}

void paint_honeycomb(ReliefTexture& wall, const Style& style, Rng& rng) {
    const Grid<VoronoiCell> cells = voronoi(rng, {style.columns, style.rows + style.rows % 2, 0});
    for (int i = 0; i < cells.size(); ++i) {
        const VoronoiCell& cell = cells[i];
        const double face = smoothstep(0.4, 1.8, cell.inset);
        const double dish = smoothstep(8, 10.5, cell.inset);
        wall.height[i] = 3 * saturate(cell.inset / 4) - 1.3 * dish;
        const Rgb metal = mix(style.base, style.trim, 0.25 * cell.random + 0.12 * dish);
        wall.colour[i] = mix(style.trim * 0.6, metal, face);
        if (!style.lit || cell.random > 0.3) continue;
        wall.glow[i] = dish;
        wall.colour[i] = mix(metal, mix(style.light * 0.8, grey(1), 0.55 * smoothstep(8, 26, cell.inset)), dish);
    }
}

void paint_hazard(ReliefTexture& wall, const Style& style, Rng& rng) {
    wall.fill(-3, style.trim * 0.5);
    for (const RoundedBox& row : grid_cells(1, style.rows)) {
        wall.plate(row_strip(row.top() + 9, row.bottom() - 9), 0, 1.5, style.base);
        stripes(wall, row_strip(row.top() + 10, row.bottom() - 10), style.accent, 64);
        wall.plate(row_strip(row.top() - 8, row.top() + 8), 2.5, 2.5, style.base);
    }
    for (const RoundedBox& cell : grid_cells(8, style.rows)) rivet(wall, cell.x, cell.top(), 2.6);
    const Field flaking = noise(rng, {9, 9, 5, 0.8});
    for (int i = 0; i < flaking.size(); ++i)
        blend(wall.colour[i], style.base * 0.85, smoothstep(0.95, 1.1, flaking[i] + 0.5 * style.wear));
}

void paint_brace(ReliefTexture& wall, const Style& style, Rng&) {
    wall.height.for_each([&](int x, int, int i) {
        wall.height[i] = -7 + 1.8 * smoothstep(-0.5, 0.5, std::sin(x * 2 * pi / 16));
        wall.colour[i] = mix(style.base, style.trim, 0.55);
    });
    const std::vector<RoundedBox> bays = style.cells();
    for (const RoundedBox& bay : bays) {
        const RoundedBox inner = bay.inset(8);
        wall.plate(stroke(inner.left(), inner.top(), inner.right(), inner.bottom(), 9), -1, 2, style.base * 0.95);
        wall.plate(stroke(inner.left(), inner.bottom(), inner.right(), inner.top(), 9), 0, 2, style.base);
        const RoundedBox gusset = box(bay.x - 22, bay.y - 22, bay.x + 22, bay.y + 22).chamfer(12);
        wall.plate(gusset, 2.5, 2, style.base * 1.05);
        corner_bolts(wall, gusset, 13, 2.6);
    }
    for (const RoundedBox& bay : bays) wall.plate(column_strip(bay.left() - 14, bay.left() + 14), 3, 3, style.base);
    for (const RoundedBox& bay : bays)
        wall.plate(row_strip(bay.top() - 14, bay.top() + 14), 4.5, 3, style.base * 1.04);
    for (const RoundedBox& bay : bays) rivet_border(wall, bay, 6.5, 24);
}

}  // namespace

std::vector<Material> sheet_metal_materials() {
    return {{"panels", paint_panels, weather_metal},   {"bulkhead", paint_bulkhead, weather_metal},
            {"plates", paint_plates, weather_metal},   {"tread", paint_tread, weather_metal},
            {"coffers", paint_coffers, weather_metal}, {"honeycomb", paint_honeycomb, weather_metal},
            {"hazard", paint_hazard, weather_metal},   {"brace", paint_brace, weather_metal}};
}

}  // namespace talus::art

#include "art/image/Noise.h"

#include <algorithm>
#include <array>

namespace talus::art {
namespace {

/// The noise along each lattice row, and its slope down from there. Pixel rows only have to blend two of these.
struct LatticeRows {
    Field level;
    Field slope;
};

LatticeRows lattice_rows(Rng& dice, int across, int down, int width) {
    struct Knot {
        double level, slope_x, slope_y;
    };
    LatticeRows rows{Field(0, width, down), Field(0, width, down)};
    std::vector<Knot> knots(across);
    const double shift = dice.between(0, 1);
    const double step = static_cast<double>(across) / width;
    for (int y = 0; y < down; ++y) {
        for (Knot& knot : knots) knot = {dice.around(0, 0.5), dice.around(0, 1.7), dice.around(0, 1.7)};
        for (int x = 0; x < width; ++x) {
            const double position = x * step + shift;
            const int knot = round_down(position);
            const double past = position - knot;
            const Knot& left = knots[wrap(knot, across)];
            const Knot& right = knots[wrap(knot + 1, across)];
            const double blend = past * past * (3 - 2 * past);
            rows.level[y * width + x] =
                mix(left.level + left.slope_x * past, right.level + right.slope_x * (past - 1), blend);
            rows.slope[y * width + x] = mix(left.slope_y, right.slope_y, blend);
        }
    }
    return rows;
}

void add_octave(Field& field, Rng& dice, const NoiseScale& scale, int octave, double strength) {
    // Bumps under two pixels wide would only alias.
    const int across = std::min(scale.across << octave, field.width / 2);
    const int down = std::min(scale.down << octave, field.height / 2);
    const LatticeRows rows = lattice_rows(dice, across, down, field.width);
    const double shift = dice.between(0, 1);
    for (int y = 0; y < field.height; ++y) {
        const double position = static_cast<double>(y) * down / field.height + shift;
        const int above = round_down(position);
        const double past = position - above;
        const double lower_share = ease(0, 1, past) * strength;
        const double upper_share = strength - lower_share;
        const double* upper = &rows.level.at(0, above);
        const double* upper_slope = &rows.slope.at(0, above);
        const double* lower = &rows.level.at(0, above + 1);
        const double* lower_slope = &rows.slope.at(0, above + 1);
        double* row = &field.at(0, y);
        for (int x = 0; x < field.width; ++x) {
            row[x] += (upper[x] + upper_slope[x] * past) * upper_share +
                      (lower[x] + lower_slope[x] * (past - 1)) * lower_share;
        }
    }
}

/// The seeds of the nine cells round a point, placed in cells from the texture's corner.
std::array<VoronoiCell, 9> seeds_around(const Grid<VoronoiCell>& seeds, int column, int row) {
    std::array<VoronoiCell, 9> near;
    for (int n = 0; n < 9; ++n) {
        const int x = column + n % 3 - 1;
        const int y = row + n / 3 - 1;
        near[n] = seeds.at(x, y);
        near[n].x += x;
        near[n].y += y;
    }
    return near;
}

/// `u` and `v` are in cells, which are `width` by `height` pixels.
VoronoiCell locate(const std::array<VoronoiCell, 9>& near, double u, double v, double width, double height) {
    std::array<double, 9> distances{};
    int first = 0;
    for (int n = 0; n < 9; ++n) {
        distances[n] = square(u - near[n].x) + square(v - near[n].y);
        if (distances[n] < distances[first]) first = n;
    }
    VoronoiCell cell = near[first];
    double inset_squared = tile * tile;
    for (int n = 0; n < 9; ++n) {
        if (n == first) continue;
        const double apart = square((near[n].x - cell.x) * height) + square((near[n].y - cell.y) * width);
        inset_squared = std::min(inset_squared, square((distances[n] - distances[first]) * width * height) / apart);
    }
    cell.inset = std::sqrt(inset_squared) / 2;
    cell.x = (u - cell.x) * width;
    cell.y = (v - cell.y) * height;
    return cell;
}

}  // namespace

Field noise(Rng& dice, const NoiseScale& scale, int width, int height) {
    Field field(0, width, height);
    double power = 0;
    for (int octave = 0; octave < scale.octaves; ++octave) power += std::pow(scale.roughness, 2 * octave);
    for (int octave = 0; octave < scale.octaves; ++octave) {
        add_octave(field, dice, scale, octave, std::pow(scale.roughness, octave) / std::sqrt(power));
    }
    return field;
}

Field ridges(Rng& dice, const NoiseScale& scale, int width, int height) {
    Field field(0, width, height);
    Field weight(1, width, height);
    Field layer(0, width, height);
    for (int octave = 0; octave < scale.octaves; ++octave) {
        std::fill(layer.values.begin(), layer.values.end(), 0);
        add_octave(layer, dice, scale, octave, 1);
        const double strength = std::pow(scale.roughness, octave) * (1 - scale.roughness);
        for (int i = 0; i < field.size(); ++i) {
            // Detail gathers on the crests, and leaves the valleys smooth.
            const double crest = square(saturate(1 - 0.8 * std::abs(layer[i]))) * weight[i];
            field[i] += crest * strength;
            weight[i] = saturate(0.2 + crest * 1.5);
        }
    }
    return field;
}

Grid<VoronoiCell> mosaic(Rng& dice, const VoronoiScale& scale) {
    Grid<VoronoiCell> seeds({}, scale.across, scale.down);
    seeds.each([&](int, int y, int i) {
        seeds[i] = {.lot = dice.between(0, 1),
                    .lean_x = dice.between(0, 1),
                    .lean_y = dice.between(0, 1),
                    .x = mix(y % 2 == 0 ? 0.25 : 0.75, dice.between(0.05, 0.95), scale.disorder),
                    .y = mix(0.5, dice.between(0.05, 0.95), scale.disorder)};
    });
    const NoiseScale wandering = {5, 5, scale.wander > 0 ? 4 : 0, 0.5};
    const Field push_x = noise(dice, wandering);
    const Field push_y = noise(dice, wandering);
    const double width = static_cast<double>(tile) / scale.across;
    const double height = static_cast<double>(tile) / scale.down;
    Grid<VoronoiCell> cells;
    int column = 0;
    int row = 0;
    std::array<VoronoiCell, 9> near = seeds_around(seeds, column, row);
    cells.each([&](int x, int y, int i) {
        const double u = (x + 0.5 + push_x[i] * scale.wander) / width;
        const double v = (y + 0.5 + push_y[i] * scale.wander) / height;
        if (round_down(u) != column || round_down(v) != row) {
            column = round_down(u);
            row = round_down(v);
            near = seeds_around(seeds, column, row);
        }
        cells[i] = locate(near, u, v, width, height);
    });
    return cells;
}

}  // namespace talus::art

#include "art/image/Noise.h"

#include <algorithm>
#include <array>

namespace talus::art {
namespace {

/// One octave of gradient noise. It is produced a row at a time, so that the octaves are summed in the cache.
class Octave {
public:
    // A lattice finer than two pixels would alias.
    Octave(Rng& rng, const NoiseScale& scale, int octave, int width, int height)
        : height_(height),
          knots_({}, std::min(scale.across << octave, width / 2), std::min(scale.down << octave, height / 2)),
          upper_(0, width, 2),
          lower_(upper_) {
        const double shift_x = rng.uniform();
        for (Knot& knot : knots_.values) knot = {rng.around(0, 0.5), rng.around(0, 1.7), rng.around(0, 1.7)};
        shift_y_ = rng.uniform();
        const double step = static_cast<double>(knots_.width) / width;
        for (int x = 0; x < width; ++x) {
            const int knot = ifloor(x * step + shift_x);
            const double past = x * step + shift_x - knot;
            columns_.push_back(
                {wrap(knot, knots_.width), wrap(knot + 1, knots_.width), past, past * past * (3 - 2 * past)});
        }
    }

    /// Adds pixel row `y` to `row`. Rows must be asked for from the top down.
    void add_row(int y, double strength, double* row) {
        const double position = static_cast<double>(y) * knots_.height / height_ + shift_y_;
        const int above = ifloor(position);
        assert(lattice_row_ <= above + 1);
        while (lattice_row_ <= above) next_lattice_row();
        const double past = position - above;
        const double lower_share = smoothstep(0, 1, past) * strength;
        const double upper_share = strength - lower_share;
        const int width = upper_.width;
        const double* upper = upper_.values.data();
        const double* lower = lower_.values.data();
        for (int x = 0; x < width; ++x)
            row[x] += (upper[x] + upper[width + x] * past) * upper_share +
                      (lower[x] + lower[width + x] * (past - 1)) * lower_share;
    }

private:
    struct Knot {
        double level, slope_x, slope_y;
    };
    /// The knots on either side of a pixel column, its distance from the left one, and the right one's weight.
    struct Column {
        int left, right;
        double past, weight;
    };

    void next_lattice_row() {
        std::swap(upper_, lower_);
        const Knot* knots = &knots_.at(0, ++lattice_row_);
        for (int x = 0; x < lower_.width; ++x) {
            const auto [left, right, past, weight] = columns_[x];
            lower_[x] = mix(knots[left].level + knots[left].slope_x * past,
                            knots[right].level + knots[right].slope_x * (past - 1), weight);
            lower_[lower_.width + x] = mix(knots[left].slope_y, knots[right].slope_y, weight);
        }
    }

    int height_;
    Grid<Knot> knots_;
    std::vector<Column> columns_;
    double shift_y_ = 0;
    /// The noise (row 0) and its vertical slope (row 1) along the lattice rows above and below the pixel row.
    Field upper_;
    Field lower_;
    int lattice_row_ = -1;
};

std::vector<Octave> octaves_of(Rng& rng, const NoiseScale& scale, int width, int height) {
    std::vector<Octave> octaves;
    octaves.reserve(scale.octaves);
    for (int n = 0; n < scale.octaves; ++n) octaves.emplace_back(rng, scale, n, width, height);
    return octaves;
}

/// The feature points of a cell and its eight neighbours, in cell units.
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

/// The Voronoi cell at (`u`, `v`), in cell units. A cell is `width` by `height` pixels.
VoronoiCell locate(const std::array<VoronoiCell, 9>& near, double u, double v, double width, double height) {
    std::array<double, 9> distances{};
    int first = 0;
    for (int n = 0; n < 9; ++n) {
        distances[n] = square(u - near[n].x) + square(v - near[n].y);
        if (distances[n] < distances[first]) first = n;
    }
    VoronoiCell cell = near[first];
    double inset_squared = tile_size * tile_size;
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

Field noise(Rng& rng, const NoiseScale& scale, int width, int height) {
    Field field(0, width, height);
    double power = 0;
    for (int octave = 0; octave < scale.octaves; ++octave) power += std::pow(scale.roughness, 2 * octave);
    std::vector<Octave> octaves = octaves_of(rng, scale, width, height);
    for (int y = 0; y < height; ++y) {
        for (int n = 0; n < scale.octaves; ++n)
            octaves[n].add_row(y, std::pow(scale.roughness, n) / std::sqrt(power), &field.at(0, y));
    }
    return field;
}

Field ridged_noise(Rng& rng, const NoiseScale& scale, int width, int height) {
    Field field(0, width, height);
    std::vector<Octave> octaves = octaves_of(rng, scale, width, height);
    for (int y = 0; y < height; ++y) {
        std::vector<double> weight(width, 1);
        for (int n = 0; n < scale.octaves; ++n) {
            std::vector<double> layer(width);
            octaves[n].add_row(y, 1, layer.data());
            const double strength = std::pow(scale.roughness, n) * (1 - scale.roughness);
            for (int x = 0; x < width; ++x) {
                // Weighting by the last octave puts detail on the crests and leaves valleys smooth.
                const double crest = square(saturate(1 - 0.8 * std::abs(layer[x]))) * weight[x];
                field[y * width + x] += crest * strength;
                weight[x] = saturate(0.2 + crest * 1.5);
            }
        }
    }
    return field;
}

Grid<VoronoiCell> voronoi(Rng& rng, const VoronoiScale& scale) {
    Grid<VoronoiCell> seeds({}, scale.across, scale.down);
    seeds.for_each([&](int, int y, int i) {
        seeds[i] = {.random = rng.uniform(),
                    .lean_x = rng.uniform(),
                    .lean_y = rng.uniform(),
                    .x = mix(y % 2 == 0 ? 0.25 : 0.75, rng.between(0.05, 0.95), scale.disorder),
                    .y = mix(0.5, rng.between(0.05, 0.95), scale.disorder)};
    });
    const NoiseScale warp_noise = {5, 5, scale.wander > 0 ? 4 : 0, 0.5};
    const Field push_x = noise(rng, warp_noise);
    const Field push_y = noise(rng, warp_noise);
    const double width = cell_size(scale.across);
    const double height = cell_size(scale.down);
    Grid<VoronoiCell> cells;
    int column = 0;
    int row = 0;
    std::array<VoronoiCell, 9> near = seeds_around(seeds, column, row);
    cells.for_each([&](int x, int y, int i) {
        const double u = (x + 0.5 + push_x[i] * scale.wander) / width;
        const double v = (y + 0.5 + push_y[i] * scale.wander) / height;
        if (ifloor(u) != column || ifloor(v) != row) {
            column = ifloor(u);
            row = ifloor(v);
            near = seeds_around(seeds, column, row);
        }
        cells[i] = locate(near, u, v, width, height);
    });
    return cells;
}

}  // namespace talus::art

// Mountains, drawn from a height map whose columns are the picture's and whose rows run away from the viewer.
// Distance grows by a constant factor each row, which keeps the map's cells square on the ground.
#include "art/Noise.h"
#include "art/Sky.h"

namespace talus::art {
namespace {

constexpr int map_rows = 768;

/// How far above the horizon level ground appears at a row, in pixels. It is negative.
double ground_line(int row) {
    return 14 - 290 * std::exp(-4.2 * row / map_rows);
}

void add_craters(Field& relief, Dice& dice) {
    for (int count = 0; count < 520; ++count) {
        const double radius = 2.5 + 44 * std::pow(dice.between(0, 1), 14) + dice.between(0, 4);
        const int x = dice.below(sky_width);
        const int y = dice.below(map_rows * 3 / 4);
        const int reach = round_down(radius * 1.7);
        for (int down = std::max(-reach, -y); down <= reach; ++down) {
            for (int across = -reach; across <= reach; ++across) {
                const double out = length(across, down) / radius;
                const double profile =
                    out < 1 ? 1.3 * out * square(out) - 0.8 : 0.5 * square(saturate((1.7 - out) / 0.7));
                relief.at(x + across, y + down) += profile * radius * 0.16;
            }
        }
    }
}

/// Heights in pixels of the picture.
Field height_map(const Land& land, Dice& dice) {
    Field relief = ridges(dice, {7, 7, 7, 0.45}, sky_width, map_rows);
    const Field massifs = noise(dice, {3, 4, 2}, sky_width, map_rows);
    const bool airless = land.haze == 0;
    relief.each([&](int, int y, int i) {
        const double far = static_cast<double>(y) / map_rows;
        const double tallest = airless ? mix(10, 66, ease(0.45, 0.85, far)) : mix(34, 92, ease(0.15, 0.85, far));
        // Valleys across the view part the mountains into ranges, one behind another.
        const double range = airless ? 1 : 0.78 + 0.26 * std::cos(2 * pi * (4.4 * (far - 0.9) + 0.3 * massifs[i]));
        relief[i] *= tallest * range * (0.95 + 0.4 * massifs[i]) * ease(1, 0.94, far);
    });
    if (airless) add_craters(relief, dice);
    return relief;
}

struct Scene {
    const Land& land;
    const Sun& sun;
    Field relief;
    Field patches;
};

Rgb ground_colour(const Scene& scene, int x, int row, const Rgb& horizon_colour) {
    const Land& land = scene.land;
    const Field& relief = scene.relief;
    const double far = static_cast<double>(row) / map_rows;
    const double height = relief.at(x, row);
    const double slope_x = (relief.at(x - 1, row) - relief.at(x + 1, row)) * 0.8;
    const double slope_y = (relief.at(x, std::max(row - 1, 0)) - relief.at(x, row + 1)) * 0.8;
    const double steepness = length(slope_x, slope_y);
    const double patch = scene.patches.at(x, row);

    Rgb colour =
        mix(land.low * (1 + 0.25 * patch), land.rock, ease(0.5, 1.3, steepness * 0.6 + height / 70 + patch * 0.3));
    colour = mix(colour, land.peaks, ease(40, 47, height + patch * 13 - steepness * 5) * ease(0.55, 0.62, far));
    // The light always comes from the right, since light from straight ahead or behind shows no relief.
    const double bearing = 2 * pi * (scene.sun.x - x) / sky_width;
    const double toward = slope_x * (0.25 * std::sin(bearing) + 0.62) + slope_y * 0.22 * std::cos(bearing);
    const double sunlit = saturate((toward + 0.45) / std::sqrt(1 + square(steepness)) * 1.35);
    colour = colour * (land.skylight + scene.sun.colour * (sunlit * 0.92));

    const double mist = ease(20 + 36 * far, 4, height) * ease(0, 0.7, far);
    colour = mix(colour, land.air, land.haze * (0.1 + 0.36 * far));
    return mix(colour, horizon_colour, land.haze * saturate(0.7 * mist + 0.2 * square(square(far))));
}

}  // namespace

void add_land(Sky& sky, const Land& land, const Sun& sun, Dice& dice) {
    const Scene scene = {land, sun, height_map(land, dice), noise(dice, {24, 18, 5, 0.75}, sky_width, map_rows)};
    std::vector<double> lines(map_rows);
    for (int row = 0; row < map_rows; ++row) lines[row] = horizon - ground_line(row);
    // The bottom row is repeated all the way down, so the ground fades to one colour there.
    const Rgb underfoot = mix(land.low * (land.skylight + sun.colour * 0.4), land.air, land.haze * 0.1);
    for (int x = 0; x < sky_width; ++x) {
        const Rgb horizon_colour = sky.at(x, round_down(horizon) + 8);
        std::vector<Rgb> sums(sky_height);
        // Near to far. Everything below `skyline` is already drawn.
        double skyline = sky_height;
        for (int row = 0; row < map_rows - 1; ++row) {
            const double top = std::max(0.0, lines[row] - scene.relief.at(x, row));
            if (top >= skyline) continue;
            const Rgb colour = ground_colour(scene, x, row, horizon_colour);
            for (int y = round_down(top); y < skyline; ++y) {
                sums[y] = sums[y] + colour * (std::min(y + 1.0, skyline) - std::max<double>(y, top));
            }
            skyline = top;
        }
        for (int y = round_down(skyline); y < sky_height; ++y) {
            const Rgb seen = sums[y] + sky.at(x, y) * saturate(skyline - y);
            sky.at(x, y) = mix(seen, underfoot, ease(sky_height - 100, sky_height - 2, y));
        }
    }
}

}  // namespace talus::art

// Mountains and sea. Mountains are rendered from a height map whose columns match the picture's and whose rows
// recede from the viewer. Distance grows by a constant factor per row, so that a row is as deep on the ground as a
// step is wide.
#include "art/image/Noise.h"
#include "art/landscapes/Sky.h"

namespace talus::art {
namespace {

constexpr int map_rows = 768;

/// Screen height of level ground at a map row, in steps above the horizon (so negative).
double ground_line(int row) {
    return 14 - 290 * std::exp(-4.2 * row / map_rows);
}

void add_craters(Field& relief, Rng& rng) {
    for (int count = 0; count < 520; ++count) {
        const double size = std::pow(rng.uniform(), 14);
        const double radius = 2.5 + 44 * size + rng.between(0, 4);
        const int x = rng.below(sky_width) * pixels_per_step;
        const int y = rng.below(map_rows * 3 / 4);
        const int reach = ifloor(radius * 1.7);
        for (int down = std::max(-reach, -y); down <= reach; ++down) {
            for (int across = -reach * pixels_per_step; across <= reach * pixels_per_step; ++across) {
                const double out = length(across * 1.0 / pixels_per_step, down) / radius;
                const double profile =
                    out < 1 ? 1.3 * out * square(out) - 0.8 : 0.5 * square(saturate((1.7 - out) / 0.7));
                relief.at(x + across, y + down) += profile * radius * 0.16;
            }
        }
    }
}

/// Replaces the peaks with mesas: two tiers of cliffs, each above a scree slope.
void cut_mesas(Field& relief, Rng& rng) {
    const Field plateaux = noise(rng, {9, 9, 7, 0.5}, sky_columns, map_rows);
    relief.for_each([&](int, int y, int i) {
        const double far = static_cast<double>(y) / map_rows;
        const double inland = plateaux[i] - 0.5 * smoothstep(0.88, 1, far) - 0.4 * smoothstep(0.45, 0.1, far);
        const double tiers = 0.3 * smoothstep(-0.35, 0.22, inland) + 0.36 * smoothstep(0.2, 0.25, inland) +
                             0.1 * smoothstep(0.3, 0.55, inland) + 0.24 * smoothstep(0.54, 0.58, inland);
        relief[i] = relief[i] * 0.1 + tiers * mix(40, 62, far) * smoothstep(1, 0.97, far);
    });
}

/// Height map of the cloud in the valleys; far underground if there is no cloud.
Field cloud_tops(const MountainStyle& land, Rng& rng) {
    if (land.cloud == 0) return Field(-1000, sky_columns, map_rows);
    Field tops = ridged_noise(rng, {10, 12, 7, 0.5}, sky_columns, map_rows);
    tops.for_each([&](int, int y, int i) {
        tops[i] = land.cloud * mix(62, 26, smoothstep(0.3, 0.95, static_cast<double>(y) / map_rows)) - 17 * tops[i];
    });
    return blurred(tops, 1);
}

/// Terrain heights in steps.
Field height_map(const MountainStyle& land, Rng& rng) {
    Field relief = ridged_noise(rng, {7, 7, 8, 0.45}, sky_columns, map_rows);
    const Field massifs = noise(rng, {3, 4, 2}, sky_columns, map_rows);
    const bool airless = land.haze == 0;
    relief.for_each([&](int, int y, int i) {
        const double far = static_cast<double>(y) / map_rows;
        const double tallest =
            airless ? mix(10, 66, smoothstep(0.45, 0.85, far)) : mix(34, 92, smoothstep(0.15, 0.85, far));
        // Valleys across the view part the mountains into ranges, one behind another.
        const double range = airless ? 1 : 0.78 + 0.26 * std::cos(2 * pi * (4.4 * (far - 0.9) + 0.3 * massifs[i]));
        relief[i] *= tallest * range * (0.95 + 0.4 * massifs[i]) * smoothstep(1, 0.94, far);
    });
    if (airless) add_craters(relief, rng);
    if (land.has_mesas) cut_mesas(relief, rng);
    return relief;
}

struct Scene {
    const MountainStyle& land;
    const Sun& sun;
    Field relief;
    Field patches;
    Field cloud;
};

Rgb ground_colour(const Scene& scene, int x, int row, const Rgb& horizon_colour) {
    const MountainStyle& land = scene.land;
    const Field& relief = scene.relief;
    const double far = static_cast<double>(row) / map_rows;
    const double height = relief.at(x, row);
    const double slope_x = (relief.at(x - 1, row) - relief.at(x + 1, row)) * 0.8 * pixels_per_step;
    const double slope_y = (relief.at(x, std::max(row - 1, 0)) - relief.at(x, row + 1)) * 0.8;
    const double steepness = length(slope_x, slope_y);
    const double patch = scene.patches.at(x, row);

    Rgb colour = mix(land.low * (1 + 0.25 * patch), land.rock,
                     smoothstep(0.5, 1.3, steepness * 0.6 + height / 70 + patch * 0.3));
    const double snow_line = 40 - 14 * land.cloud;
    const double snow = smoothstep(snow_line, snow_line + 7, height + patch * 13 - steepness * 5) *
                        smoothstep(0.55, 0.62, far + land.cloud);
    blend(colour, land.peaks, land.has_mesas ? 0.3 + 0.25 * std::sin(height * 0.7 + patch) : snow);
    // Light always comes from the right, since front or back light shows no relief.
    const double bearing = 2 * pi * (scene.sun.x * pixels_per_step - x) / sky_columns;
    const double toward = slope_x * (0.25 * std::sin(bearing) + 0.62) + slope_y * 0.22 * std::cos(bearing);
    const double sunlit = saturate((toward + 0.45) / std::sqrt(1 + square(steepness)) * 1.35);
    colour *= land.skylight + scene.sun.colour * (sunlit * 0.92);

    const double mist = smoothstep(20 + 36 * far, 4, height) * smoothstep(0, 0.7, far);
    blend(colour, land.air, land.haze * (0.1 + 0.36 * far));
    return mix(colour, horizon_colour, land.haze * saturate(0.7 * mist + 0.2 * square(square(far))));
}

Rgb cloud_colour(const Scene& scene, int x, int row, const Rgb& horizon_colour) {
    const Field& tops = scene.cloud;
    const double toward = 2 * (tops.at(x - 2, row) - tops.at(x + 2, row)) +
                          0.6 * (tops.at(x, std::max(row - 2, 0)) - tops.at(x, row + 1));
    const Rgb shade = mix(scene.land.air, horizon_colour, 0.45);
    const Rgb colour = mix(shade, scene.sun.colour, saturate(0.62 + 0.3 * toward));
    return mix(colour, horizon_colour, 0.75 * square(static_cast<double>(row) / map_rows));
}

}  // namespace

void add_mountains(Sky& sky, const MountainStyle& land, const Sun& sun, Rng& rng) {
    const Scene scene = {land, sun, height_map(land, rng), noise(rng, {24, 18, 6, 0.75}, sky_columns, map_rows),
                         cloud_tops(land, rng)};
    std::vector<double> lines(map_rows);
    for (int row = 0; row < map_rows; ++row) lines[row] = horizon - ground_line(row);
    // The engine repeats the bottom row downward, so the ground fades to one colour there.
    const Rgb underfoot = land.cloud > 0
                              ? mix(land.air, sun.colour, 0.7)
                              : mix(land.low * (land.skylight + sun.colour * 0.4), land.air, land.haze * 0.1);
    for (int x = 0; x < sky_columns; ++x) {
        const Rgb horizon_colour = sky.at(x, sky_rows / 2 + 8 * pixels_per_step);
        std::vector<Rgb> sums(sky_rows);
        // Draw from near to far. Everything below `skyline` is already drawn.
        double skyline = sky_rows;
        for (int row = 0; row < map_rows - 1; ++row) {
            const double top = pixels_per_step * std::max(0.0, lines[row] - std::max(scene.relief.at(x, row),
                                                                                     scene.cloud.at(x, row)));
            if (top >= skyline) continue;
            const double misted = smoothstep(7, 0, scene.relief.at(x, row) - scene.cloud.at(x, row));
            Rgb colour = ground_colour(scene, x, row, horizon_colour);
            if (misted > 0) blend(colour, cloud_colour(scene, x, row, horizon_colour), misted);
            for (int y = ifloor(top); y < skyline; ++y)
                sums[y] += colour * (std::min(y + 1.0, skyline) - std::max<double>(y, top));
            skyline = top;
        }
        for (int y = ifloor(skyline); y < sky_rows; ++y) {
            const Rgb seen = sums[y] + sky.at(x, y) * saturate(skyline - y);
            sky.at(x, y) = mix(seen, underfoot, smoothstep(sky_rows * 0.8, sky_rows - 2, y));
        }
    }
}

void add_sea(Sky& sky, const Sun& moon, const Rgb& water, const Rgb& rock, Rng& rng) {
    const Field islands = noise(rng, {7, 1, 8, 0.52}, sky_columns, 2);
    const Field crags = noise(rng, {24, 12, 3});
    const Field waves = noise(rng, {26, 90, 5, 0.7}, sky_columns, 768);
    for_each_step(sky, [&](double x, double y, int i) {
        const double from_moon = std::abs(wrap_signed(x - moon.x, sky_width));
        const double down = y - horizon;
        if (down <= 0) {
            const double height = 60 * (sample_at(islands, x, 0) + 0.05) * smoothstep(70, 220, from_moon) - 2;
            const double cover = saturate((height + down) * pixels_per_step);
            if (cover == 0) return;
            blend(sky[i], mix(rock * (1 + 0.2 * sample(crags, x, y)), sky[i], 0.45 * smoothstep(-22, 0, down)),
                  cover);
            return;
        }
        // The rows above the horizon are finished, so the reflection includes the islands.
        const double wave = sample(waves, x * pixels_per_step, 260 * std::log(down + 14));
        const double mirrored_y = std::clamp(horizon - down * (1.5 + wave) - 2, 0.0, horizon);
        const Rgb& mirrored =
            sky.at(ifloor((x + wave * 4) * pixels_per_step), ifloor(mirrored_y * pixels_per_step));
        const Rgb body = mix(water, mirrored, saturate(0.2 + 0.55 * std::exp(-down / 45) + 0.14 * wave));
        const double path = std::exp(-square(from_moon / (24 + 0.42 * down)));
        const double glitter =
            smoothstep(0.85 - 0.95 * path, 1.5 - 0.7 * path, wave) * (0.1 + 0.9 * path) + 0.14 * path;
        sky[i] = mix(mix(body, moon.colour, saturate(glitter)), water, smoothstep(110, horizon - 2, down));
    });
}

}  // namespace talus::art

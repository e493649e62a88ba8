// Clouds, stars, nebulae and planets.
#include "art/image/Noise.h"
#include "art/landscapes/Sky.h"

namespace talus::art {
namespace {

/// Blends a planet's ring over `behind`. The offset is in planet radii, in the planet's tilted frame.
Rgb with_ring(const Rgb& behind, const Planet& planet, const Field& bands, double across, double down) {
    const double out = length(across, down / 0.2);
    const double dust =
        smoothstep(1.3, 1.4, out) * smoothstep(2.15, 2.0, out) * smoothstep(0.02, 0.07, std::abs(out - 1.78));
    const double shadow = down < 0 && across < 0 ? mix(0.15, 1, smoothstep(1.15, 1.3, -across)) : 1;
    return mix(behind, planet.pale * (0.85 * shadow), dust * saturate(0.62 + 0.3 * sample(bands, 0, out * 60)));
}

}  // namespace

void add_clouds(Sky& sky, const Sun& sun, const Rgb& shade, double cover, Rng& rng) {
    // These maps' rows recede from the viewer, and crowd together toward the horizon.
    constexpr int cloud_rows = 768;
    const Field banks = noise(rng, {6, 9, 8, 0.6}, sky_columns, cloud_rows);
    const Field puffs = ridged_noise(rng, {28, 26, 5, 0.62}, sky_columns, cloud_rows);
    const Field wisps = noise(rng, {4, 18, 7, 0.66}, sky_width, cloud_rows);
    Field thickness(0, sky_columns, sky_rows / 2);
    for_each_step(thickness, [&](double x, double y, int i) {
        const double row = 330 * std::log(330 / (horizon + 42 - y));
        const double clearing = 0.7 * smoothstep(80, -10, y) +
                                smoothstep(75, 0, length(wrap_signed(x - sun.x, sky_width) / 2, y - sun.y));
        thickness[i] = sample(banks, x * pixels_per_step, row) - 0.5 * sample(puffs, x * pixels_per_step, row) +
                       cover - 0.2 - clearing;
    });
    for_each_step(thickness, [&](double x, double y, int i) {
        const double shows = smoothstep(4, 45, y) * smoothstep(horizon, horizon - 110, y);
        const double cirrus = smoothstep(-0.2, 1.3, sample(wisps, x + y * 1.5, y * 1.6));
        blend(sky[i], sun.colour, (0.26 * cirrus + 0.14 * smoothstep(-0.5, 0.1, thickness[i])) * shows);
        if (thickness[i] <= 0) return;
        // Cloud between here and the sun darkens this pixel.
        const double aside = std::sin(2 * pi * (sun.x - x) / sky_width);
        const double rise = (sun.y < horizon - 100 ? -1 : 1) * mix(1.4, 0.5, y / horizon);
        double blocked = 0;
        for (const double step : {2.0, 4.0, 8.0, 14.0})
            blocked += saturate(sample_at(thickness, x + aside * step, std::max(0.0, y + rise * step)));
        const double lit = saturate(std::exp(-0.75 * blocked) + 0.5 * thickness[i] - 0.04);
        blend(sky[i], mix(shade, sun.colour, lit), (1 - std::exp(-5 * thickness[i])) * shows);
    });
}

void add_stars(Sky& sky, int count, double lowest, Rng& rng) {
    for (int star = 0; star < count; ++star) {
        const double x = rng.between(0, sky_width);
        const double y = rng.between(5, lowest - 5);
        const double size = std::pow(rng.uniform(), 9);
        const Rgb hue = mix(rgb(0xb4ccff), rgb(0xffe4c4), rng.uniform());
        const double brightness =
            (rng.between(0.08, 0.36) + size) * smoothstep(3, 30, y) * smoothstep(lowest, lowest - 70, y);
        const double right = x * pixels_per_step;
        const double down = y * pixels_per_step;
        for (int row = ifloor(down) - 3; row <= down + 3; ++row) {
            for (int column = ifloor(right) - 3; column <= right + 3; ++column) {
                const double spread =
                    (square(column + 0.5 - right) + square(row + 0.5 - down)) / (0.5 + 1.1 * size);
                sky.at(column, row) += hue * (brightness * std::exp(-spread));
            }
        }
    }
}

void add_nebula(Sky& sky, double middle, const Rgb& core, const Rgb& fringe, Rng& rng) {
    const Field gas = noise(rng, {5, 3, 7, 0.62}, sky_width, sky_height);
    const Field push = noise(rng, {7, 4, 5, 0.5}, sky_width, sky_height);
    const Field dust = ridged_noise(rng, {7, 5, 6, 0.6}, sky_width, sky_height);
    // Gas has no fine detail, so it is computed at half resolution.
    Sky glows({}, sky_width, sky_height);
    glows.for_each([&](int x, int y, int i) {
        const double off = (y - middle - 62 * std::sin(2 * pi * x / sky_width) + push[i] * 36) / 105;
        const double band =
            std::exp(-square(off)) * smoothstep(0, 90, y) * smoothstep(sky_height, sky_height - 90, y);
        const double bright = band * smoothstep(-1.3, 1.1, sample(gas, x + push[i] * 26, y - push[i] * 18));
        const double clear = 1 - 0.8 * smoothstep(0.45, 0.9, sample(dust, x - push[i] * 16, y)) * band;
        const Rgb glow =
            mix(fringe, core, smoothstep(0.2, 0.85, bright)) * bright + grey(0.3 * square(square(bright)));
        glows[i] = glow * clear;
    });
    sky.for_each([&](int x, int y, int i) {
        const Rgb sum = glows.at(x / pixels_per_step, y / pixels_per_step) +
                        glows.at((x + 1) / pixels_per_step, (y + 1) / pixels_per_step);
        sky[i] += sum * 0.5;
    });
}

void add_planet(Sky& sky, const Planet& planet, Rng& rng) {
    const Field bands = noise(rng, {1, 11, 4, 0.65});
    const Field storms = noise(rng, {7, 14, 4, 0.55});
    for_each_step(sky, [&](double x, double y, int i) {
        const double right = wrap_signed(x - planet.x, sky_width) / planet.radius;
        const double below = (y - planet.y) / planet.radius;
        const double out = length(right, below);
        if (out > 2.2) return;
        const double across = right * 0.95 - below * 0.31;
        const double down = below * 0.95 + right * 0.31;
        if (planet.ringed && down < 0) sky[i] = with_ring(sky[i], planet, bands, across, down);
        const double nearer = std::sqrt(saturate(1 - square(out)));
        const double day = smoothstep(-0.18, 0.85, 0.74 * right - 0.3 * below + 0.55 * nearer);
        if (out < 1.1) {
            const double latitude = (down - 0.2 * nearer) * 100;
            const double belt = sample(bands, across * 20, latitude + 5 * sample(storms, across * 90, latitude));
            const Rgb face = mix(mix(planet.dark, planet.pale, smoothstep(-0.9, 0.7, belt)), planet.pale,
                                 square(1 - nearer) * 0.6);
            blend(sky[i], face * (0.06 + day), saturate((1 - out) * planet.radius * pixels_per_step + 0.5));
        }
        sky[i] += planet.pale * (0.22 * saturate(day) * std::exp(-std::abs(out - 1) * 22));
        if (planet.ringed && down >= 0) sky[i] = with_ring(sky[i], planet, bands, across, down);
    });
}

}  // namespace talus::art

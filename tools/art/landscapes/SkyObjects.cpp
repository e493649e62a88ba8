// What is above the skyline.
#include "art/image/Noise.h"
#include "art/landscapes/Sky.h"

namespace talus::art {
namespace {

/// Adds a ring's colour at an offset from its planet's centre, in planet radii, in the planet's tilted frame.
Rgb with_ring(const Rgb& behind, const Planet& planet, const Field& bands, double across, double down) {
    const double out = length(across, down / 0.2);
    const double dust = ease(1.3, 1.4, out) * ease(2.15, 2.0, out) * ease(0.02, 0.07, std::abs(out - 1.78));
    const double shadow = down < 0 && across < 0 ? mix(0.15, 1, ease(1.15, 1.3, -across)) : 1;
    return mix(behind, planet.pale * (0.85 * shadow), dust * saturate(0.62 + 0.3 * sample(bands, 0, out * 60)));
}

}  // namespace

void add_clouds(Sky& sky, const Sun& sun, const Rgb& shade, double cover, Rng& dice) {
    // The rows of these maps run away from the viewer, and crowd together toward the horizon.
    constexpr int cloud_rows = 768;
    const Field banks = noise(dice, {6, 9, 8, 0.6}, sky_columns, cloud_rows);
    const Field puffs = ridges(dice, {28, 26, 5, 0.62}, sky_columns, cloud_rows);
    const Field wisps = noise(dice, {4, 18, 7, 0.66}, sky_width, cloud_rows);
    Field thickness(0, sky_columns, sky_rows / 2);
    each_place(thickness, [&](double x, double y, int i) {
        const double row = 330 * std::log(330 / (horizon + 42 - y));
        const double clearing =
            0.7 * ease(80, -10, y) + ease(75, 0, length(shortest_way(x - sun.x, sky_width) / 2, y - sun.y));
        thickness[i] = sample(banks, x * pixels_per_step, row) - 0.5 * sample(puffs, x * pixels_per_step, row) +
                       cover - 0.2 - clearing;
    });
    each_place(thickness, [&](double x, double y, int i) {
        const double shows = ease(4, 45, y) * ease(horizon, horizon - 110, y);
        const double cirrus = ease(-0.2, 1.3, sample(wisps, x + y * 1.5, y * 1.6));
        sky[i] = mix(sky[i], sun.colour, (0.26 * cirrus + 0.14 * ease(-0.5, 0.1, thickness[i])) * shows);
        if (thickness[i] <= 0) return;
        // Cloud between here and the sun darkens this pixel.
        const double aside = std::sin(2 * pi * (sun.x - x) / sky_width);
        const double rise = (sun.y < horizon - 100 ? -1 : 1) * mix(1.4, 0.5, y / horizon);
        double blocked = 0;
        for (const double step : {2.0, 4.0, 8.0, 14.0}) {
            blocked += saturate(sample_at(thickness, x + aside * step, std::max(0.0, y + rise * step)));
        }
        const double lit = saturate(std::exp(-0.75 * blocked) + 0.5 * thickness[i] - 0.04);
        sky[i] = mix(sky[i], mix(shade, sun.colour, lit), (1 - std::exp(-5 * thickness[i])) * shows);
    });
}

void add_stars(Sky& sky, int count, double lowest, Rng& dice) {
    for (int star = 0; star < count; ++star) {
        const double x = dice.between(0, sky_width);
        const double y = dice.between(5, lowest - 5);
        const double size = std::pow(dice.between(0, 1), 9);
        const Rgb hue = mix(rgb(0xb4ccff), rgb(0xffe4c4), dice.between(0, 1));
        const double brightness = (dice.between(0.08, 0.36) + size) * ease(3, 30, y) * ease(lowest, lowest - 70, y);
        const double right = x * pixels_per_step;
        const double down = y * pixels_per_step;
        for (int row = round_down(down) - 3; row <= down + 3; ++row) {
            for (int column = round_down(right) - 3; column <= right + 3; ++column) {
                const double spread =
                    (square(column + 0.5 - right) + square(row + 0.5 - down)) / (0.5 + 1.1 * size);
                sky.at(column, row) = sky.at(column, row) + hue * (brightness * std::exp(-spread));
            }
        }
    }
}

void add_nebula(Sky& sky, double middle, const Rgb& core, const Rgb& fringe, Rng& dice) {
    const Field gas = noise(dice, {5, 3, 7, 0.62}, sky_width, sky_height);
    const Field push = noise(dice, {7, 4, 5, 0.5}, sky_width, sky_height);
    const Field dust = ridges(dice, {7, 5, 6, 0.6}, sky_width, sky_height);
    // Gas has no fine detail, so it is worked out once a step.
    Sky glows({}, sky_width, sky_height);
    glows.each([&](int x, int y, int i) {
        const double off = (y - middle - 62 * std::sin(2 * pi * x / sky_width) + push[i] * 36) / 105;
        const double band = std::exp(-square(off)) * ease(0, 90, y) * ease(sky_height, sky_height - 90, y);
        const double bright = band * ease(-1.3, 1.1, sample(gas, x + push[i] * 26, y - push[i] * 18));
        const double clear = 1 - 0.8 * ease(0.45, 0.9, sample(dust, x - push[i] * 16, y)) * band;
        const Rgb glow = mix(fringe, core, ease(0.2, 0.85, bright)) * bright + grey(0.3 * square(square(bright)));
        glows[i] = glow * clear;
    });
    sky.each([&](int x, int y, int i) {
        const Rgb sum = glows.at(x / pixels_per_step, y / pixels_per_step) +
                        glows.at((x + 1) / pixels_per_step, (y + 1) / pixels_per_step);
        sky[i] = sky[i] + sum * 0.5;
    });
}

void add_planet(Sky& sky, const Planet& planet, Rng& dice) {
    const Field bands = noise(dice, {1, 11, 4, 0.65});
    const Field storms = noise(dice, {7, 14, 4, 0.55});
    each_place(sky, [&](double x, double y, int i) {
        const double right = shortest_way(x - planet.x, sky_width) / planet.radius;
        const double below = (y - planet.y) / planet.radius;
        const double out = length(right, below);
        if (out > 2.2) return;
        const double across = right * 0.95 - below * 0.31;
        const double down = below * 0.95 + right * 0.31;
        if (planet.ringed && down < 0) sky[i] = with_ring(sky[i], planet, bands, across, down);
        const double nearer = std::sqrt(saturate(1 - square(out)));
        const double day = ease(-0.18, 0.85, 0.74 * right - 0.3 * below + 0.55 * nearer);
        if (out < 1.1) {
            const double latitude = (down - 0.2 * nearer) * 100;
            const double belt = sample(bands, across * 20, latitude + 5 * sample(storms, across * 90, latitude));
            const Rgb face =
                mix(mix(planet.dark, planet.pale, ease(-0.9, 0.7, belt)), planet.pale, square(1 - nearer) * 0.6);
            sky[i] = mix(sky[i], face * (0.06 + day), saturate((1 - out) * planet.radius * pixels_per_step + 0.5));
        }
        sky[i] = sky[i] + planet.pale * (0.22 * saturate(day) * std::exp(-std::abs(out - 1) * 22));
        if (planet.ringed && down >= 0) sky[i] = with_ring(sky[i], planet, bands, across, down);
    });
}

}  // namespace talus::art

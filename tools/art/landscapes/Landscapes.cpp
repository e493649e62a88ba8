// The painters of the landscape materials.
#include "art/image/Noise.h"
#include "art/landscapes/Sky.h"
#include "art/textures/Materials.h"

namespace talus::art {
namespace {

/// A sky gradient with glare round the sun. The top row is all `zenith`.
Sky clear_sky(const Rgb& zenith, const Rgb& middle, const Rgb& low, const Sun& sun, double glare) {
    Sky sky(low, sky_columns, sky_rows);
    for_each_step(sky, [&](double x, double y, int i) {
        if (y > horizon + 30) return;  // Land or sea will cover it.
        const double down = saturate(y / horizon);
        const double aside = sky_width / pi * std::sin(pi * (x - sun.x) / sky_width);
        const Rgb air = mix(mix(zenith, middle, smoothstep(0, 0.85, down)), low, down * square(down));
        const double glow = glare * std::exp(-length(aside * 0.6, y - sun.y) / 75) * smoothstep(0, 70, y);
        sky[i] = mix(air, sun.colour, glow);
    });
    return sky;
}

void add_sun(Sky& sky, const Sun& sun, double radius) {
    for_each_step(sky, [&](double x, double y, int i) {
        const double out = length(wrap_signed(x - sun.x, sky_width), y - sun.y) / radius;
        if (out > 9) return;
        const double glare =
            std::max(smoothstep(1.15, 0.85, out), 0.8 * std::exp((1 - out) * 0.75) * smoothstep(9, 5, out));
        blend(sky[i], mix(sun.colour, grey(1), 0.6), saturate(glare));
    });
}

Picture to_picture(const Sky& sky) {
    Picture picture({}, sky.width, sky.height);
    for (int i = 0; i < sky.size(); ++i) picture[i] = to_texel(sky[i]);
    return picture;
}

Picture paint_day(const Style& style, Rng& rng) {
    const Sun sun = {300, 100, style.light};
    const Rgb middle = mix(style.base, style.accent, 0.42) + Rgb{-0.05, 0.03, 0.1};
    Sky sky = clear_sky(style.base, middle, style.accent, sun, 0.62);
    add_sun(sky, sun, 8);
    add_clouds(sky, sun, mix(middle, grey(0.6), 0.55), 0.42, rng);
    add_mountains(sky, {style.stain, style.trim, grey(0.95), {0.36, 0.43, 0.56}, 1, middle * 0.86, style.cover},
                  sun, rng);
    return to_picture(sky);
}

Picture paint_dusk(const Style& style, Rng& rng) {
    const Sun sun = {300, 204, style.light};
    const Rgb middle = mix(style.base, style.accent, 0.3) + Rgb{0, 0.01, 0.12};
    Sky sky = clear_sky(style.base, middle, style.accent, sun, 0.95);
    add_stars(sky, 350, 130, rng);
    add_sun(sky, sun, 11);
    add_clouds(sky, {sun.x, sun.y, mix(style.light, style.accent, 0.6)}, middle * 0.8, 0.36, rng);
    add_mountains(sky,
                  {style.stain, style.trim, style.light, {0.36, 0.3, 0.46}, 0.75, middle * 0.8, style.cover, true},
                  sun, rng);
    return to_picture(sky);
}

Picture paint_moon(const Style& style, Rng& rng) {
    Sky sky(style.base, sky_columns, sky_rows);
    add_nebula(sky, 150, style.accent * 0.3, style.accent * 0.2, rng);
    add_stars(sky, 2600, horizon + 60, rng);
    add_planet(sky, {330, 128, 68, mix(style.accent, grey(1), 0.6), style.accent * 0.8}, rng);
    add_mountains(sky, {style.stain, style.trim, style.trim, {0.14, 0.15, 0.2}, 0}, {100, 100, style.light * 1.25},
                  rng);
    return to_picture(sky);
}

Picture paint_sea(const Style& style, Rng& rng) {
    const Sun moon = {300, 160, style.light};
    const Rgb middle = mix(style.base, style.accent, 0.4);
    Sky sky = clear_sky(style.base, middle, style.accent, moon, 0.5);
    add_nebula(sky, 110, style.accent * 0.3, style.accent * 0.2, rng);
    add_stars(sky, 2200, horizon - 10, rng);
    const Field maria = noise(rng, {9, 9, 5, 0.6});
    for_each_step(sky, [&](double x, double y, int i) {
        constexpr double radius = 30;
        const double out = length(x - moon.x, y - moon.y) / radius;
        if (out > 5) return;
        const Rgb face =
            mix(mix(moon.colour, grey(1), 0.5), middle, 0.3 * smoothstep(-0.1, 0.6, sample(maria, x, y)));
        blend(sky[i], moon.colour, 0.4 * std::exp(1.6 * (1 - out)));
        blend(sky[i], face, saturate((1 - out) * radius));
    });
    add_clouds(sky, {moon.x, moon.y, mix(style.light, style.accent, 0.72)}, middle * 0.7, 0.25, rng);
    add_sea(sky, moon, style.stain, style.trim, rng);
    return to_picture(sky);
}

Picture paint_dawn(const Style& style, Rng& rng) {
    const Sun sun = {sky_width / 2.0, 238, style.light};  // Due north.
    const Rgb middle = mix(style.base, style.accent, 0.5) + Rgb{0.03, 0, 0.1};
    Sky sky = clear_sky(style.base, middle, style.accent, sun, 1);
    add_sun(sky, sun, 12);
    add_clouds(sky, {sun.x, sun.y, mix(style.light, style.accent, 0.4)}, middle * 0.85, 0.33, rng);
    add_sea(sky, sun, style.stain, style.trim, rng);
    return to_picture(sky);
}

Picture paint_space(const Style& style, Rng& rng) {
    Sky sky(style.base, sky_columns, sky_rows);
    add_nebula(sky, horizon - 40, style.accent, style.trim, rng);
    add_nebula(sky, horizon + 50, style.stain * 0.6, style.stain * 0.35, rng);
    add_stars(sky, 5200, sky_height, rng);
    add_planet(sky, {720, 232, 44, style.light, style.light * Rgb{0.72, 0.56, 0.48}, true}, rng);
    return to_picture(sky);
}

}  // namespace

std::vector<Material> landscape_materials() {
    return {{.name = "day", .sky = paint_day},   {.name = "dusk", .sky = paint_dusk},
            {.name = "moon", .sky = paint_moon}, {.name = "sea", .sky = paint_sea},
            {.name = "dawn", .sky = paint_dawn}, {.name = "space", .sky = paint_space}};
}

}  // namespace talus::art

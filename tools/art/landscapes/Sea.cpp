#include "art/image/Noise.h"
#include "art/landscapes/Sky.h"

namespace talus::art {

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

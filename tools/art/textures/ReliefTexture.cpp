#include "art/textures/ReliefTexture.h"

namespace talus::art {

void ReliefTexture::raise(const RoundedBox& shape, double rise, double bevel) {
    shape.for_each(
        [&](int i, double depth, double) { height[i] += rise * saturate((depth + 0.5) / (bevel + 0.5)); });
}

void ReliefTexture::paint(const RoundedBox& shape, const Rgb& paint_colour, double opacity) {
    shape.for_each([&](int i, double, double cover) { blend(colour[i], paint_colour, cover * opacity); });
}

void ReliefTexture::plate(const RoundedBox& shape, double top, double bevel, const Rgb& plate_colour) {
    shape.for_each([&](int i, double depth, double cover) {
        draw_pixel(i, top - 0.8 * std::max(0.0, bevel - depth), plate_colour, cover);
        glow[i] *= 1 - cover;
        solid[i] = std::max(solid[i], cover);
    });
}

void ReliefTexture::tube(const RoundedBox& shape, double level, const Rgb& tube_colour, double roundness) {
    const double radius = shape.radius();
    shape.for_each([&](int i, double depth, double cover) {
        const double bulge = std::sqrt(saturate(1 - square(1 - depth / radius)));
        draw_pixel(i, level + bulge * radius * roundness, tube_colour, cover);
        glow[i] *= 1 - cover;
        solid[i] = std::max(solid[i], cover);
    });
}

void ReliefTexture::shine(const RoundedBox& shape, const Rgb& light, double falloff) {
    const Rgb core = mix(light, grey(1), 0.6);
    shape.for_each([&](int i, double depth, double cover) {
        const double heat = saturate(depth / falloff);
        blend(colour[i], mix(light * 0.8, core, heat * (2 - heat)), cover);
        glow[i] = std::max(glow[i], cover);
    });
}

void ReliefTexture::cut(const RoundedBox& shape) {
    shape.for_each([&](int i, double, double cover) { solid[i] = std::min(solid[i], 1 - cover); });
}

}  // namespace talus::art

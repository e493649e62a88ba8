#include <array>

#include "art/textures/ReliefTexture.h"

namespace talus::art {
namespace {

constexpr glm::dvec3 to_key_light = {-0.36, -0.60, 0.714};
/// Halfway between the key light and the viewer.
constexpr glm::dvec3 to_highlight = {-0.194, -0.324, 0.926};
/// A warm key light and a cool fill light, which sum to white on a flat face.
constexpr Rgb key_light = {0.61, 0.58, 0.53};
constexpr Rgb fill_light = {0.39, 0.42, 0.47};

/// The unshadowed share of the key light at a pixel, from 0 to 1.
double key_visibility(const Field& height, int x, int y) {
    struct Step {
        int x, y;
        double distance;
    };
    static constexpr std::array<Step, 4> steps = {{{-1, -2, 2.2}, {-2, -3, 3.6}, {-3, -5, 5.8}, {-5, -8, 9.4}}};
    const double here = height.at(x, y);
    double steepest = 0;
    for (const Step& step : steps) {
        steepest = std::max(steepest, (height.at(x + step.x, y + step.y) - here) * (1 / step.distance));
    }
    return 1 - 0.75 * smoothstep(0.4, 1.4, steepest);
}

/// Adds a halo round glowing pixels, which keep their own colour.
void add_halo(Grid<Rgb>& lit, const ReliefTexture& surface) {
    Rgb total{};
    double area = 0;
    for (int i = 0; i < lit.size(); ++i) {
        total += surface.colour[i] * surface.glow[i];
        area += surface.glow[i];
    }
    if (area == 0) return;
    const Rgb lamp = total * (1 / area);
    const Field halo = blurred(blurred(surface.glow, 4), 5);
    for (int i = 0; i < lit.size(); ++i) {
        const Rgb spill = lamp * lamp * (0.7 * std::min(halo[i], 0.5) * saturate(1 - 2 * surface.glow[i]));
        lit[i] = mix(lit[i] + spill, surface.colour[i], surface.glow[i]);
    }
}

}  // namespace

Picture light_surface(const ReliefTexture& surface) {
    const Field& height = surface.height;
    const Field near = blurred(height, 2);
    const Field far = blurred(near, 7);
    Grid<Rgb> lit;
    lit.for_each([&](int x, int y, int i) {
        const double slope_x = (height.at(x - 1, y) - height.at(x + 1, y)) / 2;
        const double slope_y = (height.at(x, y - 1) - height.at(x, y + 1)) / 2;
        const double upright = 1 / std::sqrt(1 + square(slope_x) + square(slope_y));
        const auto facing = [&](const glm::dvec3& to) {
            return std::max(0.0, (slope_x * to.x + slope_y * to.y + to.z) * upright);
        };
        const double buried = 0.20 * std::max(0.0, near[i] - height[i]) + 0.075 * std::max(0.0, far[i] - height[i]);
        const double open = 1 / (1 + buried);
        const double sun = key_visibility(height, x, y);
        const Rgb light = key_light * (facing(to_key_light) / to_key_light.z * sun) + fill_light;
        const double highlight = square(square(square(square(square(facing(to_highlight))))));
        const Rgb& colour = surface.colour[i];
        lit[i] = (colour * light + (colour + grey(0.4)) * (highlight * sun * surface.gloss * 0.5)) * open;
    });
    add_halo(lit, surface);

    Picture picture;
    for (int i = 0; i < picture.size(); ++i) {
        const TexelKind kind = surface.glow[i] >= 0.5 ? TexelKind::glowing : TexelKind::plain;
        picture[i] = to_texel(lit[i], surface.solid[i] < 0.5 ? TexelKind::hole : kind);
    }
    return picture;
}

}  // namespace talus::art

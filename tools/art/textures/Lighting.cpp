
#include "art/textures/ReliefTexture.h"

#include <array>

namespace talus::art {
namespace {

constexpr glm::dvec3 to_key_light = {-0.36, -0.60, 0.714};
/// Halfway between the key light and the viewer.
constexpr glm::dvec3 to_highlight = {-0.194, -0.324, 0.926};
/// A warm key light and a cool fill light, which sum to white on a flat face.
constexpr Rgb key_light = {0.61, 0.58, 0.53};
constexpr Rgb fill_light = {0.39, 0.42, 0.47};

/// A copy of a height map with a wrapped border, so that the lighting loop can be vectorised.
struct PaddedHeights {
    static constexpr int border = 8;
    static constexpr int side = tile_size + 2 * border;
    Field padded{0, side, side};

    explicit PaddedHeights(const Field& height) {
        padded.for_each([&](int x, int y, int i) {
            padded[i] = height[((y - border) & (tile_size - 1)) * tile_size + ((x - border) & (tile_size - 1))];
        });
    }
    double at(int x, int y) const { return padded[(y + border) * side + x + border]; }
};

/// The unshadowed share of the key light at a pixel, from 0 to 1.
double key_visibility(const PaddedHeights& height, int x, int y) {
    const auto slope = [&](int left, int up, double distance) {
        return (height.at(x - left, y - up) - height.at(x, y)) * (1 / distance);
    };
    const double steepest =
        glm::max(glm::max(slope(1, 2, 2.2), slope(2, 3, 3.6)), glm::max(slope(3, 5, 5.8), slope(5, 8, 9.4)));
    return 1 - 0.75 * smoothstep(0.4, 1.4, steepest);
}

/// Adds a halo round glowing pixels, which keep their own colour.
void add_halo(Grid<Rgb>& lit, const ReliefTexture& wall) {
    Rgb total{};
    double area = 0;
    for (int i = 0; i < lit.size(); ++i) {
        total += wall.colour[i] * wall.glow[i];
        area += wall.glow[i];
    }
    if (area == 0) return;
    const Rgb lamp = total * (1 / area);
    const Field halo = blurred(blurred(wall.glow, 4), 5);
    for (int i = 0; i < lit.size(); ++i) {
        const Rgb spill = lamp * lamp * (0.7 * std::min(halo[i], 0.5) * saturate(1 - 2 * wall.glow[i]));
        lit[i] = mix(lit[i] + spill, wall.colour[i], wall.glow[i]);
    }
}

}  // namespace

Picture light_wall(const ReliefTexture& wall) {
    const PaddedHeights height(wall.height);
    const Field near = blurred(wall.height, 2);
    const Field far = blurred(near, 7);
    Grid<Rgb> lit;
    for (int y = 0; y < tile_size; ++y) {
        std::array<double, tile_size> diffuse, specular, ambient_occlusion;
        for (int x = 0, i = y * tile_size; x < tile_size; ++x, ++i) {
            const double slope_x = (height.at(x - 1, y) - height.at(x + 1, y)) / 2;
            const double slope_y = (height.at(x, y - 1) - height.at(x, y + 1)) / 2;
            const double normal_z = 1 / std::sqrt(1 + square(slope_x) + square(slope_y));
            const auto facing = [&](const glm::dvec3& to) {
                return glm::max(0.0, (slope_x * to.x + slope_y * to.y + to.z) * normal_z);
            };
            const double sun = key_visibility(height, x, y);
            ambient_occlusion[x] = 1 / (1 + (0.20 * glm::max(0.0, near[i] - height.at(x, y)) +
                                             0.075 * glm::max(0.0, far[i] - height.at(x, y))));
            diffuse[x] = facing(to_key_light) / to_key_light.z * sun;
            specular[x] = square(square(square(square(square(facing(to_highlight)))))) * sun * wall.gloss * 0.5;
        }
        for (int x = 0, i = y * tile_size; x < tile_size; ++x, ++i) {
            const Rgb& colour = wall.colour[i];
            lit[i] = (colour * (key_light * diffuse[x] + fill_light) + (colour + 0.4) * specular[x]) *
                     ambient_occlusion[x];
        }
    }
    add_halo(lit, wall);

    Picture picture;
    for (int i = 0; i < picture.size(); ++i) {
        const TexelKind kind = wall.glow[i] >= 0.5 ? TexelKind::glowing : TexelKind::plain;
        picture[i] = to_texel(lit[i], wall.solid[i] < 0.5 ? TexelKind::hole : kind);
    }
    return picture;
}

}  // namespace talus::art

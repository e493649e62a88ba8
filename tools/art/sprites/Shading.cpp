#include "art/sprites/Shading.h"

#include <algorithm>
#include <array>

#include "art/sprites/Ramps.h"

namespace talus::art::sprites {
namespace {

struct Look {
    /// The size of its blotches in map units, how much they darken it, and how much they dent it.
    double grain;
    double mottle;
    double bump;
    double shine;
    /// The highlight is a cosine, squared this many times.
    int tightness;
    double reflection;
};

/// In the order of `Finish`.
constexpr std::array<Look, 5> looks{{{16, 0.10, 0.10, 0.04, 2, 0},
                                     {34, 0.11, 0.02, 0.42, 5, 0.14},
                                     {22, 0.13, 0.03, 0.36, 4, 0.42},
                                     {11, 0.20, 0.26, 0.20, 4, 0.04},
                                     {24, 0.28, 0.42, 0.03, 2, 0}}};

/// Three smooth noises, each from -1 to 1, with a bump in each unit of space.
Vec noise_at(const Vec& point) {
    const std::array<int, 3> cell{round_down(point.x), round_down(point.y), round_down(point.z)};
    const Vec share{ease(0, 1, point.x - cell[0]), ease(0, 1, point.y - cell[1]), ease(0, 1, point.z - cell[2])};
    const auto corner = [&](unsigned x, unsigned y, unsigned z) {
        std::uint32_t bits =
            (cell[0] + x) * 0x8da6b343U + (cell[1] + y) * 0xd8163841U + (cell[2] + z) * 0xcb1ab31fU;
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
        return Vec{static_cast<double>(bits >> 24), static_cast<double>(bits >> 16 & 255),
                   static_cast<double>(bits >> 8 & 255)};
    };
    const auto layer = [&](unsigned z) {
        return between(between(corner(0, 0, z), corner(1, 0, z), share.x),
                       between(corner(0, 1, z), corner(1, 1, z), share.x), share.y);
    };
    return between(layer(0), layer(1), share.z) * (2 / 255.0) - Vec{1, 1, 1};
}

/// A bright sky over a dark horizon and a dim floor, by the upward part of a direction.
double surroundings(double up) {
    return 0.9 * ease(-0.05, 0.35, up) - 0.65 + 0.45 * ease(-0.3, -0.95, up);
}

}  // namespace

double surface_level(const Solid& solid, Finish finish, const Vec& point, const Exposure& exposure) {
    const Vec own = solid.local(point);
    const Vec to_eye = unit(point * -1);
    const double groove = solid.groove(own);
    Vec normal = solid.normal(own);
    if (glows(finish)) return (0.42 + 0.5 * square(dot(normal, to_eye))) * (1 - 0.6 * groove);

    const Look& look = looks[static_cast<int>(finish)];
    // In the part's own space the blotches stay put as it moves.
    const Vec blotch = noise_at((own + Vec{solid.part().length, solid.part().start.x, 0} * 7) * (1 / look.grain));
    normal = unit(normal + blotch * look.bump);
    const double facing = saturate(dot(normal, to_eye));
    const double key = saturate(dot(normal, key_light)) * exposure.to_key;
    const double sky = (0.33 + 0.13 * normal.y + 0.12 * facing) * exposure.to_sky;
    const double rim = square(1 - facing) * saturate(dot(normal, {0.85, 0.5, 0}) + 0.15) * exposure.to_sky;
    const double mirrored = surroundings(2 * facing * normal.y - to_eye.y + 0.35 * normal.x) * look.reflection;
    double highlight = saturate(dot(normal, unit(key_light + to_eye)));
    for (int n = 0; n < look.tightness; ++n) highlight *= highlight;

    const double light = (sky * (1 + 1.6 * mirrored) + 0.64 * key * (0.6 + 0.4 * exposure.to_sky) + 0.95 * rim) *
                         (1 + look.mottle * blotch.z) * (1 - 0.6 * groove);
    return Ramps::full_colour * light +
           highlight * look.shine * exposure.to_key * (1 - groove) * (0.85 + 0.3 * blotch.x);
}

double gas_level(const Solid& solid, Finish finish, const Vec& point) {
    const Part& part = solid.part();
    const Vec own = solid.local(point);
    const Vec normal = solid.normal(own);
    const Vec place =
        own * (2.2 / std::max(part.start.x, part.end.x)) + Vec{part.place.origin.y, part.place.origin.z, 0} * 0.01;
    const Vec billow = noise_at(place) + noise_at(place * 2.7) * 0.5;
    const double density =
        square(dot(normal, unit(point))) - 0.16 + billow.x * (0.3 + 0.45 * part.fade) - 1.05 * part.fade;
    if (density <= 0) return 0;
    if (finish == Finish::fire) return 0.16 + density * 0.9;
    return 0.3 + 0.36 * saturate(dot(unit(normal + billow * 0.5), key_light)) + 0.1 * density;
}

}  // namespace talus::art::sprites

#include "art/sprites/Shading.h"

#include <algorithm>
#include <array>

#include "art/sprites/ColourRamps.h"

namespace talus::art::sprites {
namespace {

struct FinishParameters {
    /// Blotches: their size relative to the part's, how much they darken it, and how much they dent it.
    double grain;
    double mottle;
    double bump;
    /// Cells (plates, scales or facets): their relative size, or 0 for none; the noise of their borders; their
    /// tilt; and the darkness of their seams.
    double cell;
    double wander;
    double tilt;
    double seam;
    double shine;
    /// The specular exponent is 2 to this power.
    int tightness;
    double reflection;
};

/// In the order of `Finish`.
constexpr std::array<FinishParameters, 6> finish_parameters{{
    {0.45, 0.12, 0.20, 0, 0, 0, 0, 0.02, 2, 0},
    {0.60, 0.15, 0.04, 0, 0, 0, 0, 0.36, 5, 0.20},
    {0.50, 0.16, 0.04, 0, 0, 0, 0, 0.36, 4, 0.46},
    {0.35, 0.17, 0.04, 0.85, 0, 0.05, 0.55, 0.32, 4, 0.32},
    {0.50, 0.14, 0.12, 0.42, 0.3, 0.2, 0.25, 0.18, 4, 0.05},
    {0.55, 0.16, 0.12, 0.75, 0.4, 0.34, 0.5, 0.03, 2, 0},
}};

/// Hashes a lattice point to three numbers from 0 to 255.
Vec3 hash_cell(int x, int y, int z) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x8da6b343U + static_cast<std::uint32_t>(y) * 0xd8163841U +
                         static_cast<std::uint32_t>(z) * 0xcb1ab31fU + 0x9e3779b9U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return {bits >> 24, bits >> 16 & 255, bits >> 8 & 255};
}

Vec3 centred(const Vec3& random) {
    return random * (2 / 255.0) - 1.0;
}

/// Three random numbers in -1..1, constant over each unit cube.
Vec3 cell_noise(const Vec3& point) {
    return centred(hash_cell(ifloor(point.x), ifloor(point.y), ifloor(point.z)));
}

/// Three channels of value noise, each in -1..1.
Vec3 value_noise(const Vec3& point) {
    const int x = ifloor(point.x);
    const int y = ifloor(point.y);
    const int z = ifloor(point.z);
    const Vec3 share{smoothstep(0, 1, point.x - x), smoothstep(0, 1, point.y - y), smoothstep(0, 1, point.z - z)};
    std::array<Vec3, 4> edges;
    for (int n = 0; n < 4; ++n) {
        edges[n] = lerp(hash_cell(x, y + n % 2, z + n / 2), hash_cell(x + 1, y + n % 2, z + n / 2), share.x);
    }
    return centred(lerp(lerp(edges[0], edges[1], share.y), lerp(edges[2], edges[3], share.y), share.z));
}

/// Environment map (bright sky, dark horizon, dim floor), by a direction's upward component.
double environment(double up) {
    return 0.9 * smoothstep(-0.05, 0.35, up) - 0.65 + 0.45 * smoothstep(-0.3, -0.95, up);
}

/// Procedural perturbation of a surface's normal and brightness.
struct Detail {
    Vec3 dent{};
    double tone = 1;
};

/// Computed in the part's own space, so that it moves with the part.
Detail detail_at(const Part& part, const FinishParameters& look, const Vec3& own) {
    const double half_size = std::max({part.start.x, part.end.x, 14.0});
    const Vec3 place = own * (1 / half_size) + Vec3{0.43, 0.43, fract(half_size * 0.37)};
    const Vec3 blotch = value_noise(place * (1 / look.grain) + Vec3{half_size, 0, 0});
    const double speck = cell_noise(own * (1 / std::clamp(half_size / 22, 0.8, 9.0))).x;
    Detail detail{blotch * look.bump, 1 + look.mottle * (blotch.z + 0.3 * speck)};
    if (look.cell == 0 || half_size < 24) return detail;
    const Vec3 cell = place * (1 / look.cell) + blotch * look.wander;
    const Vec3 random = cell_noise(cell);
    const double inset = std::min({fract(cell.x), fract(cell.y), fract(cell.z)}) * look.cell * half_size;
    const double seam_width = 2.5 + half_size / 40;
    detail.dent += random * look.tilt;
    detail.tone *= (1 + 0.1 * random.z) * (1 - look.seam * smoothstep(seam_width, seam_width / 3, inset));
    return detail;
}

}  // namespace

double surface_level(const Solid& solid, Finish finish, const Vec3& point, const Vec3& own, Vec3 normal,
                     const LightVisibility& visibility) {
    if (const std::optional<double> depth = solid.depth_in_bore(own)) return 0.16 / square(1 + 3 * *depth);
    const Vec3 to_eye = normalised(point * -1.0);
    const double groove = solid.groove(own);
    if (glows(finish)) {
        return (0.36 + 0.54 * square(dot(normal, to_eye))) * (1 - 0.6 * groove) * (1 - 0.92 * solid.part().fade);
    }

    const FinishParameters& look = finish_parameters[static_cast<int>(finish)];
    const Detail detail = detail_at(solid.part(), look, own);
    normal = normalised(normal + detail.dent);
    const double facing = saturate(dot(normal, to_eye));
    const double key = saturate(dot(normal, key_light)) * visibility.to_key;
    const double sky = (0.33 + 0.13 * normal.y + 0.14 * facing) * visibility.to_sky;
    const double rim = square(1 - facing) * saturate(0.95 * normal.x + 0.1 * normal.y + 0.1) * visibility.to_sky;
    const double mirrored = environment(2 * facing * normal.y - to_eye.y + 0.35 * normal.x) * look.reflection;
    double highlight = saturate(dot(normal, normalised(key_light + to_eye)));
    for (int n = 0; n < look.tightness; ++n) highlight *= highlight;

    const double light = sky * (1 + 1.6 * mirrored) + 0.72 * key * (0.55 + 0.45 * visibility.to_sky) + 1.3 * rim;
    const double glint = highlight * look.shine * visibility.to_key * detail.tone;
    return (ColourRamps::full_colour * std::min(light, 1.2) + glint) * detail.tone * (1 - 0.6 * groove);
}

double gas_level(const Solid& solid, Finish finish, const Vec3& point) {
    const Part& part = solid.part();
    const Vec3 own = solid.local(point);
    const Vec3 normal = solid.normal(own);
    const double body = square(dot(normal, normalised(point))) - 0.16 - 1.05 * part.fade;
    const double raggedness = 0.3 + 0.45 * part.fade;
    if (body < -raggedness || part.fade >= 1) return 0;
    const Vec3 place =
        own * (2.4 / std::max(part.start.x, part.end.x)) + Vec3{part.start.x, part.place.origin.y / 100, 0};
    const Vec3 billow = value_noise(place) + value_noise(place * 3.1) * 0.55;
    const double density = body + billow.x * raggedness;
    if (density <= 0) return 0;
    if (finish == Finish::fire) return 0.14 + density * 0.9;
    return 0.34 + 0.36 * saturate(dot(normalised(normal + billow * 0.5), key_light)) + 0.15 * density;
}

}  // namespace talus::art::sprites

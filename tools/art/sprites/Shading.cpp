#include "art/sprites/Shading.h"

#include <algorithm>
#include <array>

#include "art/sprites/ColourRamps.h"

namespace talus::art::sprites {
namespace {

struct FinishParameters {
    /// The size of its blotches, as a share of the part's girth; how much they darken it; and how much they dent
    /// it.
    double grain;
    double mottle;
    double bump;
    /// Plates, scales or facets: their size as a share of the girth, or 0 for none; how far their borders wander;
    /// how much they tilt; and how dark the seams between them are.
    double cell;
    double wander;
    double tilt;
    double seam;
    double shine;
    /// The highlight is a cosine, squared this many times.
    int tightness;
    double reflection;
};

/// In the order of `Finish`.
constexpr std::array<FinishParameters, 6> looks{{{0.45, 0.12, 0.20, 0, 0, 0, 0, 0.02, 2, 0},
                                                 {0.60, 0.15, 0.04, 0, 0, 0, 0, 0.36, 5, 0.20},
                                                 {0.50, 0.16, 0.04, 0, 0, 0, 0, 0.36, 4, 0.46},
                                                 {0.35, 0.17, 0.04, 0.85, 0, 0.05, 0.55, 0.32, 4, 0.32},
                                                 {0.50, 0.14, 0.12, 0.42, 0.3, 0.2, 0.25, 0.18, 4, 0.05},
                                                 {0.55, 0.16, 0.12, 0.75, 0.4, 0.34, 0.5, 0.03, 2, 0}}};

/// Three numbers from 0 to 255.
Vec3 lots_of_cell(int x, int y, int z) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x8da6b343U + static_cast<std::uint32_t>(y) * 0xd8163841U +
                         static_cast<std::uint32_t>(z) * 0xcb1ab31fU + 0x9e3779b9U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return {static_cast<double>(bits >> 24), static_cast<double>(bits >> 16 & 255),
            static_cast<double>(bits >> 8 & 255)};
}

Vec3 centred(const Vec3& lots) {
    return lots * (2 / 255.0) - Vec3{1, 1, 1};
}

/// Three numbers from -1 to 1 that are the same throughout each unit cube.
Vec3 chance_at(const Vec3& point) {
    return centred(lots_of_cell(round_down(point.x), round_down(point.y), round_down(point.z)));
}

/// Three smooth noises, each from -1 to 1, with a bump in each unit cube.
Vec3 noise_at(const Vec3& point) {
    const int x = round_down(point.x);
    const int y = round_down(point.y);
    const int z = round_down(point.z);
    const Vec3 share{ease(0, 1, point.x - x), ease(0, 1, point.y - y), ease(0, 1, point.z - z)};
    std::array<Vec3, 4> edges;
    for (int n = 0; n < 4; ++n) {
        edges[n] =
            between(lots_of_cell(x, y + n % 2, z + n / 2), lots_of_cell(x + 1, y + n % 2, z + n / 2), share.x);
    }
    return centred(between(between(edges[0], edges[1], share.y), between(edges[2], edges[3], share.y), share.z));
}

/// A bright sky over a dark horizon and a dim floor, by the upward part of a direction.
double surroundings(double up) {
    return 0.9 * ease(-0.05, 0.35, up) - 0.65 + 0.45 * ease(-0.3, -0.95, up);
}

/// How a surface departs from smooth and clean.
struct Detail {
    Vec3 dent;
    double tone = 1;
};

/// It is worked out in the part's own space, so that it stays put as the part moves.
Detail detail_at(const Part& part, const FinishParameters& look, const Vec3& own) {
    const double girth = std::max({part.start.x, part.end.x, 14.0});
    const Vec3 place = own * (1 / girth) + Vec3{0.43, 0.43, fraction(girth * 0.37)};
    const Vec3 blotch = noise_at(place * (1 / look.grain) + Vec3{girth, 0, 0});
    const double speck = chance_at(own * (1 / std::clamp(girth / 22, 0.8, 9.0))).x;
    Detail detail{blotch * look.bump, 1 + look.mottle * (blotch.z + 0.3 * speck)};
    if (look.cell == 0 || girth < 24) return detail;
    const Vec3 cell = place * (1 / look.cell) + blotch * look.wander;
    const Vec3 lots = chance_at(cell);
    const double inset = std::min({fraction(cell.x), fraction(cell.y), fraction(cell.z)}) * look.cell * girth;
    const double seam_width = 2.5 + girth / 40;
    detail.dent = detail.dent + lots * look.tilt;
    detail.tone *= (1 + 0.1 * lots.z) * (1 - look.seam * ease(seam_width, seam_width / 3, inset));
    return detail;
}

}  // namespace

double surface_level(const Solid& solid, Finish finish, const Vec3& point, Vec3 normal,
                     const Visibility& exposure) {
    const Vec3 own = solid.local(point);
    if (const std::optional<double> depth = solid.depth_in_bore(own)) return 0.16 / square(1 + 3 * *depth);
    const Vec3 to_eye = unit(point * -1);
    const double groove = solid.groove(own);
    if (glows(finish)) {
        return (0.36 + 0.54 * square(dot(normal, to_eye))) * (1 - 0.6 * groove) * (1 - 0.92 * solid.part().fade);
    }

    const FinishParameters& look = looks[static_cast<int>(finish)];
    const Detail detail = detail_at(solid.part(), look, own);
    normal = unit(normal + detail.dent);
    const double facing = saturate(dot(normal, to_eye));
    const double key = saturate(dot(normal, key_light)) * exposure.to_key;
    const double sky = (0.33 + 0.13 * normal.y + 0.14 * facing) * exposure.to_sky;
    const double rim = square(1 - facing) * saturate(0.95 * normal.x + 0.1 * normal.y + 0.1) * exposure.to_sky;
    const double mirrored = surroundings(2 * facing * normal.y - to_eye.y + 0.35 * normal.x) * look.reflection;
    double highlight = saturate(dot(normal, unit(key_light + to_eye)));
    for (int n = 0; n < look.tightness; ++n) highlight *= highlight;

    const double light = sky * (1 + 1.6 * mirrored) + 0.72 * key * (0.55 + 0.45 * exposure.to_sky) + 1.3 * rim;
    const double glint = highlight * look.shine * exposure.to_key * detail.tone;
    return (ColourRamps::full_colour * std::min(light, 1.2) + glint) * detail.tone * (1 - 0.6 * groove);
}

double gas_level(const Solid& solid, Finish finish, const Vec3& point) {
    const Part& part = solid.part();
    const Vec3 own = solid.local(point);
    const Vec3 normal = solid.normal(own);
    const double body = square(dot(normal, unit(point))) - 0.16 - 1.05 * part.fade;
    const double raggedness = 0.3 + 0.45 * part.fade;
    if (body < -raggedness || part.fade >= 1) return 0;
    const Vec3 place =
        own * (2.4 / std::max(part.start.x, part.end.x)) + Vec3{part.start.x, part.place.origin.y / 100, 0};
    const Vec3 billow = noise_at(place) + noise_at(place * 3.1) * 0.55;
    const double density = body + billow.x * raggedness;
    if (density <= 0) return 0;
    if (finish == Finish::fire) return 0.14 + density * 0.9;
    return 0.34 + 0.36 * saturate(dot(unit(normal + billow * 0.5), key_light)) + 0.15 * density;
}

}  // namespace talus::art::sprites

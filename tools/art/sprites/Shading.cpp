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
    const auto byte = [&](int shift) { return static_cast<int>(bits >> shift & 255); };
    return {byte(24), byte(16), byte(8)};
}

Vec3 centred(const Vec3& random) {
    return random * (2 / 255.0) - 1.0;
}

/// Three random numbers in -1..1, constant over each unit cube.
Vec3 cell_noise(const Vec3& point) {
    return centred(hash_cell(ifloor(point.x), ifloor(point.y), ifloor(point.z)));
}

/// Three channels of value noise, each in -1..1.
Vec3Batch value_noise(const Vec3Batch& points) {
    return batch([&](int n) {
        const Vec3 point = points[n];
        const auto edge = [x = ifloor(point.x), share = smoothstep(0, 1, fract(point.x))](int y, int z) {
            return lerp(hash_cell(x, y, z), hash_cell(x + 1, y, z), share);
        };
        const auto face = [&, y = ifloor(point.y)](int z) {
            return lerp(edge(y, z), edge(y + 1, z), smoothstep(0, 1, fract(point.y)));
        };
        return centred(lerp(face(ifloor(point.z)), face(ifloor(point.z) + 1), smoothstep(0, 1, fract(point.z))));
    });
}

/// Environment map (bright sky, dark horizon, dim floor), by a direction's upward component.
double environment(double up) {
    return 0.9 * smoothstep(-0.05, 0.35, up) - 0.65 + 0.45 * smoothstep(-0.3, -0.95, up);
}

/// Procedural perturbation of a surface's normal and brightness.
struct Detail {
    Vec3Batch dent;
    Batch tone;
};

/// Computed in the part's own space, so that it moves with the part.
Detail detail_at(const Part& part, const FinishParameters& look, const Vec3Batch& own) {
    const double size = std::max({part.start.x, part.end.x, 14.0});
    const Vec3Batch place = batch([&](int n) {
        return own[n] * (1 / size) + Vec3{0.43, 0.43, fract(size * 0.37)};
    });
    const Vec3Batch blotch = value_noise(batch([&](int n) {
        return place[n] * (1 / look.grain) + Vec3{size, 0, 0};
    }));
    const double speck_scale = 1 / std::clamp(size / 22, 0.8, 9.0);
    const Detail detail{batch([&](int n) { return blotch[n] * look.bump; }), batch([&](int n) {
                            return 1 + look.mottle * (blotch.z[n] + 0.3 * cell_noise(own[n] * speck_scale).x);
                        })};
    if (look.cell == 0 || size < 24) return detail;
    const Vec3Batch cell = batch([&](int n) { return place[n] * (1 / look.cell) + blotch[n] * look.wander; });
    const Vec3Batch random = batch([&](int n) { return cell_noise(cell[n]); });
    const double seam_width = 2.5 + size / 40;
    const Batch tone = batch([&](int n) {
        const double inset =
            glm::min(glm::min(fract(cell.x[n]), fract(cell.y[n])), fract(cell.z[n])) * look.cell * size;
        return detail.tone[n] *
               ((1 + 0.1 * random.z[n]) * (1 - look.seam * smoothstep(seam_width, seam_width / 3, inset)));
    });
    return {batch([&](int n) { return detail.dent[n] + random[n] * look.tilt; }), tone};
}

}  // namespace

Batch surface_levels(const Solid& solid, Finish finish, const Vec3Batch& points, const Vec3Batch& own,
                     Vec3Batch normals, const LightVisibility& visibility) {
    const Vec3Batch to_eye = batch([&](int n) { return normalised(-points[n]); });
    const Batch phase = solid.rib_phases(own);
    const Batch ribs = batch([&](int n) { return 1 - 0.6 * smoothstep(0.3, 0.5, std::abs(phase[n])); });
    Batch levels;
    if (glows(finish)) {
        levels = batch([&](int n) {
            return (0.36 + 0.54 * square(dot(normals[n], to_eye[n]))) * ribs[n] * (1 - 0.92 * solid.part().fade);
        });
    } else {
        const FinishParameters& look = finish_parameters[static_cast<int>(finish)];
        const Detail detail = detail_at(solid.part(), look, own);
        normals = batch([&](int n) { return normalised(normals[n] + detail.dent[n]); });
        Batch highlight =
            batch([&](int n) { return saturate(dot(normals[n], normalised(key_light + to_eye[n]))); });
        for (int i = 0; i < look.tightness; ++i) highlight = batch([&](int n) { return square(highlight[n]); });
        levels = batch([&](int n) {
            const Vec3 normal = normals[n];
            const double to_sky = visibility.to_sky[n];
            const double facing = saturate(dot(normal, to_eye[n]));
            const double key = saturate(dot(normal, key_light)) * visibility.to_key[n];
            const double sky = (0.33 + 0.13 * normal.y + 0.14 * facing) * to_sky;
            const double rim = square(1 - facing) * saturate(0.95 * normal.x + 0.1 * normal.y + 0.1) * to_sky;
            const double mirrored =
                environment(2 * facing * normal.y - to_eye.y[n] + 0.35 * normal.x) * look.reflection;
            const double light = sky * (1 + 1.6 * mirrored) + 0.72 * key * (0.55 + 0.45 * to_sky) + 1.3 * rim;
            const double glint = highlight[n] * look.shine * visibility.to_key[n] * detail.tone[n];
            return (ColourRamps::full_colour * glm::min(light, 1.2) + glint) * detail.tone[n] * ribs[n];
        });
    }
    for (int n = 0; n < batch_size && solid.part().bore > 0; ++n) {
        if (const std::optional<double> depth = solid.depth_in_bore(own[n]))
            levels[n] = 0.16 / square(1 + 3 * *depth);
    }
    return levels;
}

Batch gas_levels(const Solid& solid, Finish finish, const Vec3Batch& points) {
    const Part& part = solid.part();
    const Vec3Batch own = solid.local(points);
    const Vec3Batch normals = solid.normals(own);
    const Batch body =
        batch([&](int n) { return square(dot(normals[n], normalised(points[n]))) - 0.16 - 1.05 * part.fade; });
    const double raggedness = 0.3 + 0.45 * part.fade;
    if (std::ranges::max(body) < -raggedness || part.fade >= 1) return {};
    const double scale = 2.4 / std::max(part.start.x, part.end.x);
    const Vec3Batch place = batch([&](int n) {
        return own[n] * scale + Vec3{part.start.x, part.place.origin.y / 100, 0};
    });
    const Vec3Batch coarse = value_noise(place);
    const Vec3Batch fine = value_noise(batch([&](int n) { return place[n] * 3.1; }));
    return batch([&](int n) {
        const Vec3 billow = coarse[n] + fine[n] * 0.55;
        const double density = select(body[n] < -raggedness, 0, body[n] + billow.x * raggedness);
        const double smoke =
            0.34 + 0.36 * saturate(dot(normalised(normals[n] + billow * 0.5), key_light)) + 0.15 * density;
        return select(density <= 0, 0, select(finish == Finish::fire, 0.14 + density * 0.9, smoke));
    });
}

}  // namespace talus::art::sprites

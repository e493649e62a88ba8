// Vectors and affine transforms. Model space has x forward, y right and z up, in map units.
#pragma once

#include <glm/trigonometric.hpp>

#include "art/image/Maths.h"

namespace talus::art::sprites {

using Vec3 = glm::dvec3;

/// Unlike `glm::mix`, this returns `from` exactly if the two are equal.
inline Vec3 lerp(const Vec3& from, const Vec3& to, double amount) {
    return from + (to - from) * amount;
}
/// `condition ? a : b` with both sides evaluated, so that it needs no branch.
inline double select(bool condition, double a, double b) {
    return condition ? a : b;
}
inline Vec3 select(bool condition, const Vec3& a, const Vec3& b) {
    return {condition ? a.x : b.x, condition ? a.y : b.y, condition ? a.z : b.z};
}
/// Normalises a vector; one with no length becomes +z.
inline Vec3 normalised(const Vec3& a) {
    const double size = length(a);
    return select(size > 1e-12, a * (1 / size), {0, 0, 1});
}
/// The unit vector perpendicular to the unit vector `axis` that is nearest to `wanted`.
inline Vec3 perpendicular(const Vec3& axis, const Vec3& wanted) {
    const Vec3 rest = wanted - axis * dot(wanted, axis);
    if (length(rest) > 0.05 * length(wanted)) return normalised(rest);
    const Vec3 spare = std::abs(axis.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
    return normalised(spare - axis * dot(spare, axis));
}

/// An affine transform: the images of the three axes and of the origin.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin{};

    Vec3 direction(const Vec3& v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 operator()(const Vec3& point) const { return direction(point) + origin; }
    double volume() const { return dot(x, cross(y, z)); }
    double scale() const { return std::cbrt(std::abs(volume())); }
};

/// Applies `b`, then `a`.
inline Transform operator*(const Transform& a, const Transform& b) {
    return {a.direction(b.x), a.direction(b.y), a.direction(b.z), a(b.origin)};
}
inline Transform inverse(const Transform& map) {
    const double scale = 1 / map.volume();
    const Vec3 a = cross(map.y, map.z) * scale;
    const Vec3 b = cross(map.z, map.x) * scale;
    const Vec3 c = cross(map.x, map.y) * scale;
    Transform back{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
    back.origin = back.direction(map.origin) * -1.0;
    return back;
}
inline Transform translation(const Vec3& by) {
    return {.origin = by};
}
inline Transform scaling(const Vec3& by) {
    return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}};
}
constexpr Transform mirror_left_right{.y = {0, -1, 0}};

/// Rotation by degrees of pitch (nose down), yaw (nose right) and roll (top right).
inline Transform rotation(const Vec3& degrees) {
    const Vec3 angle = degrees * (pi / 180);
    const Vec3 sine = sin(angle);
    const Vec3 cosine = cos(angle);
    const Transform pitch{.x = {cosine.x, 0, -sine.x}, .z = {sine.x, 0, cosine.x}};
    const Transform yaw{.x = {cosine.y, sine.y, 0}, .y = {-sine.y, cosine.y, 0}};
    const Transform roll{.y = {0, cosine.z, -sine.z}, .z = {0, sine.z, cosine.z}};
    return yaw * pitch * roll;
}
/// Applies `map` about `pivot` instead of the origin.
inline Transform about_pivot(const Vec3& pivot, const Transform& map) {
    return translation(pivot) * map * translation(pivot * -1.0);
}

/// A random vector with each coordinate in -1..1.
inline Vec3 random_vector(Rng& rng) {
    return {rng.around(0, 1), rng.around(0, 1), rng.around(0, 1)};
}

}  // namespace talus::art::sprites

// Points and affine maps. In a model, x is forward, y right and z up, in map units.
#pragma once

#include <cmath>

#include "art/image/Maths.h"

namespace talus::art::sprites {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(const Vec3&, const Vec3&) = default;
};

constexpr Vec3 operator+(const Vec3& a, const Vec3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(const Vec3& a, const Vec3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(const Vec3& a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr double dot(const Vec3& a, const Vec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 between(const Vec3& from, const Vec3& to, double amount) {
    return from + (to - from) * amount;
}
inline double norm(const Vec3& a) {
    return std::sqrt(dot(a, a));
}
/// Straight up, for a vector with no direction.
inline Vec3 unit(const Vec3& a) {
    const double size = norm(a);
    return size > 1e-12 ? a * (1 / size) : Vec3{0, 0, 1};
}
/// The direction nearest to `wanted` that is square to the unit vector `axis`.
inline Vec3 square_to(const Vec3& axis, const Vec3& wanted) {
    const Vec3 rest = wanted - axis * dot(wanted, axis);
    if (norm(rest) > 0.05 * norm(wanted)) return unit(rest);
    const Vec3 spare = std::abs(axis.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
    return unit(spare - axis * dot(spare, axis));
}

/// Where the three axes and the origin go.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin{};

    constexpr Vec3 direction(const Vec3& v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Vec3 operator()(const Vec3& point) const { return direction(point) + origin; }
    constexpr double volume() const { return dot(x, cross(y, z)); }
    double scale() const { return std::cbrt(std::abs(volume())); }
};

/// `b`, then `a`.
constexpr Transform operator*(const Transform& a, const Transform& b) {
    return {a.direction(b.x), a.direction(b.y), a.direction(b.z), a(b.origin)};
}
constexpr Transform inverse(const Transform& map) {
    const double scale = 1 / map.volume();
    const Vec3 a = cross(map.y, map.z) * scale;
    const Vec3 b = cross(map.z, map.x) * scale;
    const Vec3 c = cross(map.x, map.y) * scale;
    Transform back{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
    back.origin = back.direction(map.origin) * -1;
    return back;
}
constexpr Transform moving(const Vec3& by) {
    return {.origin = by};
}
constexpr Transform scaling(const Vec3& by) {
    return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}};
}
constexpr Transform scaling(double by) {
    return scaling({by, by, by});
}
constexpr Transform other_side = scaling({1, -1, 1});

/// Degrees of pitch (the nose goes down), yaw (it goes right) and roll (the top goes right).
inline Transform turning(const Vec3& degrees) {
    const Vec3 angle = degrees * (pi / 180);
    const Vec3 sine{std::sin(angle.x), std::sin(angle.y), std::sin(angle.z)};
    const Vec3 cosine{std::cos(angle.x), std::cos(angle.y), std::cos(angle.z)};
    const Transform pitch{.x = {cosine.x, 0, -sine.x}, .z = {sine.x, 0, cosine.x}};
    const Transform yaw{.x = {cosine.y, sine.y, 0}, .y = {-sine.y, cosine.y, 0}};
    const Transform roll{.y = {0, cosine.z, -sine.z}, .z = {0, sine.z, cosine.z}};
    return yaw * pitch * roll;
}
/// `map`, with `pivot` for its origin.
constexpr Transform about(const Vec3& pivot, const Transform& map) {
    return moving(pivot) * map * moving(pivot * -1);
}

/// Each coordinate from -1 to 1.
inline Vec3 roll_vec(Rng& dice) {
    return {dice.around(0, 1), dice.around(0, 1), dice.around(0, 1)};
}

}  // namespace talus::art::sprites

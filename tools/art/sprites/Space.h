// Points and affine maps. In a model, x is forward, y right and z up, in map units.
#pragma once

#include <cmath>

#include "art/Maths.h"

namespace talus::art::sprites {

struct Vec {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(const Vec&, const Vec&) = default;
};

constexpr Vec operator+(const Vec& a, const Vec& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec operator-(const Vec& a, const Vec& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec operator*(const Vec& a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr double dot(const Vec& a, const Vec& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec cross(const Vec& a, const Vec& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec between(const Vec& from, const Vec& to, double amount) {
    return from + (to - from) * amount;
}
inline double norm(const Vec& a) {
    return std::sqrt(dot(a, a));
}
/// Straight up, for a vector with no direction.
inline Vec unit(const Vec& a) {
    const double size = norm(a);
    return size > 1e-12 ? a * (1 / size) : Vec{0, 0, 1};
}
/// The direction nearest to `wanted` that is square to the unit vector `axis`.
inline Vec square_to(const Vec& axis, const Vec& wanted) {
    const Vec rest = wanted - axis * dot(wanted, axis);
    if (norm(rest) > 0.05 * norm(wanted)) return unit(rest);
    const Vec spare = std::abs(axis.x) < 0.9 ? Vec{1, 0, 0} : Vec{0, 1, 0};
    return unit(spare - axis * dot(spare, axis));
}

/// Where the three axes and the origin go.
struct Transform {
    Vec x{1, 0, 0};
    Vec y{0, 1, 0};
    Vec z{0, 0, 1};
    Vec origin{};

    constexpr Vec direction(const Vec& v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Vec operator()(const Vec& point) const { return direction(point) + origin; }
    constexpr double volume() const { return dot(x, cross(y, z)); }
    double scale() const { return std::cbrt(std::abs(volume())); }
};

/// `b`, then `a`.
constexpr Transform operator*(const Transform& a, const Transform& b) {
    return {a.direction(b.x), a.direction(b.y), a.direction(b.z), a(b.origin)};
}
constexpr Transform inverse(const Transform& map) {
    const double scale = 1 / map.volume();
    const Vec a = cross(map.y, map.z) * scale;
    const Vec b = cross(map.z, map.x) * scale;
    const Vec c = cross(map.x, map.y) * scale;
    Transform back{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
    back.origin = back.direction(map.origin) * -1;
    return back;
}
constexpr Transform moving(const Vec& by) {
    return {.origin = by};
}
constexpr Transform scaling(const Vec& by) {
    return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}};
}
constexpr Transform scaling(double by) {
    return scaling({by, by, by});
}
constexpr Transform other_side = scaling({1, -1, 1});

/// Degrees of pitch (the nose goes down), yaw (it goes right) and roll (the top goes right).
inline Transform turning(const Vec& degrees) {
    const Vec angle = degrees * (pi / 180);
    const Vec sine{std::sin(angle.x), std::sin(angle.y), std::sin(angle.z)};
    const Vec cosine{std::cos(angle.x), std::cos(angle.y), std::cos(angle.z)};
    const Transform pitch{.x = {cosine.x, 0, -sine.x}, .z = {sine.x, 0, cosine.x}};
    const Transform yaw{.x = {cosine.y, sine.y, 0}, .y = {-sine.y, cosine.y, 0}};
    const Transform roll{.y = {0, cosine.z, -sine.z}, .z = {0, sine.z, cosine.z}};
    return yaw * pitch * roll;
}
/// `map`, with `pivot` for its origin.
constexpr Transform about(const Vec& pivot, const Transform& map) {
    return moving(pivot) * map * moving(pivot * -1);
}

/// Each coordinate from -1 to 1.
inline Vec roll_vec(Dice& dice) {
    return {dice.around(0, 1), dice.around(0, 1), dice.around(0, 1)};
}

}  // namespace talus::art::sprites

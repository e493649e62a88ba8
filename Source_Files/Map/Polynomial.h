// The quadratic that gives a surface's height, in floating point and in integers.
#pragma once

#include <cstdint>

#include "Core/Geometry.h"

namespace talus {

/// z = sx·x + sy·y + b + sxx·x² + sxy·x·y + syy·y², in world units.
struct Equation {
    double sx = 0;
    double sy = 0;
    double b = 0;
    double sxx = 0;
    double sxy = 0;
    double syy = 0;

    double at(WorldPoint p) const;
    /// Treats this equation as relative to `origin`, and returns the same surface in map coordinates.
    Equation with_origin(WorldPoint origin) const;
};

/// Rise over run, along x and along y, as `Fixed` numbers. It points uphill.
using Gradient = Vector<fixed_one>;

/// Heights are clamped far above any body, since a steep surface could overflow outside its polygon.
constexpr std::int64_t height_bound = 256 * fine_per_world;
constexpr std::int64_t gradient_bound = std::int64_t{8192} * fixed_one;

constexpr Fine bounded_height(std::int64_t height) {
    if (height >= -height_bound && height <= height_bound) [[likely]]
        return static_cast<Fine>(height);
    return height < 0 ? -height_bound : height_bound;
}

/// An Equation in fixed point, so that every machine calculates the same heights.
class Polynomial {
public:
    static constexpr int fraction_bits = 24;

    /// Whether the coefficients are small enough for 64-bit arithmetic anywhere on the map.
    static bool can_hold(const Equation& equation);

    Polynomial() = default;
    explicit Polynomial(const Equation& equation);

    static Polynomial constant(Fine height);
    static Polynomial between(const Polynomial& from, const Polynomial& to, Fixed fraction);

    Fine height_at(FinePoint p) const {
        if (is_plane()) return plane_height_at(p);
        return height_with(sx_ + (sxx_ * p.x + sxy_ * p.y) / fine_per_world, sy_ + syy_ * p.y / fine_per_world, p);
    }
    /// Requires `is_plane()`.
    Fine plane_height_at(FinePoint p) const { return height_with(sx_, sy_, p); }
    Gradient gradient_at(FinePoint p) const;
    bool is_plane() const { return (sxx_ | sxy_ | syy_) == 0; }
    bool is_constant() const { return sx_ == 0 && sy_ == 0 && is_plane(); }

    friend bool operator==(const Polynomial&, const Polynomial&) = default;

private:
    Fine height_with(std::int64_t along_x, std::int64_t along_y, FinePoint p) const {
        return bounded_height((b_ + along_x * p.x + along_y * p.y + (1 << (fraction_bits - 1))) >> fraction_bits);
    }

    // `b_` has 16 more fraction bits than the other coefficients.
    std::int64_t sx_ = 0;
    std::int64_t sy_ = 0;
    std::int64_t b_ = 0;
    std::int64_t sxx_ = 0;
    std::int64_t sxy_ = 0;
    std::int64_t syy_ = 0;
};

}  // namespace talus

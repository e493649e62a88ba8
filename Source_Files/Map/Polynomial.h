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
    /// The same shape in map coordinates, if this one is measured from `origin`.
    Equation measured_from(WorldPoint origin) const;
};

/// Rise over run, along x and along y, as `Fixed` numbers. It points uphill.
using Gradient = Vector<fixed_one>;

/// Far outside its polygon a steep surface could overflow; no body or wall is ever this high.
constexpr std::int64_t height_bound = 256 * fine_per_world;
constexpr std::int64_t gradient_bound = std::int64_t{8192} * fixed_one;

/// An Equation in integers, so that every machine finds the same heights.
class Polynomial {
public:
    /// Whether the coefficients are small enough for 64-bit arithmetic anywhere on the map.
    static bool can_hold(const Equation& equation);

    Polynomial() = default;
    explicit Polynomial(const Equation& equation);

    static Polynomial constant(Fine height);
    static Polynomial between(const Polynomial& from, const Polynomial& to, Fixed fraction);

    Fine height_at(FinePoint p) const;
    Gradient gradient_at(FinePoint p) const;
    bool is_constant() const { return sx_ == 0 && sy_ == 0 && bend() == 0; }
    /// A bound on the second derivative in any direction, per world unit, with 24 bits of fraction.
    std::int64_t bend() const;

    friend bool operator==(const Polynomial&, const Polynomial&) = default;

private:
    // 24 bits of fraction, and 40 in `b_`.
    std::int64_t sx_ = 0;
    std::int64_t sy_ = 0;
    std::int64_t b_ = 0;
    std::int64_t sxx_ = 0;
    std::int64_t sxy_ = 0;
    std::int64_t syy_ = 0;
};

}  // namespace talus

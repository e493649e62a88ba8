#include "Map/Polynomial.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace talus {
namespace {

constexpr double coefficient_one = 1 << Polynomial::fraction_bits;

// With coordinates up to 64 WU, these limits keep each term of a height below 2^61.
constexpr double max_linear = 8192;
constexpr double max_quadratic = 128;
constexpr double max_constant = 1 << 20;

std::int64_t to_coefficient(double value) {
    return round_to_integer(value * coefficient_one);
}

Fixed to_gradient(std::int64_t coefficient) {
    return static_cast<Fixed>(
        std::clamp(coefficient / (1 << (Polynomial::fraction_bits - 16)), -gradient_bound, gradient_bound));
}

}  // namespace

double Equation::at(WorldPoint p) const {
    return b + (sx + sxx * p.x + sxy * p.y) * p.x + (sy + syy * p.y) * p.y;
}

Equation Equation::with_origin(WorldPoint origin) const {
    return {sx - 2 * sxx * origin.x - sxy * origin.y,
            sy - 2 * syy * origin.y - sxy * origin.x,
            at({-origin.x, -origin.y}),
            sxx,
            sxy,
            syy};
}

bool Polynomial::can_hold(const Equation& equation) {
    // The comparison is written so that NaN fails.
    const auto within = [](double value, double limit) { return std::abs(value) <= limit; };
    return within(equation.sx, max_linear) && within(equation.sy, max_linear) && within(equation.b, max_constant) &&
           within(equation.sxx, max_quadratic) && within(equation.sxy, max_quadratic) &&
           within(equation.syy, max_quadratic);
}

Polynomial::Polynomial(const Equation& equation)
    : sx_(to_coefficient(equation.sx)),
      sy_(to_coefficient(equation.sy)),
      b_(to_coefficient(equation.b * fine_per_world)),
      sxx_(to_coefficient(equation.sxx)),
      sxy_(to_coefficient(equation.sxy)),
      syy_(to_coefficient(equation.syy)) {
    assert(can_hold(equation));
}

Gradient Polynomial::gradient_at(FinePoint p) const {
    if (is_plane()) return {to_gradient(sx_), to_gradient(sy_)};
    return {to_gradient(sx_ + (2 * sxx_ * p.x + sxy_ * p.y) / fine_per_world),
            to_gradient(sy_ + (2 * syy_ * p.y + sxy_ * p.x) / fine_per_world)};
}

Polynomial Polynomial::constant(Fine height) {
    Polynomial level;
    level.b_ = std::int64_t{height} * (1 << fraction_bits);
    return level;
}

Polynomial Polynomial::between(const Polynomial& from, const Polynomial& to, Fixed fraction) {
    Polynomial blend = from;
    for (const auto term : {&Polynomial::sx_, &Polynomial::sy_, &Polynomial::b_, &Polynomial::sxx_,
                            &Polynomial::sxy_, &Polynomial::syy_}) {
        if (from.*term != to.*term) blend.*term = interpolate(from.*term, to.*term, fraction);
    }
    return blend;
}

}  // namespace talus

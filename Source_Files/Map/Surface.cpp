#include "Map/Surface.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

constexpr int fraction_bits = 24;
constexpr double coefficient_one = 1 << fraction_bits;

// With coordinates up to 64 WU, these keep each term of a height below 2^61.
constexpr double largest_linear = 8192;
constexpr double largest_quadratic = 128;
constexpr double largest_constant = 1 << 20;

/// Far outside its polygon a steep surface could overflow; no body or wall is ever this high.
constexpr std::int64_t height_bound = 256 * fine_per_world;
constexpr std::int64_t gradient_bound = round_to_integer(largest_linear * fixed_one);

std::int64_t to_coefficient(double value) {
    return round_to_integer(value * coefficient_one);
}

Fixed to_gradient(std::int64_t coefficient) {
    return static_cast<Fixed>(
        std::clamp(coefficient / (1 << (fraction_bits - 16)), -gradient_bound, gradient_bound));
}

Fine added_height(const Vault& vault, FinePoint p) {
    const Fine height = vault.profile.height_at(p);
    return vault.is_gutter ? std::min(height, 0) : std::max(height, 0);
}

}  // namespace

double Equation::at(WorldPoint p) const {
    return b + (sx + sxx * p.x + sxy * p.y) * p.x + (sy + syy * p.y) * p.y;
}

Equation Equation::measured_from(WorldPoint origin) const {
    return {sx - 2 * sxx * origin.x - sxy * origin.y,
            sy - 2 * syy * origin.y - sxy * origin.x,
            at({-origin.x, -origin.y}),
            sxx,
            sxy,
            syy};
}

void HeightRange::include(Fine height) {
    low = std::min(low, height);
    high = std::max(high, height);
}

bool Polynomial::can_hold(const Equation& equation) {
    // Written so that a NaN fails.
    const auto within = [](double value, double limit) { return std::abs(value) <= limit; };
    return within(equation.sx, largest_linear) && within(equation.sy, largest_linear) &&
           within(equation.b, largest_constant) && within(equation.sxx, largest_quadratic) &&
           within(equation.sxy, largest_quadratic) && within(equation.syy, largest_quadratic);
}

Polynomial::Polynomial(const Equation& equation)
    : sx_(to_coefficient(equation.sx)),
      sy_(to_coefficient(equation.sy)),
      b_(to_coefficient(equation.b * fine_per_world)),
      sxx_(to_coefficient(equation.sxx)),
      sxy_(to_coefficient(equation.sxy)),
      syy_(to_coefficient(equation.syy)) {}

Fine Polynomial::height_at(FinePoint p) const {
    const std::int64_t along_x = sx_ + (sxx_ * p.x + sxy_ * p.y) / fine_per_world;
    const std::int64_t along_y = sy_ + syy_ * p.y / fine_per_world;
    const std::int64_t height = (b_ + along_x * p.x + along_y * p.y + (1 << (fraction_bits - 1))) >> fraction_bits;
    return static_cast<Fine>(std::clamp(height, -height_bound, height_bound));
}

Gradient Polynomial::gradient_at(FinePoint p) const {
    return {to_gradient(sx_ + (2 * sxx_ * p.x + sxy_ * p.y) / fine_per_world),
            to_gradient(sy_ + (2 * syy_ * p.y + sxy_ * p.x) / fine_per_world)};
}

std::int64_t Polynomial::bend() const {
    return 2 * std::max(std::abs(sxx_), std::abs(syy_)) + std::abs(sxy_);
}

Surface::Surface(const Polynomial& polynomial) : is_level_(polynomial.is_constant()) {
    if (is_level_) {
        offset_ = polynomial.height_at({});
    } else {
        polynomial_ = polynomial;
    }
}

Surface::Surface(FinePoint hub, std::vector<Facet> facets)
    : is_level_(false), hub_(hub), facets_(std::move(facets)) {}

void Surface::add(const Vault& vault) {
    vaults_.push_back(vault);
    is_level_ = false;
}

Fine Surface::shaped_height_at(FinePoint p) const {
    std::int64_t height = offset_ + polynomial_at(p).height_at(p);
    for (const Vault& vault : vaults_) height += added_height(vault, p);
    return static_cast<Fine>(std::clamp(height, -height_bound, height_bound));
}

Gradient Surface::gradient_at(FinePoint p) const {
    const Gradient base = polynomial_at(p).gradient_at(p);
    std::int64_t x = base.x;
    std::int64_t y = base.y;
    for (const Vault& vault : vaults_) {
        if (added_height(vault, p) == 0) continue;
        x += vault.profile.gradient_at(p).x;
        y += vault.profile.gradient_at(p).y;
    }
    return {static_cast<Fixed>(std::clamp(x, -gradient_bound, gradient_bound)),
            static_cast<Fixed>(std::clamp(y, -gradient_bound, gradient_bound))};
}

const Polynomial& Surface::polynomial_at(FinePoint p) const {
    const FinePoint spoke = p - hub_;
    for (const Facet& facet : facets_) {
        if (cross(facet.first, spoke) >= 0 && cross(spoke, facet.second) >= 0) return facet.plane;
    }
    return facets_.empty() ? polynomial_ : facets_.back().plane;
}

int Surface::pieces_along(FinePoint from, FinePoint to) const {
    if (!is_curved()) return 1;
    std::int64_t bend = polynomial_.bend();
    for (const Vault& vault : vaults_) bend += vault.profile.bend();
    // A chord of length h strays bend·h²/8, so it takes 8·√bend chords to the WU to stay within 1/512.
    const std::int64_t root_of_bend = rounded_root(bend);  // 12 bits of fraction.
    const std::int64_t pieces = 8 * root_of_bend * length_of(to - from) / (std::int64_t{fine_per_world} << 12) + 1;
    return static_cast<int>(std::min<std::int64_t>(pieces, most_pieces));
}

void Surface::include_samples(HeightRange& range, FinePoint from, FinePoint to) const {
    const int pieces = pieces_along(from, to);
    for (int i = 0; i <= pieces; ++i) range.include(height_at(from + scaled(to - from, i, pieces)));
}

HeightRange Surface::range_along(const Segment& segment) const {
    HeightRange range{height_at(segment.from), height_at(segment.from)};
    if (!is_level_) include_samples(range, to_fine(segment.from), to_fine(segment.to));
    return range;
}

HeightRange Surface::range_over(Outline outline) const {
    if (is_level_) return {offset_, offset_};
    const FinePoint centre = fine_centre_of(outline);
    HeightRange range{height_at(centre), height_at(centre)};
    for (Index i = 0; i < count_of(outline); ++i) {
        const Segment edge = edge_of(outline, i);
        const int spokes = pieces_along(to_fine(edge.from), to_fine(edge.to));
        for (int spoke = 0; spoke < spokes; ++spoke) include_samples(range, centre, edge.point_at(spoke, spokes));
    }
    return range;
}

}  // namespace talus

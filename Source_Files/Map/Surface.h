// Every height in the game comes from a Surface. Flat is a case of it, and the cheapest.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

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

/// Rise over run, along x and along y.
struct Gradient {
    Fixed x = 0;
    Fixed y = 0;
};

struct HeightRange {
    Fine low = 0;
    Fine high = 0;

    void include(Fine height);
};

/// An Equation in integers, so that every machine finds the same heights.
class Polynomial {
public:
    /// Whether the coefficients are small enough for 64-bit arithmetic anywhere on the map.
    static bool can_hold(const Equation& equation);

    Polynomial() = default;
    explicit Polynomial(const Equation& equation);

    Fine height_at(FinePoint p) const;
    Gradient gradient_at(FinePoint p) const;
    bool is_constant() const { return sx_ == 0 && sy_ == 0 && bend() == 0; }
    /// A bound on the second derivative in any direction, per world unit, with 24 bits of fraction.
    std::int64_t bend() const;

private:
    // 24 bits of fraction, and 40 in `b_`.
    std::int64_t sx_ = 0;
    std::int64_t sy_ = 0;
    std::int64_t b_ = 0;
    std::int64_t sxx_ = 0;
    std::int64_t sxy_ = 0;
    std::int64_t syy_ = 0;
};

/// One triangle of a twisted surface: from the hub to two corners, which are given relative to the hub.
struct Facet {
    FinePoint first;
    FinePoint second;
    Polynomial plane;
};

/// A parabola that is added only where it has the sign of its rise.
struct Vault {
    Polynomial profile;
    bool is_gutter = false;
};

class Surface {
public:
    /// The most straight pieces that stand in for a curve along one stretch.
    static constexpr int most_pieces = 48;

    Surface() = default;
    explicit Surface(Units height) : offset_(to_fine(height)) {}
    explicit Surface(const Polynomial& polynomial);
    /// Triangles that fan out from `hub`.
    Surface(FinePoint hub, std::vector<Facet> facets);

    void add(const Vault& vault);
    void raise(Fine distance) { offset_ += distance; }

    /// Also answers for points outside the polygon, by carrying the surface on.
    Fine height_at(FinePoint p) const { return is_level_ ? offset_ : shaped_height_at(p); }
    Fine height_at(Point p) const { return height_at(to_fine(p)); }
    Gradient gradient_at(FinePoint p) const;

    /// Exact for flats, planes and twisted surfaces. Curves are sampled, `pieces_along` to a stretch.
    HeightRange range_along(const Segment& segment) const;
    HeightRange range_over(Outline outline) const;

    bool is_level() const { return is_level_; }
    bool is_twisted() const { return !facets_.empty(); }
    bool is_curved() const { return polynomial_.bend() != 0 || !vaults_.empty(); }
    /// How many straight pieces follow the surface along a stretch to within 1/512 WU; 1 unless it is curved.
    int pieces_along(FinePoint from, FinePoint to) const;

private:
    Fine shaped_height_at(FinePoint p) const;
    const Polynomial& polynomial_at(FinePoint p) const;
    void include_samples(HeightRange& range, FinePoint from, FinePoint to) const;

    Fine offset_ = 0;
    bool is_level_ = true;
    Polynomial polynomial_;
    FinePoint hub_;
    std::vector<Facet> facets_;
    std::vector<Vault> vaults_;
};

}  // namespace talus

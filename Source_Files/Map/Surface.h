// Every height in the game comes from a Surface. Flat is a case of it, and the cheapest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "Map/Polynomial.h"

namespace talus {

struct HeightRange {
    Fine low = 0;
    Fine high = 0;

    void include(Fine height);
    void include(const HeightRange& other);
};

/// A point in space.
struct FineVertex {
    FinePoint place;
    Fine z = 0;
};

/// How far along a segment, where `whole_segment` is its end.
using SegmentFraction = std::int64_t;
constexpr SegmentFraction whole_segment = 1 << 30;
FineVertex interpolate_vertex(const FineVertex& from, const FineVertex& to, SegmentFraction progress);

/// One triangle of a twisted surface: from the hub to two corners, which are given relative to the hub.
struct Facet {
    FinePoint first;
    FinePoint second;
    Polynomial plane;

    friend bool operator==(const Facet&, const Facet&) = default;
};

/// A parabola that is added only where it has the sign of its rise.
struct ArchTerm {
    Polynomial profile;
    bool is_gutter = false;
    Fine width = 0;
    Fixed steepest = 0;

    friend bool operator==(const ArchTerm&, const ArchTerm&) = default;
};

/// A travelling sine. Its angles have 2^32 to a turn.
struct WaveTerm {
    Fine amplitude = 0;
    Fine wavelength = 0;
    /// For each world unit.
    std::int64_t turns_along_x = 0;
    std::int64_t turns_along_y = 0;
    std::int64_t turns_per_tick = 0;
    /// Where its angle is 0.
    Gradient steepest;

    friend bool operator==(const WaveTerm&, const WaveTerm&) = default;
};

/// A pose, which is one polynomial or a fan of facets; plus vaults, ripples, and a platform's lift.
class Surface {
public:
    Surface() = default;
    explicit Surface(Units height) : Surface(Polynomial::constant(to_fine(height))) {}
    explicit Surface(const Polynomial& polynomial);
    /// Triangles that fan out from `hub`.
    Surface(FinePoint hub, std::vector<Facet> facets);

    void add(const ArchTerm& vault);
    void add(const WaveTerm& ripple);
    void raise(Fine distance);
    /// Takes the pose `fraction` of the way between those of two surfaces of the same polygon.
    void blend_poses(const Surface& from, const Surface& to, Fixed fraction);
    /// In ticks, with 16 bits of fraction.
    void set_wave_time(std::int64_t time) { ripple_time_ = time; }
    /// Becomes the surface `fraction` of the way from an earlier state of itself to what it is now.
    void interpolate_from(const Surface& earlier, Fixed fraction);

    /// Also answers for points outside the polygon, by carrying the surface on.
    Fine height_at(FinePoint p) const { return is_level_ ? level_height_ : sloped_height_at(p); }
    Fine height_at(Point p) const { return height_at(to_fine(p)); }
    Gradient gradient_at(FinePoint p) const { return is_plane_ ? plane_gradient_ : shaped_gradient_at(p); }
    /// To within rounding, no grade between these points is steeper, at any time of its ripples.
    std::int64_t max_gradient_among(std::span<const FinePoint> corners) const;

    /// Exact for flats, planes and twisted surfaces. Curves are sampled, and may reach 1/256 WU farther.
    HeightRange range_along(const Segment& segment) const;
    HeightRange range_over(Outline outline) const;
    /// The same, at any time of its ripples.
    HeightRange envelope_over(Outline outline) const;

    /// Where a segment first passes to the other side of the surface: below it if `from_above`. 0 if it starts
    /// there.
    std::optional<SegmentFraction> first_crossing(const FineVertex& from, const FineVertex& to,
                                                  bool from_above) const;

    bool is_level() const { return is_level_; }
    /// Level or tilted.
    bool is_plane() const { return is_plane_; }
    bool is_twisted() const { return !facets_.empty(); }
    bool has_waves() const { return !ripples_.empty(); }
    /// Whether any of its ripples moves.
    bool has_moving_waves() const;
    bool is_curved() const;
    /// Whether a straight line between two of its points, within one facet, follows it to within 1/512 WU,
    /// or to within `slack` if that is more.
    bool is_straight_between(FinePoint from, FinePoint to, Fine slack = 0) const;

    friend bool operator==(const Surface&, const Surface&) = default;

private:
    void note_form();
    Fine sloped_height_at(FinePoint p) const;
    Fine shaped_height_at(FinePoint p) const;
    Gradient shaped_gradient_at(FinePoint p) const;
    const Polynomial& polynomial_at(FinePoint p) const;
    std::uint32_t angle_of(const WaveTerm& ripple, FinePoint p) const;
    void include_between(HeightRange& range, FinePoint from, FinePoint to) const;

    // These four follow from the rest, and answer for the commonest forms at once.
    bool is_level_ = true;
    bool is_plane_ = true;
    Fine level_height_ = 0;
    Gradient plane_gradient_;

    Fine lift_ = 0;
    Polynomial polynomial_;
    FinePoint hub_;
    std::vector<Facet> facets_;
    std::vector<ArchTerm> vaults_;
    std::vector<WaveTerm> ripples_;
    std::int64_t ripple_time_ = 0;
};

}  // namespace talus

// Every height in the game comes from a Surface. A flat surface is the cheapest case.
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

/// A 3D position in Fine units.
struct FineVertex {
    FinePoint place;
    Fine z = 0;
};

/// A position along a segment, from 0 to `whole_segment`.
using SegmentFraction = std::int64_t;
constexpr SegmentFraction whole_segment = 1 << 30;
FineVertex interpolate_vertex(const FineVertex& from, const FineVertex& to, SegmentFraction progress);

/// One triangle of a twisted surface, between the hub and two corners. The corners are relative to the hub.
struct Facet {
    FinePoint first;
    FinePoint second;
    Polynomial plane;

    friend bool operator==(const Facet&, const Facet&) = default;
};

/// An Arch in fixed point: a parabola that is added only where it has the sign of its rise.
struct ArchTerm {
    Polynomial profile;
    bool is_trough = false;
    Fine width = 0;
    Fixed steepest = 0;

    friend bool operator==(const ArchTerm&, const ArchTerm&) = default;
};

/// A Wave in fixed point: a travelling sine whose phase has 2^32 to a turn.
struct WaveTerm {
    Fine amplitude = 0;
    Fine wavelength = 0;
    /// Phase change per world unit.
    std::int64_t turns_along_x = 0;
    std::int64_t turns_along_y = 0;
    std::int64_t turns_per_tick = 0;
    /// The gradient at phase 0, where the wave is steepest.
    Gradient steepest;

    friend bool operator==(const WaveTerm&, const WaveTerm&) = default;
};

/// A height field: a pose (one polynomial or a fan of facets) plus arches, waves and a platform's lift.
class Surface {
public:
    Surface() = default;
    explicit Surface(Units height) : Surface(Polynomial::constant(to_fine(height))) {}
    explicit Surface(const Polynomial& polynomial);
    /// A twisted surface, made of triangles that fan out from `hub`.
    Surface(FinePoint hub, std::vector<Facet> facets);

    void add(const ArchTerm& arch);
    void add(const WaveTerm& wave);
    void raise(Fine distance);
    /// Sets the pose by interpolating between two surfaces of the same polygon.
    void blend_poses(const Surface& from, const Surface& to, Fixed fraction);
    /// `time` is in ticks, with 16 fraction bits.
    void set_wave_time(std::int64_t time) { wave_time_ = time; }
    /// Interpolates from an earlier state of this surface to its current state, for drawing between ticks.
    void interpolate_from(const Surface& earlier, Fixed fraction);

    /// Extrapolates for points outside the polygon.
    Fine height_at(FinePoint p) const { return is_level_ ? level_height_ : sloped_height_at(p); }
    Fine height_at(Point p) const { return height_at(to_fine(p)); }
    Gradient gradient_at(FinePoint p) const { return is_plane_ ? plane_gradient_ : shaped_gradient_at(p); }
    /// An upper bound, to within rounding, on the gradient between these points at any phase of the waves.
    std::int64_t max_gradient_among(std::span<const FinePoint> corners) const;

    /// Exact for planes and twisted surfaces. Curves are sampled, and may extend 1/256 WU beyond the result.
    HeightRange range_along(const Segment& segment) const;
    HeightRange range_over(Outline outline) const;
    /// Like `range_over`, but covers every phase of the waves.
    HeightRange envelope_over(Outline outline) const;

    /// Where a segment first crosses the surface, downward if `from_above`. 0 if it starts on the far side.
    std::optional<SegmentFraction> first_crossing(const FineVertex& from, const FineVertex& to,
                                                  bool from_above) const;

    bool is_level() const { return is_level_; }
    /// True for level and tilted planes.
    bool is_plane() const { return is_plane_; }
    bool is_twisted() const { return !facets_.empty(); }
    bool has_waves() const { return !waves_.empty(); }
    bool has_moving_waves() const;
    bool is_curved() const;
    /// The number of arches and waves, each of which adds to the cost of a height.
    Index term_count() const { return count_of(arches_) + count_of(waves_); }
    /// Whether a chord within one facet stays within 1/512 WU of the surface, or `slack` if that is more.
    bool is_straight_between(FinePoint from, FinePoint to, Fine slack = 0) const;

    friend bool operator==(const Surface&, const Surface&) = default;

private:
    void update_fast_path();
    Fine sloped_height_at(FinePoint p) const;
    Fine shaped_height_at(FinePoint p) const;
    Gradient shaped_gradient_at(FinePoint p) const;
    const Polynomial& polynomial_at(FinePoint p) const;
    std::uint32_t angle_of(const WaveTerm& wave, FinePoint p) const;
    void include_between(HeightRange& range, FinePoint from, FinePoint to) const;

    // These four fields are derived from the rest, and are the fast path for planes.
    bool is_level_ = true;
    bool is_plane_ = true;
    Fine level_height_ = 0;
    Gradient plane_gradient_;

    Fine lift_ = 0;
    Polynomial polynomial_;
    FinePoint hub_;
    std::vector<Facet> facets_;
    std::vector<ArchTerm> arches_;
    std::vector<WaveTerm> waves_;
    std::int64_t wave_time_ = 0;
};

}  // namespace talus

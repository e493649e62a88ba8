#include "Map/Surface.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>

#include "Core/Angle.h"

namespace talus {
namespace {

constexpr Fine straightness = fine_per_world / 512;
/// Curves are not subdivided below this length.
constexpr Fine shortest_stretch = fine_per_world / 256;
/// The search for a crossing stops at an interval of this length.
constexpr Fine crossing_precision = 4;

Fine added_height(const ArchTerm& arch, FinePoint p) {
    const Fine height = arch.profile.height_at(p);
    return arch.is_trough ? std::min(height, 0) : std::max(height, 0);
}

/// Bisects a segment, skipping each half that is too far from the surface to reach it.
struct CrossingSearch {
    const Surface& surface;
    const FineVertex& from;
    const FineVertex& to;
    int sign;
    /// An upper bound on how much the clearance can change over the whole segment.
    std::int64_t greatest_change;
    std::int64_t length;

    std::int64_t clearance_at(SegmentFraction progress) const {
        const FineVertex vertex = interpolate_vertex(from, to, progress);
        return sign * (std::int64_t{vertex.z} - surface.height_at(vertex.place));
    }

    std::optional<SegmentFraction> between(SegmentFraction start, std::int64_t at_start, SegmentFraction end,
                                           std::int64_t at_end) const {
        if (at_end >= 0 && at_start + at_end >= greatest_change * (end - start) / whole_segment)
            return std::nullopt;
        if (length * (end - start) / whole_segment <= crossing_precision) {
            return at_end < 0 ? std::optional(start + (end - start) * at_start / (at_start - at_end))
                              : std::nullopt;
        }
        const SegmentFraction middle = (start + end) / 2;
        const std::int64_t at_middle = clearance_at(middle);
        const std::optional<SegmentFraction> sooner = between(start, at_start, middle, at_middle);
        return sooner ? sooner : between(middle, at_middle, end, at_end);
    }
};

}  // namespace

void HeightRange::include(Fine height) {
    include({height, height});
}

void HeightRange::include(const HeightRange& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
}

FineVertex interpolate_vertex(const FineVertex& from, const FineVertex& to, SegmentFraction progress) {
    return {from.place + scaled(to.place - from.place, progress, whole_segment),
            from.z + static_cast<Fine>((to.z - from.z) * progress / whole_segment)};
}

Surface::Surface(const Polynomial& polynomial) : polynomial_(polynomial) {
    update_fast_path();
}

Surface::Surface(FinePoint hub, std::vector<Facet> facets) : hub_(hub), facets_(std::move(facets)) {
    update_fast_path();
}

void Surface::update_fast_path() {
    is_plane_ = polynomial_.is_plane() && facets_.empty() && arches_.empty() && waves_.empty();
    is_level_ = is_plane_ && polynomial_.is_constant();
    level_height_ = is_level_ ? lift_ + polynomial_.height_at({}) : 0;
    plane_gradient_ = is_plane_ ? polynomial_.gradient_at({}) : Gradient{};
}

void Surface::add(const ArchTerm& arch) {
    arches_.push_back(arch);
    update_fast_path();
}

void Surface::add(const WaveTerm& wave) {
    waves_.push_back(wave);
    update_fast_path();
}

void Surface::raise(Fine distance) {
    lift_ += distance;
    update_fast_path();
}

void Surface::blend_poses(const Surface& from, const Surface& to, Fixed fraction) {
    const Surface& fanned = from.is_twisted() ? from : to;
    // `to` may alias this surface, so nothing is overwritten before it has been read.
    const Index facets_of_to = count_of(to.facets_);
    facets_.resize(fanned.facets_.size());
    for (Index i = 0; i < count_of(facets_); ++i) {
        facets_[i] = {fanned.facets_[i].first, fanned.facets_[i].second,
                      Polynomial::between(from.is_twisted() ? from.facets_[i].plane : from.polynomial_,
                                          i < facets_of_to ? to.facets_[i].plane : to.polynomial_, fraction)};
    }
    polynomial_ = facets_.empty() ? Polynomial::between(from.polynomial_, to.polynomial_, fraction) : Polynomial{};
    hub_ = fanned.hub_;
    update_fast_path();
}

void Surface::interpolate_from(const Surface& earlier, Fixed fraction) {
    lift_ = static_cast<Fine>(interpolate(earlier.lift_, lift_, fraction));
    wave_time_ = interpolate(earlier.wave_time_, wave_time_, fraction);
    blend_poses(earlier, *this, fraction);
}

std::uint32_t Surface::angle_of(const WaveTerm& wave, FinePoint p) const {
    // Unsigned arithmetic wraps whole turns, however long the game has run.
    const std::uint64_t elapsed =
        static_cast<std::uint64_t>(wave.turns_per_tick) * static_cast<std::uint64_t>(wave_time_);
    return static_cast<std::uint32_t>(
        (static_cast<std::uint64_t>(wave.turns_along_x * p.x + wave.turns_along_y * p.y) - elapsed) >> 16);
}

Fine Surface::sloped_height_at(FinePoint p) const {
    return is_plane_ ? bounded_height(lift_ + polynomial_.plane_height_at(p)) : shaped_height_at(p);
}

Fine Surface::shaped_height_at(FinePoint p) const {
    std::int64_t height = lift_ + polynomial_at(p).height_at(p);
    for (const ArchTerm& arch : arches_) height += added_height(arch, p);
    for (const WaveTerm& wave : waves_)
        height += std::int64_t{wave.amplitude} * fine_sine(angle_of(wave, p)) / fixed_one;
    return bounded_height(height);
}

Gradient Surface::shaped_gradient_at(FinePoint p) const {
    Gradient sum;
    const auto add_in = [&sum](Gradient part) {
        sum = {static_cast<Fixed>(std::clamp<std::int64_t>(sum.x + part.x, -gradient_bound, gradient_bound)),
               static_cast<Fixed>(std::clamp<std::int64_t>(sum.y + part.y, -gradient_bound, gradient_bound))};
    };
    add_in(polynomial_at(p).gradient_at(p));
    for (const ArchTerm& arch : arches_) {
        if (added_height(arch, p) != 0) add_in(arch.profile.gradient_at(p));
    }
    for (const WaveTerm& wave : waves_)
        add_in(scaled(wave.steepest, fine_sine(angle_of(wave, p) + quarter_phase), fixed_one));
    return sum;
}

const Polynomial& Surface::polynomial_at(FinePoint p) const {
    const FinePoint spoke = p - hub_;
    for (const Facet& facet : facets_) {
        if (cross(facet.first, spoke) >= 0 && cross(spoke, facet.second) >= 0) return facet.plane;
    }
    return facets_.empty() ? polynomial_ : facets_.back().plane;
}

bool Surface::is_curved() const {
    return !(facets_.empty() ? polynomial_ : facets_.front().plane).is_plane() || !arches_.empty() ||
           !waves_.empty();
}

bool Surface::has_moving_waves() const {
    return std::ranges::any_of(waves_, [](const WaveTerm& wave) { return wave.turns_per_tick != 0; });
}

bool Surface::is_straight_between(FinePoint from, FinePoint to, Fine slack) const {
    const Fine tolerance = std::max(straightness, slack);
    const std::int64_t length_squared = dot(to - from, to - from);
    const auto exceeds = [length_squared](std::int64_t length) { return length_squared > length * length; };
    if (!is_curved() || !exceeds(shortest_stretch)) return true;

    // Testing the midpoint alone would miss a wave or an arch that lies wholly to one side of it.
    const auto hides_a_wave = [&](const WaveTerm& wave) { return exceeds(wave.wavelength / 4); };
    const auto hides_an_arch = [&](const ArchTerm& arch) {
        const bool is_within = added_height(arch, from) != 0 && added_height(arch, to) != 0;
        const bool passes_over = dot(arch.profile.gradient_at(from), arch.profile.gradient_at(to)) < 0;
        return !is_within && passes_over && exceeds(arch.width / 4);
    };
    if (std::ranges::any_of(waves_, hides_a_wave) || std::ranges::any_of(arches_, hides_an_arch)) {
        return false;
    }
    const Fine first = height_at(from);
    const Fine last = height_at(to);
    if (std::abs(2 * height_at(midpoint_of(from, to)) - first - last) > 2 * tolerance) return false;

    // Across the edge of an arch the surface bends both ways, so the midpoint can lie on the chord by chance.
    const auto has_edge_between = [&](const ArchTerm& arch) {
        return (added_height(arch, from) == 0) != (added_height(arch, to) == 0);
    };
    if (std::ranges::none_of(arches_, has_edge_between)) return true;
    constexpr int samples = 16;
    const auto [west, east] = std::minmax(from, to);  // Sample the same points in either direction.
    const std::int64_t at_west = from < to ? first : last;
    const std::int64_t at_east = from < to ? last : first;
    for (int i = 1; i < samples; ++i) {
        const std::int64_t on_chord = at_west + (at_east - at_west) * i / samples;
        if (std::abs(height_at(west + scaled(east - west, i, samples)) - on_chord) > tolerance) return false;
    }
    return true;
}

void Surface::include_between(HeightRange& range, FinePoint from, FinePoint to) const {
    const FinePoint middle = midpoint_of(from, to);
    for (const FinePoint p : {from, middle, to}) range.include(height_at(p));
    if (is_straight_between(from, to)) return;
    include_between(range, from, middle);
    include_between(range, middle, to);
}

HeightRange Surface::range_along(const Segment& segment) const {
    HeightRange range{height_at(segment.from), height_at(segment.from)};
    if (!is_level_) include_between(range, to_fine(segment.from), to_fine(segment.to));
    return range;
}

HeightRange Surface::range_over(Outline outline) const {
    if (is_level_) return {level_height_, level_height_};
    const FinePoint centre = fine_centre_of(outline);
    HeightRange range{height_at(centre), height_at(centre)};
    const int spokes = is_curved() ? 16 : 0;
    for (Index i = 0; i < count_of(outline); ++i) {
        const Segment edge = edge_of(outline, i);
        range.include(range_along(edge));
        for (int spoke = 0; spoke < spokes; ++spoke) include_between(range, centre, edge.point_at(spoke, spokes));
    }
    return range;
}

HeightRange Surface::envelope_over(Outline outline) const {
    if (waves_.empty()) return range_over(outline);
    Surface without_waves = *this;
    without_waves.waves_.clear();
    HeightRange range = without_waves.range_over(outline);
    for (const WaveTerm& wave : waves_)
        range = {range.low - std::abs(wave.amplitude), range.high + std::abs(wave.amplitude)};
    return range;
}

std::int64_t Surface::max_gradient_among(std::span<const FinePoint> corners) const {
    assert(!corners.empty());
    std::int64_t steepest = 0;
    const auto include = [&](const Polynomial& polynomial) {
        for (const FinePoint corner : polynomial.is_plane() ? corners.first(1) : corners)
            steepest = std::max<std::int64_t>(steepest, length_of(polynomial.gradient_at(corner)));
    };
    include(polynomial_);
    for (const Facet& facet : facets_) include(facet.plane);
    for (const ArchTerm& arch : arches_) steepest += arch.steepest;
    for (const WaveTerm& wave : waves_) steepest += length_of(wave.steepest);
    return steepest;
}

std::optional<SegmentFraction> Surface::first_crossing(const FineVertex& from, const FineVertex& to,
                                                       bool from_above) const {
    CrossingSearch search{*this, from, to, from_above ? 1 : -1, 0, 0};
    const std::int64_t at_start = search.clearance_at(0);
    if (at_start < 0) return 0;
    // Against a plane the clearance changes linearly, so the two ends are enough.
    if (!is_plane_) {
        search.length = length_of(to.place - from.place);
        search.greatest_change =
            std::abs(to.z - from.z) +
            std::min(max_gradient_among(std::array{from.place, to.place}), gradient_bound / 16) * search.length /
                fixed_one;
    }
    return search.between(0, at_start, whole_segment, search.clearance_at(whole_segment));
}

}  // namespace talus

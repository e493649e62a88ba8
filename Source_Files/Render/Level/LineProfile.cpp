#include "Render/Level/LineProfile.h"

#include <algorithm>
#include <cmath>

#include "Core/Vec3.h"

namespace talus {
namespace {

/// A slope within 1/256 WU of another surface is drawn meeting it. A thinner wall would only sparkle.
constexpr Fine weld_distance = fine_per_world / 256;

Fine nearest_in(std::span<const Fine> column, Fine height) {
    return std::ranges::min(column, {}, [height](Fine other) { return std::abs(other - height); });
}

}  // namespace

/// Appends one line's samples.
class LineProfiles::Builder {
public:
    Builder(LineProfiles& owner, const Level& level, const Line& line, const CurveDetail& detail)
        : owner_(owner), samples_(owner.samples_), segment_(level.segment_of(line)), detail_(detail) {
        for (int face = 0; face < 2; ++face) {
            const Polygon& polygon = level.polygons[line.polygons[line.polygons[face] == none ? 1 - face : face]];
            surfaces_[face] = &polygon.floor.surface;
            surfaces_[2 + face] = &polygon.ceiling.surface;
        }
        // A curve that continues across the line is evaluated once.
        for (const int second : {1, 3}) {
            if (!surfaces_[second]->is_plane() && *surfaces_[second] == *surfaces_[second - 1])
                surfaces_[second] = surfaces_[second - 1];
        }
    }

    void run(Slice first_column, Slice second_column) const {
        samples_.push_back(sample_at(0, heights_at(to_fine(segment_.from)), first_column));
        add_up_to(sample_at(1, heights_at(to_fine(segment_.to)), second_column), 0);
    }

private:
    /// The two floor heights, then the two ceiling heights.
    using Heights = std::array<Fine, 4>;

    static Heights heights_of(const LineSample& sample) {
        return {sample.floors[0], sample.floors[1], sample.ceilings[0], sample.ceilings[1]};
    }

    bool is_repeat(int surface) const { return surface > 0 && surfaces_[surface] == surfaces_[surface - 1]; }

    Heights heights_at(FinePoint p) const {
        Heights heights{};
        for (int i = 0; i < 4; ++i) heights[i] = is_repeat(i) ? heights[i - 1] : surfaces_[i]->height_at(p);
        return heights;
    }

    LineSample sample_at(double fraction, const Heights& heights, Slice column) const {
        const WorldPoint from = to_world(segment_.from);
        const WorldPoint to = to_world(segment_.to);
        const auto snapped = [&](int i) { return nearest_in(owner_.column_of({.column = column}), heights[i]); };
        return {static_cast<float>(std::lerp(from.x, to.x, fraction)),
                static_cast<float>(std::lerp(from.y, to.y, fraction)),
                fraction,
                {snapped(0), snapped(1)},
                {snapped(2), snapped(3)},
                column};
    }

    LineSample inner_sample(double fraction, const Heights& heights) const {
        std::array<Height, 4> flagged{};
        for (int i = 0; i < 4; ++i) flagged[i] = {heights[i], surfaces_[i]->is_level()};
        return sample_at(fraction, heights, owner_.add_column(flagged));
    }

    FinePoint position_at(double fraction) const {
        return segment_.point_at(round_to_integer(fraction * whole_segment), whole_segment);
    }

    bool is_straight_between(double start, double end, int depth) const {
        for (int i = 0; i < 4; ++i) {
            const Surface& surface = *surfaces_[i];
            if (!surface.is_plane() && !is_repeat(i) && depth < max_subdivisions(surface) &&
                !detail_.is_straight(surface, position_at(start), position_at(end)))
                return false;
        }
        return true;
    }

    /// Appends samples up to `next`, bisecting until every curve is straight enough.
    void add_up_to(const LineSample& next, int depth) const {
        const double start = samples_.back().fraction;
        if (!is_straight_between(start, next.fraction, depth)) {
            const double middle = (start + next.fraction) / 2;
            add_up_to(inner_sample(middle, heights_at(position_at(middle))), depth + 1);
            add_up_to(next, depth + 1);
            return;
        }
        add_crossings(next);
        samples_.push_back(next);
    }

    /// Appends a sample wherever two surfaces cross between the last sample and `next`.
    void add_crossings(const LineSample& next) const {
        const Heights from = heights_of(samples_.back());
        const Heights to = heights_of(next);
        const double start = samples_.back().fraction;
        double t = next_crossing(from, to, 0);
        while (t < 1) {
            Heights heights{};
            for (int i = 0; i < 4; ++i)
                heights[i] = from[i] + static_cast<Fine>(round_to_integer((to[i] - from[i]) * t));
            samples_.push_back(inner_sample(std::lerp(start, next.fraction, t), heights));
            t = next_crossing(from, to, t);
        }
    }

    /// The first crossing after `last`, as a fraction of the way between two samples; 1 if there is none.
    static double next_crossing(const Heights& from, const Heights& to, double last) {
        double soonest = 1;
        for (int a = 0; a < 4; ++a) {
            for (int b = 0; b < a; ++b) {
                const double before = from[a] - from[b];
                const double after = to[a] - to[b];
                const double crossing = before * after < 0 ? before / (before - after) : 1;
                if (crossing > last) soonest = std::min(soonest, crossing);
            }
        }
        return soonest;
    }

    LineProfiles& owner_;
    std::vector<LineSample>& samples_;
    Segment segment_;
    const CurveDetail& detail_;
    std::array<const Surface*, 4> surfaces_{};
};

bool CurveDetail::is_straight(const Surface& surface, FinePoint from, FinePoint to) const {
    constexpr double error_in_pixels = 0.5;
    constexpr double max_slack = fine_per_world / 32.0;
    if (!surface.has_moving_waves()) return surface.is_straight_between(from, to);
    const double slack =
        glm::length(to_vec3(midpoint_of(from, to) - eye, 0)) * pixel * error_in_pixels * fine_per_world;
    return surface.is_straight_between(from, to, static_cast<Fine>(std::min(slack, max_slack)));
}

/// Appends a sorted column of heights, welding those that nearly meet.
Slice LineProfiles::add_column(std::span<const Height> heights) {
    const Index first = count_of(heights_);
    for (const bool fixed : {true, false}) {
        for (const Height& height : heights) {
            const auto is_near = [&](Fine other) {
                return std::abs(other - height.value) <= (fixed ? 0 : weld_distance);
            };
            if (height.is_fixed == fixed && std::none_of(heights_.begin() + first, heights_.end(), is_near))
                heights_.push_back(height.value);
        }
    }
    std::sort(heights_.begin() + first, heights_.end());
    return {first, count_of(heights_) - first};
}

Slice LineProfiles::column_at(const Level& level, const Junction& junction, Index point) {
    CacheEntry& cached = points_[point];
    if (cached.generation == generation_) return cached.run;
    gathered_.clear();
    for (const Index polygon : junction.polygons) {
        for (const FloorOrCeiling* part : {&level.polygons[polygon].floor, &level.polygons[polygon].ceiling})
            gathered_.push_back({part->surface.height_at(level.points[point]), part->surface.is_level()});
    }
    cached = {generation_, add_column(gathered_)};
    return cached.run;
}

std::span<const LineSample> LineProfiles::of_line(const Level& level, std::span<const Junction> junctions,
                                                  Index line, const CurveDetail& detail) {
    lines_.resize(level.lines.size());
    points_.resize(level.points.size());
    CacheEntry& cached = lines_[line];
    if (cached.generation != generation_) {
        const auto [from, to] = level.lines[line].points;
        const Index first = count_of(samples_);
        Builder(*this, level, level.lines[line], detail)
            .run(column_at(level, junctions[from], from), column_at(level, junctions[to], to));
        cached = {generation_, {first, count_of(samples_) - first}};
    }
    return std::span(samples_).subspan(cached.run.first, cached.run.count);
}

}  // namespace talus

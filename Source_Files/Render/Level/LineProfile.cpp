#include "Render/Level/LineProfile.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

/// Slopes that come this near (1/256 WU) to another surface are drawn meeting it. A wall so thin would only
/// sparkle.
constexpr Fine weld_distance = fine_per_world / 256;

Fine nearest_in(std::span<const Fine> column, Fine height) {
    return *std::min_element(column.begin(), column.end(),
                             [height](Fine a, Fine b) { return std::abs(a - height) < std::abs(b - height); });
}

}  // namespace

/// Adds one line's stations.
class Profiles::Profiler {
public:
    Profiler(Profiles& owner, const Level& level, const Line& line, const Detail& detail)
        : owner_(owner), stations_(owner.stations_), segment_(level.segment_of(line)), detail_(detail) {
        for (int face = 0; face < 2; ++face) {
            const Polygon& polygon = level.polygons[line.polygons[line.polygons[face] == none ? 1 - face : face]];
            surfaces_[face] = &polygon.floor.surface;
            surfaces_[2 + face] = &polygon.ceiling.surface;
        }
        // A curve often runs on across the line, and is then worked out once.
        for (const int second : {1, 3}) {
            if (!surfaces_[second]->is_plane() && *surfaces_[second] == *surfaces_[second - 1])
                surfaces_[second] = surfaces_[second - 1];
        }
    }

    void run(Run first_column, Run second_column) const {
        stations_.push_back(station_at(0, heights_at(to_fine(segment_.from)), first_column));
        add_up_to(station_at(1, heights_at(to_fine(segment_.to)), second_column), 0);
    }

private:
    /// Floors, then ceilings.
    using Heights = std::array<Fine, 4>;

    static Heights heights_of(const Station& station) {
        return {station.floors[0], station.floors[1], station.ceilings[0], station.ceilings[1]};
    }

    bool is_repeat(int surface) const { return surface > 0 && surfaces_[surface] == surfaces_[surface - 1]; }

    Heights heights_at(FinePoint p) const {
        Heights heights{};
        for (int i = 0; i < 4; ++i) heights[i] = is_repeat(i) ? heights[i - 1] : surfaces_[i]->height_at(p);
        return heights;
    }

    Station station_at(double fraction, const Heights& heights, Run column) const {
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

    Station inner_station(double fraction, const Heights& heights) const {
        std::array<Height, 4> flagged{};
        for (int i = 0; i < 4; ++i) flagged[i] = {heights[i], surfaces_[i]->is_level()};
        return station_at(fraction, heights, owner_.add_column(flagged));
    }

    FinePoint place_at(double fraction) const {
        return segment_.point_at(round_to_integer(fraction * whole_segment), whole_segment);
    }

    bool is_straight_between(double start, double end, int halvings) const {
        for (int i = 0; i < 4; ++i) {
            const Surface& surface = *surfaces_[i];
            if (!surface.is_plane() && !is_repeat(i) && halvings < most_halvings(surface) &&
                !detail_.is_straight(surface, place_at(start), place_at(end)))
                return false;
        }
        return true;
    }

    /// Halves the way from the last station to `next` until every curve is straight enough, and adds the stations.
    void add_up_to(const Station& next, int halvings) const {
        const double start = stations_.back().fraction;
        if (!is_straight_between(start, next.fraction, halvings)) {
            const double middle = (start + next.fraction) / 2;
            add_up_to(inner_station(middle, heights_at(place_at(middle))), halvings + 1);
            add_up_to(next, halvings + 1);
            return;
        }
        add_crossings(next);
        stations_.push_back(next);
    }

    /// Adds a station wherever two surfaces change places on the way from the last station to `next`.
    void add_crossings(const Station& next) const {
        const Heights from = heights_of(stations_.back());
        const Heights to = heights_of(next);
        const double start = stations_.back().fraction;
        double t = next_crossing(from, to, 0);
        while (t < 1) {
            Heights heights{};
            for (int i = 0; i < 4; ++i)
                heights[i] = from[i] + static_cast<Fine>(round_to_integer((to[i] - from[i]) * t));
            stations_.push_back(inner_station(std::lerp(start, next.fraction, t), heights));
            t = next_crossing(from, to, t);
        }
    }

    /// As a fraction of the way between two stations. 1 if there is none after `last`.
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

    Profiles& owner_;
    std::vector<Station>& stations_;
    Segment segment_;
    const Detail& detail_;
    std::array<const Surface*, 4> surfaces_{};
};

bool Detail::is_straight(const Surface& surface, FinePoint from, FinePoint to) const {
    constexpr double pixels_astray = 0.5;
    constexpr double most_slack = fine_per_world / 32.0;
    if (!surface.has_moving_waves()) return surface.is_straight_between(from, to);
    const WorldPoint way = to_world(midpoint_of(from, to) - eye);
    const double slack = std::sqrt(way.x * way.x + way.y * way.y) * pixel * pixels_astray * fine_per_world;
    return surface.is_straight_between(from, to, static_cast<Fine>(std::min(slack, most_slack)));
}

/// Heights that nearly meet are welded into one.
Run Profiles::add_column(std::span<const Height> heights) {
    const Index first = count_of(heights_);
    for (const bool fixed : {true, false}) {
        for (const Height& height : heights) {
            const auto intersects = [&](Fine other) {
                return std::abs(other - height.value) <= (fixed ? 0 : weld_distance);
            };
            if (height.is_fixed == fixed && std::none_of(heights_.begin() + first, heights_.end(), intersects))
                heights_.push_back(height.value);
        }
    }
    std::sort(heights_.begin() + first, heights_.end());
    return {first, count_of(heights_) - first};
}

Run Profiles::column_at(const Level& level, const Junction& junction, Index point) {
    Known& known = points_[point];
    if (known.round == round_) return known.run;
    gathered_.clear();
    for (const Index polygon : junction.polygons) {
        for (const FloorOrCeiling* cap : {&level.polygons[polygon].floor, &level.polygons[polygon].ceiling})
            gathered_.push_back({cap->surface.height_at(level.points[point]), cap->surface.is_level()});
    }
    known = {round_, add_column(gathered_)};
    return known.run;
}

std::span<const Station> Profiles::of_line(const Level& level, std::span<const Junction> junctions, Index line,
                                           const Detail& detail) {
    lines_.resize(level.lines.size());
    points_.resize(level.points.size());
    Known& known = lines_[line];
    if (known.round != round_) {
        const auto [from, to] = level.lines[line].points;
        const Index first = count_of(stations_);
        Profiler(*this, level, level.lines[line], detail)
            .run(column_at(level, junctions[from], from), column_at(level, junctions[to], to));
        known = {round_, {first, count_of(stations_) - first}};
    }
    return std::span(stations_).subspan(known.run.first, known.run.count);
}

}  // namespace talus

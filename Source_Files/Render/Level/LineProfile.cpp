#include "Render/Level/LineProfile.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

/// Slopes that come this near (1/256 WU) to another surface are drawn meeting it. A wall so thin would only
/// sparkle.
constexpr Fine weld_distance = fine_per_world / 256;

constexpr int usual_stations = 9;

using Column = std::pmr::vector<Fine>;

struct Height {
    Fine value;
    /// A level surface stays exactly where it is.
    bool is_fixed;
};

Fine nearest_in(const Column& column, Fine height) {
    return *std::min_element(column.begin(), column.end(),
                             [height](Fine a, Fine b) { return std::abs(a - height) < std::abs(b - height); });
}

Column welded(std::span<const Height> heights, std::pmr::memory_resource* memory) {
    Column column(memory);
    column.reserve(heights.size());
    for (const bool fixed : {true, false}) {
        for (const Height& height : heights) {
            if (height.is_fixed != fixed) continue;
            if (column.empty() ||
                std::abs(nearest_in(column, height.value) - height.value) > (fixed ? 0 : weld_distance)) {
                column.push_back(height.value);
            }
        }
    }
    std::sort(column.begin(), column.end());
    return column;
}

class Profiler {
public:
    Profiler(const Level& level, const Line& line, const Detail& detail, std::pmr::memory_resource* memory)
        : level_(level), segment_(level.segment_of(line)), detail_(detail), memory_(memory) {
        for (int face = 0; face < 2; ++face) {
            const Polygon& polygon = level.polygons[line.polygons[line.polygons[face] == none ? 1 - face : face]];
            surfaces_[face] = &polygon.floor.surface;
            surfaces_[2 + face] = &polygon.ceiling.surface;
        }
    }

    Profile profile(const Junction& first, const Junction& second) const {
        Profile stations(memory_);
        stations.reserve(usual_stations);
        stations.push_back(end_station(0, first));
        add_up_to(end_station(1, second), stations, 0);
        return stations;
    }

private:
    /// Floors, then ceilings.
    using Heights = std::array<Fine, 4>;

    static Heights heights_of(const Station& station) {
        return {station.floors[0], station.floors[1], station.ceilings[0], station.ceilings[1]};
    }

    Heights heights_at(FinePoint p) const {
        Heights heights{};
        for (int i = 0; i < 4; ++i) heights[i] = surfaces_[i]->height_at(p);
        return heights;
    }

    Station station_at(double fraction, const Heights& heights, Column column) const {
        const WorldPoint from = to_world(segment_.from);
        const WorldPoint to = to_world(segment_.to);
        const auto snapped = [&](int i) { return nearest_in(column, heights[i]); };
        return {static_cast<float>(std::lerp(from.x, to.x, fraction)),
                static_cast<float>(std::lerp(from.y, to.y, fraction)),
                fraction,
                {snapped(0), snapped(1)},
                {snapped(2), snapped(3)},
                std::move(column)};
    }

    Station end_station(int end, const Junction& junction) const {
        const FinePoint place = to_fine(end == 0 ? segment_.from : segment_.to);
        std::pmr::vector<Height> heights(memory_);
        heights.reserve(2 * junction.polygons.size());
        for (const Index polygon : junction.polygons) {
            for (const Cap* cap : {&level_.polygons[polygon].floor, &level_.polygons[polygon].ceiling}) {
                heights.push_back({cap->surface.height_at(place), cap->surface.is_level()});
            }
        }
        return station_at(end, heights_at(place), welded(heights, memory_));
    }

    Station inner_station(double fraction, const Heights& heights) const {
        std::array<Height, 4> flagged{};
        for (int i = 0; i < 4; ++i) flagged[i] = {heights[i], surfaces_[i]->is_level()};
        return station_at(fraction, heights, welded(flagged, memory_));
    }

    FinePoint place_at(double fraction) const {
        return segment_.point_at(round_to_integer(fraction * whole_way), whole_way);
    }

    /// Halves the way from the last station to `next` until every curve is straight enough, and adds the stations.
    void add_up_to(Station next, Profile& stations, int halvings) const {
        const double start = stations.back().fraction;
        const auto is_straight = [&](const Surface* surface) {
            return !surface->is_curved() || halvings >= most_halvings(*surface) ||
                   detail_.is_straight(*surface, place_at(start), place_at(next.fraction));
        };
        if (!std::all_of(surfaces_.begin(), surfaces_.end(), is_straight)) {
            const double middle = (start + next.fraction) / 2;
            add_up_to(inner_station(middle, heights_at(place_at(middle))), stations, halvings + 1);
            add_up_to(std::move(next), stations, halvings + 1);
            return;
        }
        add_crossings(stations, next);
        stations.push_back(std::move(next));
    }

    /// Adds a station wherever two surfaces change places on the way from the last station to `next`.
    void add_crossings(Profile& stations, const Station& next) const {
        const Heights from = heights_of(stations.back());
        const Heights to = heights_of(next);
        std::pmr::vector<double> crossings(memory_);
        for (int a = 0; a < 4; ++a) {
            for (int b = 0; b < a; ++b) {
                const double before = from[a] - from[b];
                const double after = to[a] - to[b];
                if (before * after < 0) crossings.push_back(before / (before - after));
            }
        }
        std::sort(crossings.begin(), crossings.end());
        crossings.erase(std::unique(crossings.begin(), crossings.end()), crossings.end());

        const double start = stations.back().fraction;
        for (const double t : crossings) {
            Heights heights{};
            for (int i = 0; i < 4; ++i)
                heights[i] = from[i] + static_cast<Fine>(round_to_integer((to[i] - from[i]) * t));
            stations.push_back(inner_station(std::lerp(start, next.fraction, t), heights));
        }
    }

    const Level& level_;
    Segment segment_;
    Detail detail_;
    std::pmr::memory_resource* memory_;
    std::array<const Surface*, 4> surfaces_{};
};

}  // namespace

bool Detail::is_straight(const Surface& surface, FinePoint from, FinePoint to) const {
    constexpr double pixels_astray = 1.0 / 3;
    constexpr double most_slack = fine_per_world / 32.0;
    if (!surface.is_travelling()) return surface.is_straight_between(from, to);
    const WorldPoint way = to_world(middle_of(from, to) - eye);
    const double slack = std::sqrt(way.x * way.x + way.y * way.y) * pixel * pixels_astray * fine_per_world;
    return surface.is_straight_between(from, to, static_cast<Fine>(std::min(slack, most_slack)));
}

Profile profile_of(const Level& level, std::span<const Junction> junctions, const Line& line, const Detail& detail,
                   std::pmr::memory_resource* memory) {
    return Profiler(level, line, detail, memory).profile(junctions[line.points[0]], junctions[line.points[1]]);
}

}  // namespace talus

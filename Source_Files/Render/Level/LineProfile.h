// The heights of the floors and ceilings along a line. Everything that touches the line is built from this one
// list, so neighbouring triangles share their vertices exactly and no crack can open.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "Map/Junction.h"

namespace talus {

/// No stretch of a curve is cut into more than 2 to this power pieces. Only ripples can need that many everywhere.
inline int most_halvings(const Surface& surface) {
    return surface.has_waves() ? 7 : 10;
}

/// Travelling waves are meshed in every frame, so far ones can be given fewer triangles.
struct Detail {
    FinePoint eye;
    /// A pixel's height over its distance. With 0, every curve has its full detail.
    double pixel = 0;

    bool is_straight(const Surface& surface, FinePoint from, FinePoint to) const;
};

/// A stretch of a list.
struct Run {
    Index first = 0;
    Index count = 0;
};

/// A place on a line. From one station to the next, all four surfaces are straight and none crosses another.
struct Station {
    /// In world units.
    float x = 0;
    float y = 0;
    /// From 0 at the line's first point to 1 at its second.
    double fraction = 0;
    /// Indexed like `Line::polygons`. A line with one polygon has it on both sides.
    std::array<Fine, 2> floors{};
    std::array<Fine, 2> ceilings{};
    /// For `Profiles::column_of`.
    Run column;
};

/// Keeps what it has worked out, since two polygons ask for each line, and several lines for each point.
class Profiles {
public:
    /// Call it whenever the level has moved. The lists keep their memory.
    void forget() {
        stations_.clear();
        heights_.clear();
        ++round_;
    }

    /// From the line's first point to its second. The span lasts until the next call. `detail` may change only
    /// after `forget`.
    std::span<const Station> of_line(const Level& level, std::span<const Junction> junctions, Index line,
                                     const Detail& detail);
    /// Every height at which anything has a vertex there, in order. This span too lasts until `of_line` is called.
    std::span<const Fine> column_of(const Station& station) const {
        return std::span(heights_).subspan(station.column.first, station.column.count);
    }

private:
    class Profiler;

    struct Known {
        std::int64_t round = none;
        Run run;
    };

    struct Height {
        Fine value;
        /// A level surface stays exactly where it is.
        bool is_fixed;
    };

    Run add_column(std::span<const Height> heights);
    Run column_at(const Level& level, const Junction& junction, Index point);

    std::vector<Station> stations_;
    std::vector<Fine> heights_;
    std::vector<Height> gathered_;
    std::int64_t round_ = 0;
    /// Runs of stations.
    std::vector<Known> lines_;
    /// Runs of heights.
    std::vector<Known> points_;
};

}  // namespace talus

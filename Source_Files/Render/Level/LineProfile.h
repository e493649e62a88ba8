// Floor and ceiling heights sampled along each line. Everything that touches a line is built from the same samples,
// so neighbouring triangles share vertices exactly and no crack can open.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "Map/Junction.h"

namespace talus {

/// A curve is cut into at most 2 to this power segments. The limit is lower for waves, which can reach it
/// everywhere.
inline int max_subdivisions(const Surface& surface) {
    return surface.has_waves() ? 7 : 10;
}

/// Level of detail for moving waves, which are meshed in every frame: distant ones get fewer triangles.
struct CurveDetail {
    FinePoint eye;
    /// A pixel's height divided by its distance. 0 gives every curve full detail.
    double pixel = 0;

    bool is_straight(const Surface& surface, FinePoint from, FinePoint to) const;
};

/// A range of elements in a vector.
struct Slice {
    Index first = 0;
    Index count = 0;
};

/// A point on a line. Between neighbouring samples, all four surfaces are straight and none crosses another.
struct LineSample {
    /// Position in WU.
    float x = 0;
    float y = 0;
    /// From 0 at the line's first point to 1 at its second.
    double fraction = 0;
    /// Indexed like `Line::polygons`. A line with one polygon has it on both sides.
    std::array<Fine, 2> floors{};
    std::array<Fine, 2> ceilings{};
    /// For `LineProfiles::column_of`.
    Slice column;
};

/// Computes line profiles and caches them: two polygons ask for each line, and several lines for each endpoint.
class LineProfiles {
public:
    /// Call whenever the level or the `CurveDetail` changes. Keeps the memory.
    void invalidate() {
        samples_.clear();
        heights_.clear();
        ++generation_;
    }

    /// The line's samples, from its first point to its second. Valid until the next call.
    std::span<const LineSample> of_line(const Level& level, std::span<const Junction> junctions, Index line,
                                        const CurveDetail& detail);
    /// All vertex heights at a sample, ascending. Valid until `of_line` is called.
    std::span<const Fine> column_of(const LineSample& sample) const {
        return std::span(heights_).subspan(sample.column.first, sample.column.count);
    }

private:
    class Builder;

    struct CacheEntry {
        std::int64_t generation = none;
        Slice run;
    };

    struct Height {
        Fine value;
        /// Set for a level surface, whose height welding must not change.
        bool is_fixed;
    };

    Slice add_column(std::span<const Height> heights);
    Slice column_at(const Level& level, const Junction& junction, Index point);

    std::vector<LineSample> samples_;
    std::vector<Fine> heights_;
    std::vector<Height> gathered_;
    std::int64_t generation_ = 0;
    /// By line: its slice of `samples_`.
    std::vector<CacheEntry> lines_;
    /// By point: its slice of `heights_`.
    std::vector<CacheEntry> points_;
};

}  // namespace talus

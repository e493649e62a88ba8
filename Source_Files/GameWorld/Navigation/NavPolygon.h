#pragma once

#include <vector>
#include "GameWorld/Navigation/NavAgent.h"

namespace talus {

/// On steeper surfaces than this, rounding counts for too much to tell from bounds where a traveller can go.
constexpr Fixed gentle_grade = 4 * fixed_one;

/// The parts of one polygon in which a traveller can stand, and the ways across them.
///
/// Between planes that is a single convex region, and every way is straight. A curve or a twist can cut it up, so
/// then a lattice of points is laid over the polygon, in rings round its centre.
class NavPolygon {
public:
    NavPolygon(const Level& level, Index polygon, const NavAgent& agent);

    /// Whether the traveller fits at a point and can hold its footing there, with a margin where surfaces curve.
    bool is_walkable_at(const Level& level, FinePoint p) const;
    /// Whether its footing holds everywhere.
    bool holds_everywhere() const { return holds_everywhere_; }
    /// If so, it admits every point of the polygon. If not, it still may.
    bool is_fully_walkable() const { return is_roomy_; }
    bool is_convex() const { return nodes_.empty(); }

    /// The region that is reached from a point by a straight walk, or `none`.
    Index region_at(const Level& level, FinePoint p) const;
    /// The point itself if it is in a region, or else the nearest that is; nothing if there is no region at all.
    std::optional<FinePoint> nearest_valid_point(const Level& level, FinePoint p) const;
    /// The turning points of a way between two points of one region.
    std::vector<FinePoint> turns_between(const Level& level, FinePoint from, FinePoint to) const;

private:
    struct Node {
        FinePoint place;
        Index region = none;
    };

    void lay_lattice(const Level& level);
    /// Spreads from a node. Gives each node that it reaches the one that it came from.
    std::vector<Index> spread_from(const Level& level, Index start) const;
    bool is_walkable(const Level& level, FinePoint from, FinePoint to) const;
    Index node_for(const Level& level, FinePoint p) const;

    Index polygon_;
    NavAgent agent_;
    bool holds_everywhere_ = true;
    bool is_roomy_ = false;
    /// Ring by ring, from the centre outward.
    std::vector<Node> nodes_;
    Index spokes_ = 0;
};

}  // namespace talus

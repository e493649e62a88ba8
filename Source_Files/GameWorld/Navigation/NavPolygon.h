#pragma once

#include <vector>
#include "GameWorld/Navigation/NavAgent.h"

namespace talus {

/// Above this grade, rounding errors are too large for bounds to prove a surface walkable.
constexpr Fixed max_bounded_grade = 4 * fixed_one;

/// The walkable regions of one polygon, for one agent. Between planes there is one convex region. Curved or twisted
/// surfaces can split it, so they are sampled on a lattice of rings round the centre.
class NavPolygon {
public:
    NavPolygon(const Level& level, Index polygon, const NavAgent& agent);

    /// Whether the agent has headroom and footing at `p`, with a margin on curves.
    bool is_walkable_at(const Level& level, FinePoint p) const;
    bool has_footing_everywhere() const { return has_footing_everywhere_; }
    /// True only if every point is walkable. The test is conservative: false proves nothing.
    bool is_fully_walkable() const { return is_fully_walkable_; }
    bool is_convex() const { return nodes_.empty(); }

    /// The region that a straight walk from `p` reaches, or `none`.
    Index region_at(const Level& level, FinePoint p) const;
    /// `p` if it is in a region, or else the nearest point that is. Empty if the polygon has no region.
    std::optional<FinePoint> nearest_valid_point(const Level& level, FinePoint p) const;
    /// The intermediate waypoints between two points of one region.
    std::vector<FinePoint> turns_between(const Level& level, FinePoint from, FinePoint to) const;

private:
    struct Node {
        FinePoint place;
        Index region = none;
    };

    void build_lattice(const Level& level);
    /// Breadth-first search from `start`. Returns each node's parent, or `none` if it was not reached.
    std::vector<Index> flood_from(const Level& level, Index start) const;
    bool can_walk_straight(const Level& level, FinePoint from, FinePoint to) const;
    Index node_for(const Level& level, FinePoint p) const;

    Index polygon_;
    NavAgent agent_;
    bool has_footing_everywhere_ = true;
    bool is_fully_walkable_ = false;
    /// The lattice, ring by ring from the centre. Empty if the region is convex.
    std::vector<Node> nodes_;
    Index spokes_ = 0;
};

}  // namespace talus

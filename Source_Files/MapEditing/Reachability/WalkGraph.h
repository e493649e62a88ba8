// A level sampled into nodes where the player can be, and the short moves between them.
#pragma once

#include <utility>
#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// A move to a neighbouring node. Lengths and heights are in WU.
struct WalkLink {
    Index to = none;
    /// The edge by which it leaves its polygon; `none` inside a polygon.
    Index edge = none;
    /// Where it crosses that edge, or else where it ends.
    WorldPoint at;
    /// The height of the feet at the start and the end, and how much of the difference is a step.
    double start = 0;
    double end = 0;
    double step = 0;
    /// Horizontal length.
    double length = 0;
    double headroom = 0;
    /// The move needs no run-up and no slide.
    bool is_walk = false;
    /// The far floor is lower, even in its highest position.
    bool is_ledge = false;
    /// Jumps are tried from only some of the links across an edge.
    bool tries_jumps = false;
};

/// One lattice point of a polygon; or a whole polygon, if the player can walk anywhere in it that has headroom.
struct WalkNode {
    Index polygon = none;
    WorldPoint place;
    HeightSample sample;
    double area = 0;
    bool is_whole_polygon = false;
    bool fits = false;
    /// The floor is too steep, but a wall or a crease just below holds the player.
    bool is_braced = false;
    std::vector<WalkLink> links;
};

class WalkGraph {
public:
    /// The sampler must outlive the graph.
    explicit WalkGraph(const HeightSampler& sampler);

    const std::vector<WalkNode>& all() const { return all_; }
    const WalkNode& operator[](Index index) const { return all_[index]; }
    /// A polygon's nodes run from `first_in(polygon)` up to `first_in(polygon + 1)`.
    Index first_in(Index polygon) const { return firsts_[polygon]; }
    /// The polygon's node nearest to `p`, whether or not the player fits there.
    Index near(Index polygon, WorldPoint p) const;
    /// The nearest node where the player fits, or `none`.
    Index nearest_fitting(Index polygon, WorldPoint p) const;

    /// Whether walls at the ends of a polygon's edge leave no room to pass between them.
    bool is_too_narrow(Index polygon, Index edge) const;

private:
    void add_polygon(Index polygon);
    void add_lattice(Index polygon, int rings);
    bool is_uniform(Index polygon, Index first) const;
    bool is_braced(const WalkNode& node) const;
    Index lattice_point(Index polygon, int ring, int spoke) const;
    void link_lattice(Index polygon);
    /// The part of an edge that is clear of walls, as distances along it.
    std::pair<double, double> clear_part(Index polygon, Index edge) const;
    void link_edge(Index polygon, Index edge);
    /// Returns true if more links across this edge would add nothing.
    bool link_across(Index polygon, Index edge, WorldPoint at, bool tries_jumps);
    void add_link(Index from, WalkLink link);

    const HeightSampler& sampler_;
    const Level& level_;
    std::vector<WalkNode> all_;
    std::vector<Index> firsts_;
    /// For each polygon, the rings of its lattice; 0 if it has none.
    std::vector<int> rings_;
    int samples_per_line_;
    /// Indexed by map point.
    std::vector<bool> is_by_wall_;
};

/// The nodes that the player flies over from a link; a slower jump could land on any of them. `speed` is along the
/// ground, in WU per tick. A gliding player (sliding, or on ice) takes off along the slope; a runner, level.
std::vector<Index> jump_landings(const HeightSampler& sampler, const WalkGraph& graph, Index from,
                                 const WalkLink& link, double speed, bool is_gliding);

/// In square WU.
constexpr double min_open_area = 4;

/// Marks the nodes in areas of at least `min_open_area` that are clear of steep floor, low ceilings, high steps and
/// the ends of lines. Elsewhere the graph may have links that a real body cannot take.
std::vector<bool> open_floor_nodes(const HeightSampler& sampler, const WalkGraph& graph);

}  // namespace talus

// A level as places that the player can be in, and the short moves between them.
#pragma once

#include <utility>
#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// A move to a neighbouring foothold.
struct Link {
    Index to = none;
    /// Of the polygon that it leaves; `none` inside one.
    Index edge = none;
    /// Where it meets that edge, or else where it ends.
    WorldPoint at;
    /// The feet's height as it begins and ends, and how much of the difference is a step.
    double start = 0;
    double end = 0;
    double step = 0;
    /// On the map.
    double length = 0;
    double headroom = 0;
    /// It needs neither a run-up nor a slide.
    bool is_walk = false;
    /// What is beyond is lower, even at its highest.
    bool is_ledge = false;
    /// Leaps are tried from only some of the links across an edge.
    bool tries_leaps = false;
};

/// A whole polygon in which the player can go anywhere that there is room, or else one point of a lattice.
struct WalkNode {
    Index polygon = none;
    WorldPoint place;
    HeightSample sounding;
    double area = 0;
    bool is_whole_polygon = false;
    bool fits = false;
    /// The floor is too steep, but a wall or a crease is just below.
    bool is_braced = false;
    std::vector<Link> links;
};

class WalkGraph {
public:
    /// The soundings must outlive it.
    explicit WalkGraph(const HeightSampler& sampler);

    const std::vector<WalkNode>& all() const { return all_; }
    const WalkNode& operator[](Index index) const { return all_[index]; }
    /// A polygon's are those from `first_in(polygon)` up to `first_in(polygon + 1)`.
    Index first_in(Index polygon) const { return firsts_[polygon]; }
    /// The player may not fit there.
    Index near(Index polygon, WorldPoint p) const;
    /// The nearest in the polygon where the player does, or `none`.
    Index fitting_near(Index polygon, WorldPoint p) const;

    /// Whether walls at the ends of a polygon's edge leave no room to pass between them.
    bool is_slit(Index polygon, Index edge) const;

private:
    void add_polygon(Index polygon);
    void add_lattice(Index polygon, int rings);
    bool is_plain(Index polygon, Index first) const;
    bool is_braced(const WalkNode& foothold) const;
    Index lattice_point(Index polygon, int ring, int spoke) const;
    void link_lattice(Index polygon);
    /// The part of an edge that is clear of walls, as distances along it.
    std::pair<double, double> clear_part(Index polygon, Index edge) const;
    void link_edge(Index polygon, Index edge);
    /// Returns whether that link is as good as any other across the edge.
    bool link_across(Index polygon, Index edge, WorldPoint at, bool tries_leaps);
    void add_link(Index from, Link link);

    const HeightSampler& sampler_;
    const Level& level_;
    std::vector<WalkNode> all_;
    std::vector<Index> firsts_;
    /// Of each polygon's lattice; 0 if it has none.
    std::vector<int> rings_;
    /// By point.
    std::vector<bool> is_by_wall_;
};

}  // namespace talus

// Path finding for monsters, on worst-case heights or on true surfaces, as the level's `pathing` says.
#pragma once

#include <functional>

#include "Core/Random.h"
#include "GameWorld/Navigation/NavGraph.h"
#include "GameWorld/State/Waypoint.h"

namespace talus {

struct NavPath {
    /// From the start's polygon to the last.
    std::vector<Index> polygons;
    /// Each waypoint is a straight walk from the one before; the first, from the start.
    std::vector<Waypoint> waypoints;
    /// If false, the goal is unreachable and the path ends as near to it as possible.
    bool is_complete = false;
};

struct PathQuery {
    Waypoint start;
    /// If its polygon is `none`, the path wanders at random, without crossing a zone border.
    Waypoint goal;
    bool stops_at_goal_polygon = false;
    /// A wandering path leads away from this point.
    std::optional<FinePoint> threat;
    /// The most regions that the search may visit.
    int search_limit = max_records;
    /// Marks polygons to keep out of, unless they are the goal. For conditions that change too often to cache.
    std::function<bool(Index)> avoids;
};

/// Keeps a `NavGraph` for each kind of agent. The graphs are caches: not saved or hashed.
class PathFinder {
public:
    /// `moving` lists the polygons whose surfaces can change.
    PathFinder(const Level& level, std::span<const Junction> junctions, std::span<const Index> moving);

    /// Must be called when a moving polygon's surface changes, or its platform starts or stops.
    void invalidate(Index polygon) { last_changes_[polygon] = ++changes_; }

    /// The path through the fewest polygons. `random` picks where it crosses lines between flat polygons.
    NavPath find_path(const NavContext& context, const NavAgent& agent, const PathQuery& query, Random& random);

private:
    struct MovingPolygon {
        Index polygon = none;
        /// The polygon itself, and all that share a corner with it.
        std::vector<Index> around;
        /// A flooding platform, whose state also depends on the other flooding platforms.
        bool floods = false;
    };

    /// A graph, and the value of `changes_` when it was last brought up to date.
    struct CachedGraph {
        NavGraph graph;
        std::int64_t changes = 0;
    };

    NavGraph& graph_for(const Level& level, const NavAgent& agent);
    void apply_invalidations(CachedGraph& cached) const;

    std::vector<MovingPolygon> moving_polygons_;
    std::vector<CachedGraph> graphs_;
    std::int64_t changes_ = 0;
    // Indexed by polygon.
    std::vector<std::int64_t> last_changes_;
    std::vector<Box> bounds_;
};

}  // namespace talus

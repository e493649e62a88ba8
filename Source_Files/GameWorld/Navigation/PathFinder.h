// Finds routes by the level's rules: on its worst-case heights, or on its true surfaces.
#pragma once

#include <functional>

#include "Core/Random.h"
#include "GameWorld/Navigation/NavGraph.h"
#include "GameWorld/State/Waypoint.h"

namespace talus {

struct NavPath {
    /// Those that it passes through, from the first to the last.
    std::vector<Index> polygons;
    /// A straight walk leads from each to the next, and from the start to the first.
    std::vector<Waypoint> waypoints;
    /// If not, it leads as near to the goal as can be got.
    bool is_complete = false;
};

/// What a route is for.
struct PathQuery {
    Waypoint start;
    /// With no polygon, it wanders within the zone.
    Waypoint goal;
    /// Any part of the goal's polygon will do.
    bool stops_at_goal_polygon = false;
    /// Wandering leads away from here.
    std::optional<FinePoint> threat;
    /// How many polygons may be searched.
    int search_limit = max_records;
    /// For what changes too often to be kept with the terrain. A polygon that it shuns is entered only as the goal.
    std::function<bool(Index)> avoids;
};

class PathFinder {
public:
    /// `moving` lists the polygons whose surfaces can change.
    PathFinder(const Level& level, std::span<const Junction> junctions, std::span<const Index> moving);

    /// Call it whenever one of those may have, or its platform has started or stopped.
    void invalidate(Index polygon) { last_changes_[polygon] = ++changes_; }

    /// The route with the fewest polygons. `random` picks the places at which it crosses level lines.
    NavPath find_path(const NavContext& lie, const NavAgent& agent, const PathQuery& query, Random& random);

private:
    struct Mover {
        Index polygon = none;
        /// Itself, and all that share a corner with it.
        std::vector<Index> around;
        /// A flood spreads from one such platform to the next.
        bool floods = false;
    };

    /// A terrain, and how many changes there had been when it was last used.
    struct Knowledge {
        NavGraph terrain;
        std::int64_t changes = 0;
    };

    NavGraph& terrain_for(const Level& level, const NavAgent& agent);
    void forget_changes(Knowledge& knowledge) const;

    std::vector<Mover> movers_;
    std::vector<Knowledge> knowledge_;
    std::int64_t changes_ = 0;
    // These are by polygon.
    std::vector<std::int64_t> last_changes_;
    std::vector<Box> bounds_;
};

}  // namespace talus

// The navigation graph: walkable regions inside polygons, joined by portals in their lines.
#pragma once

#include <optional>
#include <span>
#include <vector>
#include "GameWorld/Navigation/NavPolygon.h"
#include "GameWorld/State/Platform.h"
#include "Map/Junction.h"

namespace talus {

/// The parts of the world that path finding reads.
struct NavContext {
    const Level& level;
    std::span<const Junction> junctions;
    std::span<const PlatformState> platforms;
};

/// A crossable part of an edge. The edge is cut into `samples` equal parts, and the portal covers the middles of
/// parts `first` to `last`.
struct NavPortal {
    Index edge = none;
    int samples = 1;
    int first = 0;
    int last = 0;
    Index near_region = 0;
    Index far_region = 0;
};

/// The point just inside `polygon` at one sample of `edge`. The polygon may be on either side of the edge.
FinePoint point_beside_portal(const Level& level, Index polygon, const Segment& edge, int samples, int sample);

/// The graph for one kind of agent. Built lazily and cached; the cache never changes a result.
class NavGraph {
public:
    NavGraph(const Level& level, const NavAgent& agent);

    const NavAgent& agent() const { return agent_; }
    /// Call when the polygon has moved.
    void invalidate_polygon(Index polygon);
    /// Call when the polygon, or any that shares a corner with it, has moved.
    void invalidate_portals(Index polygon) { portals_[polygon].clear(); }

    const NavPolygon& nav_polygon(const NavContext& context, Index polygon) {
        std::optional<NavPolygon>& known = polygons_[polygon];
        return known ? *known : known.emplace(context.level, polygon, agent_);
    }
    /// The reference is valid until `invalidate_portals(polygon)`.
    const std::vector<NavPortal>& edge_portals(const NavContext& context, Index polygon, Index edge) {
        const PortalsByEdge& known = portals_[polygon];
        return !known.empty() && known[edge] ? *known[edge] : cache_portals(context, polygon, edge);
    }

private:
    using PortalsByEdge = std::vector<std::optional<std::vector<NavPortal>>>;

    const std::vector<NavPortal>& cache_portals(const NavContext& context, Index polygon, Index edge);
    std::vector<NavPortal> find_portals(const NavContext& context, Index polygon, Index edge);
    bool passes_worst_case(const NavContext& context, Index polygon, Index edge);
    const HeightRange& worst_case_of(const Level& level, Index polygon);

    NavAgent agent_;
    // Indexed by polygon.
    std::vector<std::optional<NavPolygon>> polygons_;
    /// From the highest point of the floor to the lowest of the ceiling.
    std::vector<std::optional<HeightRange>> worst_cases_;
    std::vector<PortalsByEdge> portals_;
};

/// Whether the platform is a door that the agent can open and get through.
bool can_open_door(const Level& level, Index platform, const NavAgent& agent);

}  // namespace talus

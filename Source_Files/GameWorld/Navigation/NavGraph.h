// A level as one kind of traveller finds it: regions inside polygons, joined by gates in their lines.
#pragma once

#include <optional>
#include <span>
#include <vector>
#include "GameWorld/Navigation/NavPolygon.h"
#include "GameWorld/State/Platform.h"
#include "Map/Junction.h"

namespace talus {

/// What routes are planned on.
struct NavContext {
    const Level& level;
    std::span<const Junction> junctions;
    std::span<const PlatformState> platforms;
};

/// A stretch of an edge that can be crossed from inside. The edge is cut into `places` equal parts, and the stretch
/// is the middles of parts `first` to `last`.
struct NavPortal {
    Index edge = none;
    int places = 1;
    int first = 0;
    int last = 0;
    Index near_region = 0;
    Index far_region = 0;
};

/// Just to one side of a gate's place: inside `polygon`, which is either of the two that meet there.
FinePoint beside(const Level& level, Index polygon, const Segment& edge, int places, int place);

/// Works things out when they are first asked for, and keeps them. What it keeps is never seen in its answers.
class NavGraph {
public:
    NavGraph(const Level& level, const NavAgent& agent);

    const NavAgent& agent() const { return agent_; }
    /// Drops what is known of a polygon that has moved.
    void forget_interior(Index polygon);
    /// The same for its lines, which depend on every polygon that shares a corner with it too.
    void forget_gates(Index polygon) { gates_[polygon].clear(); }

    const NavPolygon& nav_polygon(const NavContext& lie, Index polygon) {
        std::optional<NavPolygon>& known = interiors_[polygon];
        return known ? *known : known.emplace(lie.level, polygon, agent_);
    }
    /// They stay where they are until they are forgotten.
    const std::vector<NavPortal>& gates_in(const NavContext& lie, Index polygon, Index edge) {
        const GatesByEdge& known = gates_[polygon];
        return !known.empty() && known[edge] ? *known[edge] : learn_gates(lie, polygon, edge);
    }
    /// Those in all of its edges.
    std::vector<NavPortal> portals_of(const NavContext& lie, Index polygon);

private:
    using GatesByEdge = std::vector<std::optional<std::vector<NavPortal>>>;

    const std::vector<NavPortal>& learn_gates(const NavContext& lie, Index polygon, Index edge);
    std::vector<NavPortal> find_gates(const NavContext& lie, Index polygon, Index edge);
    bool passes_worst_case(const NavContext& lie, Index polygon, Index edge);
    const HeightRange& worst_case_of(const Level& level, Index polygon);

    NavAgent agent_;
    // These are by polygon.
    std::vector<std::optional<NavPolygon>> interiors_;
    /// From the highest point of the floor to the lowest of the ceiling.
    std::vector<std::optional<HeightRange>> worst_cases_;
    std::vector<GatesByEdge> gates_;
};

/// Whether a traveller can expect a platform to move for it.
bool can_open_door(const Level& level, Index platform, const NavAgent& agent);

}  // namespace talus

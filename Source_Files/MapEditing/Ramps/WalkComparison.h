// Simulates one level twice, with its stairs and with its ramps, and finds moves that only the stairs allow.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Simulation.h"
#include "MapEditing/Ramps/TrialWalks.h"

namespace talus {

/// Lines within this distance of a ramp are tested. It is the width of a body.
constexpr Units trial_radius = 2 * wall_clearance;

class WalkComparison {
public:
    WalkComparison(const Level& stairs, const Level& ramps, const Physics& physics);

    /// Tests the part of an edge that is inside `zone`. Returns where the player or a monster is stopped on the
    /// ramps, on a way over the edge that is open on the stairs.
    std::optional<Waypoint> find_lost_crossing(Index polygon, Index edge, const Box& zone);

    /// Running up steep stairs throws the player upward, which can reach a ledge that is higher than a step.
    /// Returns a run from `tread` to such a ledge that succeeds only on the stairs.
    std::optional<TrialWalk> find_lost_jump(Index tread);

private:
    bool is_lost(const TrialWalk& walk);
    std::optional<Waypoint> find_lost_step(Index polygon, const Segment& line, const Box& zone) const;

    World stairs_;
    World ramps_;
    std::vector<NavAgent> monster_sizes_;
};

}  // namespace talus

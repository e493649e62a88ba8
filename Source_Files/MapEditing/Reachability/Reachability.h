// Where the player can get to in a level. The analysis is optimistic: every door opens, every lift runs and all
// media rises. It ignores keys, blasts, and steering in the air.
#pragma once

#include <cstdint>
#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// A line that the player walks or slides over.
struct LineCrossing {
    Index line = none;
    Index from = none;
    Index to = none;
    WorldPoint place;
    /// The player can stand on both sides of it.
    bool is_walk = false;
};

/// A place that the player can get into, and then neither leave nor die in.
struct Trap {
    std::vector<Index> polygons;
    /// The trap's lowest point.
    Index polygon = none;
    WorldPoint place;
};

struct Reachability {
    // Indexed by polygon.
    /// Includes polygons that are only passed through, such as the foot of a cliff.
    std::vector<bool> is_reached;
    std::vector<bool> is_stood_in;
    std::vector<bool> can_return_to_start;

    /// The player can use an exit polygon, or a terminal that ends the level.
    bool finds_exit = false;
    /// The player reaches a terminal with no text, as in an unmerged map. It could lead anywhere.
    bool meets_blank_terminal = false;
    std::vector<LineCrossing> crossings;
    /// Only traps in or beside a sloped polygon.
    std::vector<Trap> traps;
    /// The sorted motions that nothing starts. They are analysed in their rest pose.
    std::vector<Index> idle_motions;
};

/// Looking for traps takes about as long as all the rest.
enum class TrapSearch : std::uint8_t { on, off };

/// Explores from all the level's starts, by walks, drops, slides, run-ups, jumps, doors, lifts, motions, swimming,
/// teleporters and terminals.
Reachability find_reachability(const Level& level, const Physics& physics, const ScenarioSettings& settings,
                               TrapSearch trap_search = TrapSearch::on);
/// With Marathon's own physics and settings.
Reachability find_reachability(const Level& level);

}  // namespace talus

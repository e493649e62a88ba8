// Where the player can get to. It errs on the player's side: every door opens, every lift runs and every tide
// comes in. It knows nothing of keys, nor of being thrown by a blast.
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

/// Somewhere that the player can get into, and then neither leave nor die in.
struct Trap {
    /// In order of number.
    std::vector<Index> polygons;
    /// Its lowest point.
    Index polygon = none;
    WorldPoint place;
};

struct Reachability {
    // These are by polygon.
    /// If only in passing, as up the foot of a cliff.
    std::vector<bool> is_reached;
    std::vector<bool> is_stood_in;
    /// The player can stand in it, and get back to a start.
    std::vector<bool> can_return_to_start;

    /// Whether the level has an exit polygon or a terminal that ends it, and whether the player can use one.
    bool has_exit = false;
    bool finds_exit = false;
    /// The player gets to a terminal that has no text, as before a map is merged. It could lead anywhere.
    bool meets_blank_terminal = false;
    std::vector<LineCrossing> crossings;
    /// Only those in or beside a slope.
    std::vector<Trap> traps;
    /// The motions that nothing starts, in order of number. They count as staying in their rest pose.
    std::vector<Index> idle_motions;
};

/// Looking for traps takes about as long as all the rest.
enum class TrapSearch : std::uint8_t { on, off };

/// From all the level's starts. Allows for drops, slides, run-ups, leaps, doors and lifts at any point of their
/// travel, motions, swimming, teleporters and terminals.
Reachability find_reachability(const Level& level, const Physics& physics, const ScenarioSettings& settings,
                               TrapSearch trap_search = TrapSearch::on);
/// With Marathon's own physics and settings.
Reachability find_reachability(const Level& level);

}  // namespace talus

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

/// The sorted motions whose trigger never fires, if the player reaches only the marked polygons. It follows
/// switches, terminals, trigger polygons, tags, lights and chains of platforms. It assumes that the player has
/// every key, can shoot a switch from any connected polygon, and can set any tag at a terminal with no text.
std::vector<Index> idle_motions(const HeightSampler& sampler, const ScenarioSettings& settings,
                                const std::vector<bool>& is_reached);

/// A low place between two that the player could stand in, with no way round it nearby.
struct Pinch {
    std::vector<Index> polygons;
    /// The tightest point of the best way through.
    Index polygon = none;
    WorldPoint place;
    /// In WU; negative where the floor goes through the ceiling.
    double headroom = 0;
};

/// The pinches that the player reaches. Dead-end wedges, and doors that open far enough, do not count. Where floor
/// and ceiling meet, it counts only if the player cannot reach the other side some other way.
std::vector<Pinch> find_pinches(const Level& level, PlayerMetrics metrics, const Reachability& reach);

}  // namespace talus

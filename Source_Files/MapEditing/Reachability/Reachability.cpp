#include "MapEditing/Reachability/Reachability.h"

#include "MapEditing/Reachability/IslandGraph.h"

namespace talus {

// One motion may open the way to the trigger of the next, so the level is explored again until no more start.
Reachability find_reachability(const Level& level, const Physics& physics, const ScenarioSettings& settings,
                               TrapSearch trap_search) {
    // After this many rounds, the player is taken to get to every trigger.
    constexpr int max_rounds = 3;
    PlayerMetrics metrics = player_metrics(level, physics, settings);
    const HeightSampler all_moving(level, metrics);
    metrics.idle_motions = idle_motions(all_moving, settings, std::vector(level.polygons.size(), false));
    for (int round = 1;; ++round) {
        const IslandGraph island_graph(level, metrics, settings);
        Reachability reach = island_graph.reach();
        if (!reach.idle_motions.empty() && round <= max_rounds) {
            metrics.idle_motions = idle_motions(all_moving, settings, reach.is_reached);
            if (metrics.idle_motions != reach.idle_motions && round == max_rounds)
                metrics.idle_motions = idle_motions(all_moving, settings, std::vector(level.polygons.size(), true));
            if (metrics.idle_motions != reach.idle_motions) continue;
        }
        if (trap_search == TrapSearch::on) reach.traps = find_traps(island_graph, reach, physics, settings);
        return reach;
    }
}

Reachability find_reachability(const Level& level) {
    return find_reachability(level, {}, standard_settings(level.is_marathon_1));
}

}  // namespace talus

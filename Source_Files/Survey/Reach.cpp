#include "Survey/Reach.h"

#include <utility>

#include "Survey/IdleMotions.h"
#include "Survey/Traps.h"

namespace talus {

// One motion may open the way to the trigger of the next, so the level is explored again until no more start.
Reach reach_of(const Level& level, const Physics& physics, const Settings& settings, TrapSearch trap_search) {
    // After this many rounds, the player is taken to get to every trigger.
    constexpr int most_rounds = 3;
    Explorer explorer = explorer_of(level, physics, settings);
    const Soundings all_moving(level, explorer);
    explorer.idle_motions = idle_motions(all_moving, settings, std::vector(level.polygons.size(), false));
    for (int round = 1;; ++round) {
        const Expedition expedition(level, explorer, settings);
        Reach reach = expedition.reach();
        if (!reach.idle_motions.empty() && round <= most_rounds) {
            explorer.idle_motions = idle_motions(all_moving, settings, reach.is_reached);
            if (explorer.idle_motions != reach.idle_motions && round == most_rounds)
                explorer.idle_motions =
                    idle_motions(all_moving, settings, std::vector(level.polygons.size(), true));
            if (explorer.idle_motions != reach.idle_motions) continue;
        }
        if (trap_search == TrapSearch::on) reach.traps = find_traps(expedition, reach, physics, settings);
        return reach;
    }
}

Reach reach_of(const Level& level) {
    return reach_of(level, {}, standard_settings(level.is_marathon_1));
}

}  // namespace talus

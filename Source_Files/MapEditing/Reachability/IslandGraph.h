// Follows the player from ground to ground, and keeps the graph of which leads to which.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "MapEditing/Reachability/Graph.h"
#include "MapEditing/Reachability/Islands.h"
#include "MapEditing/Reachability/Reachability.h"

namespace talus {

class IslandGraph {
public:
    /// From the level's starts, and from the middles of the polygons in `other_starts`. The level and the settings
    /// must outlive it.
    IslandGraph(const Level& level, const PlayerMetrics& explorer, const ScenarioSettings& settings,
                std::span<const Index> other_starts = {});
    // Its members refer to each other.
    IslandGraph(const IslandGraph&) = delete;
    IslandGraph& operator=(const IslandGraph&) = delete;

    /// With no traps.
    Reachability reach() const;

    const HeightSampler& sampler() const { return sampler_; }
    const WalkGraph& footholds() const { return footholds_; }
    const Grounds& grounds() const { return grounds_; }
    bool is_passed(Index foothold) const { return is_passed_[foothold]; }
    /// The footholds of the starts at which the player stands, and does not slide.
    const std::vector<Index>& standing_starts() const { return standing_starts_; }
    /// Whether the player can teleport, end the level or use a terminal with no text, from a polygon.
    bool has_effect(Index polygon) const;

    // These are of grounds.
    /// The sets of those found that all lead to each other, each in order.
    Graph circuits() const;
    /// Whether nothing leads out of a circuit.
    bool is_dead_end(const std::vector<Index>& circuit) const;
    std::vector<bool> leading_to(const std::vector<Index>& grounds) const { return spread(backward_, grounds); }
    const std::vector<Index>& exits() const { return exits_; }
    /// Those with a terminal that has no text.
    const std::vector<Index>& blanks() const { return blanks_; }
    const std::vector<Index>& deaths() const { return deaths_; }

private:
    /// What the player can set off while standing in a polygon.
    struct Effects {
        /// The polygon's own, if it is a teleporter.
        Index teleport = none;
        std::vector<Index> terminals;
        bool ends_level = false;
        bool is_unknown = false;
        bool crushes = false;
    };

    void find_effects();
    void find_terminals();
    bool is_deadly(const WalkNode& foothold) const;
    void note(const Outing& outing, Index from);
    void put_down(Index polygon, WorldPoint place, Index from);
    void explore(Index ground, std::int64_t most_visits);
    void explore_all();
    bool deepen_dead_ends(std::int64_t visits);
    void add_crossings(const WalkNode& foothold, std::vector<LineCrossing>& crossings) const;

    const Level& level_;
    const ScenarioSettings& settings_;
    HeightSampler sampler_;
    WalkGraph footholds_;
    Grounds grounds_;
    /// By polygon.
    std::vector<Effects> effects_;
    /// By terminal, the polygons that it teleports to.
    std::map<Index, std::vector<Index>> terminal_teleports_;
    bool has_exit_ = false;
    /// By foothold.
    std::vector<bool> is_passed_;
    std::vector<Index> standing_starts_;
    /// By foothold that the player is put down on, the grounds on which they may come to rest.
    std::map<Index, std::vector<Index>> landings_;
    // These are of grounds.
    Graph onward_;
    Graph backward_;
    std::vector<bool> is_found_;
    std::vector<bool> is_cut_short_;
    std::vector<Index> found_;
    std::vector<Index> starts_;
    std::vector<Index> exits_;
    std::vector<Index> blanks_;
    std::vector<Index> deaths_;
};

}  // namespace talus

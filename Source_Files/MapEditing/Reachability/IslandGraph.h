// The directed graph of which islands lead to which, explored from the player's starts.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "MapEditing/Geometry/Graph.h"
#include "MapEditing/Reachability/Islands.h"
#include "MapEditing/Reachability/Reachability.h"

namespace talus {

class IslandGraph {
public:
    /// Also starts from the centres of the polygons in `other_starts`. The level and the settings must outlive it.
    IslandGraph(const Level& level, const PlayerMetrics& metrics, const ScenarioSettings& settings,
                std::span<const Index> other_starts = {});
    // Not copyable, since its members refer to each other.
    IslandGraph(const IslandGraph&) = delete;
    IslandGraph& operator=(const IslandGraph&) = delete;

    /// The result has no traps: see `find_traps`.
    Reachability reach() const;

    const HeightSampler& sampler() const { return sampler_; }
    const WalkGraph& graph() const { return graph_; }
    const Islands& islands() const { return islands_; }
    bool is_visited(Index node) const { return is_visited_[node]; }
    /// The nodes of the starts where the player stands without sliding.
    const std::vector<Index>& standing_starts() const { return standing_starts_; }
    /// Whether a polygon lets the player teleport, end the level, or use a terminal that has no text.
    bool has_effect(Index polygon) const;

    // The rest take and return island numbers.
    /// The strongly connected components of the reached islands. Each is sorted.
    Graph components() const;
    /// Whether no edge leaves the component.
    bool is_dead_end(const std::vector<Index>& component) const;
    std::vector<bool> leading_to(const std::vector<Index>& islands) const {
        return reachable_nodes(backward_, islands);
    }
    const std::vector<Index>& exits() const { return exits_; }
    const std::vector<Index>& blank_terminals() const { return blank_terminals_; }
    const std::vector<Index>& deadly_islands() const { return deadly_islands_; }

private:
    /// What the player can trigger from a polygon.
    struct Effects {
        /// The destination, if the polygon is a teleporter.
        Index teleport = none;
        std::vector<Index> terminals;
        bool ends_level = false;
        bool is_unknown = false;
        bool crushes = false;
    };

    void find_effects();
    void find_terminals();
    bool is_deadly(const WalkNode& node) const;
    void record(const SearchResult& result, Index from);
    void add_arrival(Index polygon, WorldPoint place, Index from);
    void explore(Index island, std::int64_t max_visits);
    void explore_all();
    bool deepen_dead_ends(std::int64_t visits);
    void add_crossings(const WalkNode& node, std::vector<LineCrossing>& crossings) const;

    const Level& level_;
    const ScenarioSettings& settings_;
    HeightSampler sampler_;
    WalkGraph graph_;
    Islands islands_;
    /// Indexed by polygon.
    std::vector<Effects> effects_;
    /// For each terminal, the polygons that it teleports to.
    std::map<Index, std::vector<Index>> terminal_teleports_;
    /// Indexed by node.
    std::vector<bool> is_visited_;
    std::vector<Index> standing_starts_;
    /// For each node that the player starts or teleports on, the islands where they may come to rest.
    std::map<Index, std::vector<Index>> arrivals_;
    // The rest are indexed by island, or list islands.
    Graph forward_;
    Graph backward_;
    std::vector<bool> is_found_;
    std::vector<bool> is_truncated_;
    std::vector<Index> found_;
    std::vector<Index> starts_;
    std::vector<Index> exits_;
    std::vector<Index> blank_terminals_;
    std::vector<Index> deadly_islands_;
};

/// `reach` must come from `island_graph`, whose dead ends are the large traps. A bot then tries the small places
/// where a slide or a fall can end, to find traps that the graph misses and to clear false ones.
std::vector<Trap> find_traps(const IslandGraph& island_graph, const Reachability& reach, const Physics& physics,
                             const ScenarioSettings& settings);

}  // namespace talus

// The search for one-way moves between islands: drops, slides, run-ups and jumps.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {

/// A set of nodes that the player can walk between in both directions.
struct Island {
    std::vector<Index> nodes;
    double area = 0;
    /// The longer side of its bounding box, in WU, which limits a run-up.
    double extent = 0;
};

/// Where the player can go before coming to rest again.
struct SearchResult {
    std::vector<Index> islands;
    /// Every node passed, including those of the start.
    std::vector<Index> nodes;
    /// The search ran out of visits, so more may be reachable.
    bool is_truncated = false;
};

/// The search tracks kinetic energy, as the height in WU to which the player's speed could lift them. Friction
/// costs a fixed amount per unit of horizontal distance, whatever the slope.
class Islands {
public:
    /// Both arguments must outlive it.
    Islands(const HeightSampler& sampler, const WalkGraph& graph);

    const std::vector<Island>& all() const { return all_; }
    /// `none` for a node where the player cannot come to rest.
    Index island_of(Index node) const { return island_of_[node]; }

    /// Whether the searches have done so much work that they have begun to ignore small gains of energy.
    bool is_over_budget() const { return visits_left_ < 0; }

    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    /// `islands` must be sorted. The search stops once it has made `max_visits` visits and found another island.
    SearchResult search_from_islands(std::span<const Index> islands, std::int64_t max_visits = unlimited);
    SearchResult search_from_node(Index node, std::int64_t max_visits = unlimited);

private:
    struct Visit {
        /// The feet's height, plus `energy`.
        double total_height = 0;
        double energy = 0;
        Index node = none;

        friend bool operator<(const Visit& a, const Visit& b) { return a.total_height < b.total_height; }
    };

    void add_island(Index first);
    double run_up_energy(Index node) const;
    void arrive(Index node, double energy);
    void expand(const Visit& visit);
    SearchResult run_search(std::span<const Index> sources, std::int64_t max_visits);

    const HeightSampler& sampler_;
    const WalkGraph& graph_;
    std::vector<Island> all_;
    std::vector<Index> island_of_;
    /// Remaining work for jumps, in surfaces sampled. It is needed because icy waves make a crest of every line.
    std::int64_t jump_budget_;
    std::int64_t visits_left_;
    /// The least gain of energy for which a node is visited again.
    double min_gain_;
    // State of the current search.
    SearchResult result_;
    std::vector<Visit> heap_;
    std::vector<double> best_energy_;
    std::vector<bool> is_in_result_;
};

/// Whether the player moves along a link from rest.
bool is_downhill(const WalkLink& link);

}  // namespace talus

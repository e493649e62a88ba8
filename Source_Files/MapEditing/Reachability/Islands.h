// Footholds joined into the grounds on which the player can walk to and fro, and the one-way moves between those.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {

struct Ground {
    std::vector<Index> footholds;
    double area = 0;
    /// The longest run-up that it may have room for.
    double extent = 0;
};

/// What the player can get to from a ground, or from being put down somewhere, before coming to rest again.
struct Outing {
    std::vector<Index> grounds;
    /// The footholds that are passed on the way, and those of the start.
    std::vector<Index> footholds;
    /// The search was stopped early, so the player may get to more.
    bool is_cut_short = false;
};

/// Slides and run-ups are followed by their energy, as the height to which the player's speed could lift them.
/// Friction takes the same from that for each step across the map, whatever the slope.
class Grounds {
public:
    /// Both must outlive it.
    Grounds(const HeightSampler& sampler, const WalkGraph& footholds);

    const std::vector<Ground>& all() const { return all_; }
    /// `none` where the player cannot come to rest.
    Index ground_of(Index foothold) const { return ground_of_[foothold]; }

    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    /// From any of `grounds`, which are in order. The search stops after `most_visits` footholds, or as soon after
    /// that as it has found another ground.
    Outing outing_from_grounds(std::span<const Index> grounds, std::int64_t most_visits = unlimited);
    Outing outing_from_foothold(Index foothold, std::int64_t most_visits = unlimited);

private:
    struct Visit {
        /// The feet's height, plus `energy`.
        double head = 0;
        double energy = 0;
        Index foothold = none;

        friend bool operator<(const Visit& a, const Visit& b) { return a.head < b.head; }
    };

    void add_ground(Index first);
    double run_up_at(Index foothold) const;
    void arrive(Index foothold, double energy);
    void move_on(const Visit& visit);
    Outing follow_visits(std::span<const Index> sources, std::int64_t most_visits);

    const HeightSampler& sampler_;
    const WalkGraph& footholds_;
    std::vector<Ground> all_;
    std::vector<Index> ground_of_;
    /// What leaps may still cost, in surfaces looked at. Icy waves make a crest of every line.
    std::int64_t leap_budget_;
    // Of the outing under way.
    Outing outing_;
    std::vector<Visit> heap_;
    std::vector<double> best_energy_;
};

/// Whether the player goes along a link without any speed.
bool is_downhill(const Link& link);

}  // namespace talus

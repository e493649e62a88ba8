#include "MapEditing/Reachability/Islands.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

constexpr double unvisited = -1;
/// In WU. A smaller gain does not revisit a node, and less energy starts no jump.
constexpr double min_energy = 1.0 / 16;
/// The cosine above which a bend counts as part of a curve, and costs no speed.
constexpr double lossless_bend_divisor = 31.0 / 32;

/// A slide can gain energy at every step on a moving floor, and so revisit each node hundreds of times. Past this
/// many visits in a level, the gain that a revisit needs doubles after every `visits_per_doubling`.
constexpr std::int64_t visit_budget = 2'000'000;
constexpr std::int64_t visits_per_doubling = 100'000;
constexpr std::int64_t base_jump_budget = 2'000'000;
constexpr std::int64_t jump_budget_per_node = 8;

/// The fraction of its energy that a body keeps when it moves from one gradient onto another.
double energy_kept_over_bend(WorldPoint from, WorldPoint to) {
    const double cosine = (1 + from.x * to.x + from.y * to.y) /
                          std::sqrt((1 + from.x * from.x + from.y * from.y) * (1 + to.x * to.x + to.y * to.y));
    return cosine > lossless_bend_divisor ? 1 : std::max(cosine, 0.0) * cosine;
}

bool has_way_down(const WalkNode& node) {
    return std::ranges::any_of(node.links,
                               [](const WalkLink& link) { return is_downhill(link) && link.end < link.start; });
}

bool can_rest_on(const WalkGraph& graph, const WalkNode& node) {
    if (!node.fits) return false;
    if (node.sample.is_standable || std::ranges::any_of(node.links, &WalkLink::is_walk)) return true;
    if (has_way_down(node)) return false;
    // A slide also ends at a pinch or under a lintel, unless it goes on from just across a line.
    return node.is_braced || std::ranges::none_of(node.links, [&](const WalkLink& link) {
               return is_downhill(link) && has_way_down(graph[link.to]);
           });
}

}  // namespace

bool is_downhill(const WalkLink& link) {
    // Nodes on the two sides of a line are at nearly the same height, and either may be the higher.
    const double slack = link.edge == none ? -1.0 / 8192 : 1.0 / 64;
    return link.end - link.start - std::max(link.step, 0.0) <= slack;
}

Islands::Islands(const HeightSampler& sampler, const WalkGraph& graph)
    : sampler_(sampler),
      graph_(graph),
      island_of_(graph.all().size(), none),
      jump_budget_(base_jump_budget + jump_budget_per_node * count_of(graph.all())),
      visits_left_(visit_budget),
      min_gain_(min_energy),
      best_energy_(graph.all().size(), unvisited) {
    for (Index i = 0; i < count_of(graph.all()); ++i) {
        if (island_of_[i] == none && can_rest_on(graph, graph[i])) add_island(i);
    }
    is_in_result_.resize(all_.size());
}

void Islands::add_island(Index first) {
    Island island{{first}};
    island_of_[first] = count_of(all_);
    const Point corner = world_to_units(graph_[first].place);
    Box box{corner, corner};
    for (std::size_t next = 0; next < island.nodes.size(); ++next) {
        const Index index = island.nodes[next];
        const WalkNode& here = graph_[index];
        const Point place = world_to_units(here.place);
        box = box.merged_with(here.is_whole_polygon ? bounds_of(sampler_.level().polygons[here.polygon].corners)
                                                    : Box{place, place});
        island.area += here.area;
        const auto walks_back = [index](const WalkLink& link) { return link.to == index && link.is_walk; };
        for (const WalkLink& link : here.links) {
            if (!link.is_walk || island_of_[link.to] != none ||
                std::ranges::none_of(graph_[link.to].links, walks_back))
                continue;
            island_of_[link.to] = count_of(all_);
            island.nodes.push_back(link.to);
        }
    }
    island.extent = units_to_world(std::max(box.high.x - box.low.x, box.high.y - box.low.y));
    all_.push_back(std::move(island));
}

double Islands::run_up_energy(Index node) const {
    const PlayerMetrics& metrics = sampler_.metrics();
    assert(island_of_[node] != none);
    const double push = metrics.acceleration * std::min(sampler_.traction_in(graph_[node].polygon), 1.0);
    // At the foot of a steep floor, the bend onto it has already cost energy.
    const HeightSample& there = graph_[node].sample;
    const double kept = there.is_standable ? 1 : energy_kept_over_bend({}, there.grade);
    return kept * std::min(metrics.speed * metrics.speed / 2, push * all_[island_of_[node]].extent) /
           metrics.gravity;
}

void Islands::arrive(Index node, double energy) {
    const WalkNode& there = graph_[node];
    double& best = best_energy_[node];
    if (best != unvisited && energy < best + min_gain_) return;
    if (best == unvisited) result_.nodes.push_back(node);
    best = energy;
    if (const Index island = island_of_[node]; island != none) {
        if (!is_in_result_[island]) result_.islands.push_back(island);
        is_in_result_[island] = true;
        // The island's own search covers the rest, unless the player skids across it faster than a run-up.
        const bool skids = !there.sample.is_standable || sampler_.traction_in(there.polygon) < 1;
        if (there.is_whole_polygon || !skids || energy < run_up_energy(node) + min_energy) return;
    }
    heap_.push_back({there.sample.low + energy, energy, node});
    std::push_heap(heap_.begin(), heap_.end());
}

void Islands::expand(const Visit& visit) {
    const PlayerMetrics& metrics = sampler_.metrics();
    const WalkNode& here = graph_[visit.node];
    const double hold = sampler_.traction_in(here.polygon);
    const bool is_gliding = !here.sample.is_standable || hold < 1;
    const double top_speed =
        fine_to_world(max_move_per_tick) * std::hypot(1, here.sample.grade.x, here.sample.grade.y);
    const double energy = std::min(visit.energy, top_speed * top_speed / 2 / metrics.gravity);
    const double speed = std::sqrt(2 * metrics.gravity * energy);
    for (const WalkLink& link : here.links) {
        const WalkNode& there = graph_[link.to];
        const double rise = link.end - link.start - link.step;
        const double kept = energy_kept_over_bend(here.sample.grade, there.sample.grade);
        const double left = energy * kept - rise - hold * link.length;
        if (left < 0 && !link.is_walk && !is_downhill(link)) continue;
        arrive(link.to, std::max(left, 0.0));
        if (!link.tries_jumps || energy < min_energy || jump_budget_ < 0) continue;
        for (const Index landing : jump_landings(sampler_, graph_, visit.node, link, speed, is_gliding)) {
            jump_budget_ -= sampler_.sample_cost(graph_[landing].polygon);
            // A landing cannot give more energy than the jump began with.
            const HeightSample& below = graph_[landing].sample;
            const double spare = std::clamp(link.start + energy - below.low, 0.0, energy);
            arrive(landing, spare * energy_kept_over_bend({}, below.grade) / 2);
        }
    }
}

SearchResult Islands::run_search(std::span<const Index> sources, std::int64_t max_visits) {
    // Entries of `result_.islands` before this one are all sources.
    std::size_t first_other = 0;
    for (std::int64_t visits = 0; !heap_.empty(); ++visits) {
        while (first_other < result_.islands.size() &&
               std::ranges::binary_search(sources, result_.islands[first_other]))
            ++first_other;
        if (visits >= max_visits && first_other < result_.islands.size()) {
            result_.is_truncated = true;
            heap_.clear();
            break;
        }
        --visits_left_;
        if (visits_left_ < 0 && visits_left_ % visits_per_doubling == 0) min_gain_ *= 2;
        std::pop_heap(heap_.begin(), heap_.end());
        const Visit visit = heap_.back();
        heap_.pop_back();
        if (visit.energy >= best_energy_[visit.node]) expand(visit);
    }
    for (const Index node : result_.nodes) best_energy_[node] = unvisited;
    for (const Index island : result_.islands) is_in_result_[island] = false;
    std::ranges::sort(result_.islands);
    return std::exchange(result_, {});
}

SearchResult Islands::search_from_islands(std::span<const Index> islands, std::int64_t max_visits) {
    assert(std::ranges::is_sorted(islands));
    std::vector<Index> sources;
    for (const Index island : islands)
        sources.insert(sources.end(), all_[island].nodes.begin(), all_[island].nodes.end());
    result_.nodes = sources;
    for (const Index node : sources) best_energy_[node] = run_up_energy(node);
    for (const Index node : sources) expand({0, run_up_energy(node), node});
    return run_search(islands, max_visits);
}

SearchResult Islands::search_from_node(Index node, std::int64_t max_visits) {
    arrive(node, 0);
    return run_search({}, max_visits);
}

}  // namespace talus

// Finds places that the player can get into, and then neither leave nor die in.
#include "MapEditing/Reachability/IslandGraph.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Reachability/EscapeBot.h"
#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {
namespace {

/// The bot has escaped if it gets this far from where it came to rest. In a larger place, random moves would prove
/// nothing.
constexpr Fine escape_distance = 3 * fine_per_world;
/// Positions within one square of this size count as one.
constexpr Fine cell_size = fine_per_world / 4;

constexpr int max_slide_ticks = 150;
/// Time to escape from a dead end of the graph.
constexpr int confirmation_ticks = 2000;
/// Time to escape from any other place, before that is called a trap.
constexpr int max_escape_ticks = 12'000;
/// The bot's budget for a level. When it runs out, the graph's answer stands.
constexpr std::int64_t base_work = 50'000;
constexpr std::int64_t work_per_node = 100;
constexpr std::int64_t max_work = 1'000'000;
/// A second budget, for levels in which each move is slow: a limit on `EscapeBot::move_cost`. It is lower in a
/// dense level, where a body touches many small polygons at once.
constexpr std::int64_t max_move_cost = 3'000'000;
constexpr std::int64_t max_move_cost_if_dense = 600'000;
constexpr Index dense_level_nodes = 50'000;

bool share_a_polygon(const Trap& trap, const std::set<Index>& polygons) {
    return std::ranges::any_of(trap.polygons, [&](Index polygon) { return polygons.contains(polygon); });
}

bool moves_only_once(const Motion& motion) {
    const MotionTrigger trigger = motion.rules.trigger;
    return !motion.key_ticks.empty() &&
           (trigger == MotionTrigger::start
                ? motion.rules.mode != MotionMode::loop
                : trigger == MotionTrigger::enter && motion.rules.mode == MotionMode::once);
}

class TrapFinder {
public:
    TrapFinder(const IslandGraph& island_graph, const Physics& physics, const ScenarioSettings& settings)
        : island_graph_(island_graph),
          level_(island_graph.sampler().level()),
          graph_(island_graph.graph()),
          islands_(island_graph.islands()),
          physics_(physics),
          settings_(settings),
          components_(island_graph.components()),
          is_goal_(open_floor_nodes(island_graph.sampler(), graph_)),
          work_limit_(std::min(base_work + work_per_node * count_of(graph_.all()), max_work)),
          move_cost_limit_(count_of(graph_.all()) > dense_level_nodes ? max_move_cost_if_dense : max_move_cost) {
        std::vector<Index> ends = island_graph.exits();
        if (ends.empty()) ends = main_islands();
        for (const std::vector<Index>* more : {&island_graph.blank_terminals(), &island_graph.deadly_islands()})
            ends.insert(ends.end(), more->begin(), more->end());
        has_way_out_ = island_graph.leading_to(ends);
        for (const Index island :
             std::set(island_graph.deadly_islands().begin(), island_graph.deadly_islands().end())) {
            for (const Index node : islands_.all()[island].nodes) is_goal_[node] = true;
        }
        for (const Index node : island_graph.standing_starts()) is_goal_[node] = true;
    }

    std::vector<Trap> find() && {
        for (const std::vector<Index>& component : components_) {
            if (has_way_out_[component.front()] || !island_graph_.is_dead_end(component) || is_groove(component))
                continue;
            Trap trap = trap_of(component);
            if (is_near_slope(level_, trap.polygons) && !bot_escapes(component)) add(std::move(trap));
        }
        for (const Index node : suspect_nodes()) {
            if (has_used_budget(1)) break;
            try_from(graph_[node]);
        }
        return std::move(traps_);
    }

private:
    /// A polygon, and a square of the map.
    using Cell = std::tuple<Index, Fine, Fine>;

    static Cell cell_of(Index polygon, FinePoint place) {
        constexpr Fine offset = 64 * fine_per_world;
        return {polygon, (place.x + offset) / cell_size, (place.y + offset) / cell_size};
    }

    EscapeBot& bot() {
        if (!bot_) bot_.emplace(island_graph_.sampler(), physics_, settings_);
        return *bot_;
    }

    /// Whether the bot has used more than 1 / `divisor` of either budget.
    bool has_used_budget(int divisor) {
        return bot().work_done() > work_limit_ / divisor || bot().move_cost() > move_cost_limit_ / divisor;
    }

    /// In a level with no exit, the player is meant to be in the largest component, unless that is only a small
    /// hollow.
    std::vector<Index> main_islands() const {
        const auto area_of = [&](const std::vector<Index>& component) {
            double area = 0;
            for (const Index island : component) area += islands_.all()[island].area;
            return area;
        };
        const auto largest = std::ranges::max_element(components_, {}, area_of);
        if (largest != components_.end() && area_of(*largest) >= min_open_area) return *largest;
        std::vector<Index> starts;
        for (const Index node : island_graph_.standing_starts()) starts.push_back(islands_.island_of(node));
        return starts;
    }

    /// Whether a component is so narrow that the ledges on each side hold the player up.
    bool is_groove(const std::vector<Index>& component) const {
        const Island& island = islands_.all()[component.front()];
        const auto is_whole = [&](Index node) { return graph_[node].is_whole_polygon; };
        return component.size() == 1 && std::ranges::all_of(island.nodes, is_whole) &&
               island.area < 2 * units_to_world(wall_clearance) * island.extent;
    }

    Trap trap_of(const std::vector<Index>& component) const {
        std::set<Index> polygons;
        const WalkNode* lowest = &graph_[islands_.all()[component.front()].nodes.front()];
        for (const Index island : component) {
            for (const Index index : islands_.all()[island].nodes) {
                const WalkNode& node = graph_[index];
                polygons.insert(node.polygon);
                if (std::pair(!node.sample.is_standable, node.sample.low) <
                    std::pair(!lowest->sample.is_standable, lowest->sample.low))
                    lowest = &node;
            }
        }
        return {{polygons.begin(), polygons.end()}, lowest->polygon, lowest->place};
    }

    /// Traps that share a polygon are merged.
    void add(Trap trap) {
        const auto known = std::ranges::find_if(trap.polygons, [&](Index i) { return trap_in_.contains(i); });
        const Index number = known == trap.polygons.end() ? count_of(traps_) : trap_in_[*known];
        if (number == count_of(traps_)) traps_.push_back({{}, trap.polygon, trap.place});
        std::vector<Index>& polygons = traps_[number].polygons;
        for (const Index polygon : trap.polygons) {
            if (trap_in_.emplace(polygon, number).second)
                polygons.insert(std::ranges::upper_bound(polygons, polygon), polygon);
        }
    }

    /// `none` unless the bot is standing on a floor that holds it.
    Index node_under_bot() {
        const Player& player = bot().player();
        if (!player.grounded || player.stance == Stance::sliding || player.support.polygon != player.polygon)
            return none;
        const Index node = graph_.near(player.polygon, to_world(player.position));
        const bool is_standable =
            graph_[node].fits && graph_[node].sample.is_standable &&
            island_graph_.sampler().at(player.polygon, to_world(player.position)).is_standable;
        return is_standable ? node : none;
    }

    /// A node may be against a wall, so this also tries points toward the polygon's centre.
    bool put_bot_near(const WalkNode& node) {
        const WorldPoint middle = polygon_centre(level_, node.polygon);
        return std::ranges::any_of(std::array{1.0 / 32, 0.25, 0.5}, [&](double share) {
            return bot().put_at(node.polygon, point_between(node.place, middle, share));
        });
    }

    bool bot_escapes(const std::vector<Index>& component) {
        const WalkNode& start = graph_[islands_.all()[component.front()].nodes.front()];
        if (has_used_budget(2) || !put_bot_near(start)) return false;
        for (int tick = 0; tick < confirmation_ticks; ++tick) {
            // The bot slides to the bottom first.
            if (tick < max_slide_ticks && !bot().is_settled())
                bot().wait();
            else
                bot().move_randomly();
            const Index node = node_under_bot();
            if (node != none && has_way_out_[islands_.island_of(node)] && (is_goal_[node] || bot().is_settled()))
                return true;
        }
        return false;
    }

    /// The visited nodes near a slope and off open floor. The lowest come first, so that later slides soon reach a
    /// place that has been tried.
    std::vector<Index> suspect_nodes() const {
        std::vector<Index> suspects;
        for (Index i = 0; i < count_of(graph_.all()); ++i) {
            if (island_graph_.is_visited(i) && !is_goal_[i] && is_near_slope(level_, {&graph_[i].polygon, 1}))
                suspects.push_back(i);
        }
        std::ranges::stable_sort(suspects, {}, [&](Index i) { return graph_[i].sample.low; });
        return suspects;
    }

    /// Whether the bot is in a known trap, or somewhere that only the graph can judge.
    bool is_attempt_over() {
        const Index polygon = bot().player().polygon;
        const Index node = node_under_bot();
        return (node != none && (is_goal_[node] || island_graph_.has_effect(polygon))) ||
               bot().has_unsimulated_mover(polygon) || (bot().is_settled() && trap_in_.contains(polygon));
    }

    /// Drops the bot at a node. Returns whether it comes to rest somewhere that has not been tried.
    bool slide_from(const WalkNode& node) {
        const Player& player = bot().player();
        Cell last = cell_of(node.polygon, world_to_fine(node.place));
        if (slid_through_.contains(last) || !put_bot_near(node)) return false;
        slid_through_.insert(last);
        for (int tick = 0; tick < max_slide_ticks; ++tick) {
            bot().wait();
            if (is_attempt_over()) return false;
            if (player.grounded && player.travelled == FinePoint{}) break;
            // An earlier slide has already been followed from this cell.
            const Cell cell = cell_of(player.polygon, player.position);
            if (std::exchange(last, cell) != cell && !slid_through_.insert(cell).second && !bot().is_settled())
                return false;
        }
        return true;
    }

    /// Returns the polygons that the bot is shut in, or nothing if it escapes.
    std::set<Index> try_to_escape() {
        const Player& player = bot().player();
        const FinePoint rest = player.position;
        const Cell rest_cell = cell_of(player.polygon, rest);
        std::set<Cell> visited{rest_cell};
        std::set<Index> late_polygons;
        for (int tick = 0; tick < max_escape_ticks; ++tick) {
            bot().move_randomly();
            if (is_longer_than(player.position - rest, escape_distance)) {
                // Only the first cell is cleared: the others may be part of a larger trap.
                decided_.insert(rest_cell);
                return {};
            }
            const Cell cell = cell_of(player.polygon, player.position);
            // A body can be wedged at one point of a free cell, so the bot must show that it can move.
            const bool has_moved = is_longer_than(player.position - rest, cell_size);
            if (is_attempt_over() || (has_moved && bot().is_settled() && decided_.contains(cell))) {
                late_polygons.clear();
                break;
            }
            if (!bot().is_settled()) continue;
            visited.insert(cell);
            if (tick >= max_escape_ticks / 2) late_polygons.insert(player.polygon);
        }
        decided_.merge(visited);
        return late_polygons;
    }

    void try_from(const WalkNode& node) {
        std::set<Index> polygons = slide_from(node) ? try_to_escape() : std::set<Index>{};
        if (polygons.empty()) return;
        for (int tick = 0; tick < max_slide_ticks; ++tick) bot().wait();
        const Player& player = bot().player();
        polygons.insert(player.polygon);
        Trap trap{{polygons.begin(), polygons.end()}, player.polygon, to_world(player.position)};
        if (is_near_slope(level_, trap.polygons)) add(std::move(trap));
    }

    const IslandGraph& island_graph_;
    const Level& level_;
    const WalkGraph& graph_;
    const Islands& islands_;
    const Physics& physics_;
    const ScenarioSettings& settings_;
    Graph components_;
    /// Indexed by island.
    std::vector<bool> has_way_out_;
    /// For each node, whether reaching it ends an attempt.
    std::vector<bool> is_goal_;

    std::int64_t work_limit_;
    std::int64_t move_cost_limit_;
    /// Created on first use.
    std::optional<EscapeBot> bot_;
    std::set<Cell> slid_through_;
    std::set<Cell> decided_;
    std::vector<Trap> traps_;
    /// From a polygon to its index in `traps_`.
    std::map<Index, Index> trap_in_;
};

/// Fixes each motion that runs once, and is not idle, at its last key. Returns the polygons that they move.
std::vector<Index> finish_motions(Level& level, const std::vector<Index>& idle) {
    std::vector<Index> moved;
    for (Index i = 0; i < count_of(level.motions); ++i) {
        Motion& motion = level.motions[i];
        if (!moves_only_once(motion) || std::ranges::binary_search(idle, i)) continue;
        motion.key_ticks.clear();
        for (MotionTarget& target : motion.targets) {
            target.poses = {target.poses.back()};
            level.polygons[target.polygon].surface_of(motion.surface) = target.poses.back();
            moved.push_back(target.polygon);
        }
    }
    return moved;
}

}  // namespace

std::vector<Trap> find_traps(const IslandGraph& island_graph, const Reachability& reach, const Physics& physics,
                             const ScenarioSettings& settings) {
    std::vector<Trap> traps = TrapFinder(island_graph, physics, settings).find();
    if (std::ranges::none_of(island_graph.sampler().level().motions, moves_only_once)) return traps;

    // The graph allows every pose of a motion, but a floor that sinks once never comes back.
    Level finished = island_graph.sampler().level();
    std::vector<Index> moved = finish_motions(finished, reach.idle_motions);
    std::erase_if(moved, [&](Index polygon) { return !reach.is_reached[polygon]; });
    const std::set<Index> is_moved(moved.begin(), moved.end());
    std::set<Index> is_named;
    for (const Trap& trap : traps) is_named.insert(trap.polygons.begin(), trap.polygons.end());
    const IslandGraph afterward(finished, island_graph.sampler().metrics(), settings, moved);
    for (Trap& trap : TrapFinder(afterward, physics, settings).find()) {
        if (share_a_polygon(trap, is_moved) && !share_a_polygon(trap, is_named)) traps.push_back(std::move(trap));
    }
    return traps;
}

}  // namespace talus

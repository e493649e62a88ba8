#include "MapEditing/Reachability/Traps.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Reachability/EscapeBot.h"
#include "MapEditing/Reachability/OpenFloor.h"

namespace talus {
namespace {

/// The bot is not shut in if it gets this far from where it came to rest (3 WU). In a larger place random moves
/// would prove nothing.
constexpr Fine escape_distance = 3 * fine_per_world;
/// Places in a square of this side (1/4 WU) count as one.
constexpr Fine cell_size = fine_per_world / 4;

// In ticks.
constexpr int longest_slide = 150;
/// The bot has this long to get out of a place that the graph takes for a trap.
constexpr int second_opinion = 2000;
/// It has this long before a place that the graph does not is called one.
constexpr int longest_struggle = 12'000;
/// The bot's time in a level. When it runs out, the graph's answer stands.
constexpr std::int64_t spare_work = 50'000;
constexpr std::int64_t work_per_foothold = 100;
constexpr std::int64_t most_work = 1'000'000;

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
    TrapFinder(const IslandGraph& expedition, const Physics& physics, const ScenarioSettings& settings)
        : expedition_(expedition),
          level_(expedition.sampler().level()),
          footholds_(expedition.footholds()),
          grounds_(expedition.grounds()),
          physics_(physics),
          settings_(settings),
          circuits_(expedition.circuits()),
          is_goal_(open_ground(expedition.sampler(), footholds_)),
          work_limit_(std::min(spare_work + work_per_foothold * count_of(footholds_.all()), most_work)) {
        std::vector<Index> ends = expedition.exits();
        if (ends.empty()) ends = home();
        for (const std::vector<Index>* more : {&expedition.blanks(), &expedition.deaths()})
            ends.insert(ends.end(), more->begin(), more->end());
        has_way_out_ = expedition.leading_to(ends);
        for (const Index ground : std::set(expedition.deaths().begin(), expedition.deaths().end())) {
            for (const Index foothold : grounds_.all()[ground].footholds) is_goal_[foothold] = true;
        }
        for (const Index foothold : expedition.standing_starts()) is_goal_[foothold] = true;
    }

    std::vector<Trap> find() && {
        for (const std::vector<Index>& circuit : circuits_) {
            if (has_way_out_[circuit.front()] || !expedition_.is_dead_end(circuit) || is_a_groove(circuit))
                continue;
            Trap trap = trap_of(circuit);
            if (is_near_slope(level_, trap.polygons) && !bot_gets_out_of(circuit)) add(std::move(trap));
        }
        for (const Index foothold : doubtful_footholds()) {
            if (bot().work_done() > work_limit_) break;
            try_from(footholds_[foothold]);
        }
        return std::move(traps_);
    }

private:
    /// The polygon, and the square of the map.
    using Cell = std::tuple<Index, Fine, Fine>;

    static Cell cell_of(Index polygon, FinePoint place) {
        constexpr Fine offset = 64 * fine_per_world;
        return {polygon, (place.x + offset) / cell_size, (place.y + offset) / cell_size};
    }

    EscapeBot& bot() {
        if (!bot_) bot_.emplace(expedition_.sampler(), physics_, settings_);
        return *bot_;
    }

    /// With no exit to make for, the largest part of the level is where the player is meant to be; unless it is
    /// only a hollow that they slide or fall into.
    std::vector<Index> home() const {
        const auto area_of = [&](const std::vector<Index>& circuit) {
            double area = 0;
            for (const Index ground : circuit) area += grounds_.all()[ground].area;
            return area;
        };
        const auto largest = std::ranges::max_element(circuits_, {}, area_of);
        if (largest != circuits_.end() && area_of(*largest) >= least_open_area) return *largest;
        std::vector<Index> starts;
        for (const Index foothold : expedition_.standing_starts()) starts.push_back(grounds_.ground_of(foothold));
        return starts;
    }

    /// The ledges to each side of one hold the player up.
    bool is_a_groove(const std::vector<Index>& circuit) const {
        const Ground& ground = grounds_.all()[circuit.front()];
        const auto is_whole = [&](Index foothold) { return footholds_[foothold].is_whole_polygon; };
        return circuit.size() == 1 && std::ranges::all_of(ground.footholds, is_whole) &&
               ground.area < 2 * units_to_world(wall_clearance) * ground.extent;
    }

    Trap trap_of(const std::vector<Index>& circuit) const {
        std::set<Index> polygons;
        const WalkNode* lowest = &footholds_[grounds_.all()[circuit.front()].footholds.front()];
        for (const Index ground : circuit) {
            for (const Index index : grounds_.all()[ground].footholds) {
                const WalkNode& foothold = footholds_[index];
                polygons.insert(foothold.polygon);
                if (std::pair(!foothold.sounding.is_standable, foothold.sounding.low) <
                    std::pair(!lowest->sounding.is_standable, lowest->sounding.low))
                    lowest = &foothold;
            }
        }
        return {{polygons.begin(), polygons.end()}, lowest->polygon, lowest->place};
    }

    /// Traps that share a polygon make one.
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
    Index foothold_under_bot() {
        const Player& player = bot().player();
        if (!player.grounded || player.stance == Stance::sliding || player.support.polygon != player.polygon)
            return none;
        const Index foothold = footholds_.near(player.polygon, to_world(player.position));
        const bool is_standable = footholds_[foothold].fits && footholds_[foothold].sounding.is_standable &&
                                  expedition_.sampler().at(player.polygon, to_world(player.position)).is_standable;
        return is_standable ? foothold : none;
    }

    /// A lattice goes right up to the walls, so it tries points toward the middle of the polygon too.
    bool put_bot_near(const WalkNode& foothold) {
        const WorldPoint middle = to_world(centre_of(level_.polygons[foothold.polygon].corners));
        return std::ranges::any_of(std::array{1.0 / 32, 0.25, 0.5}, [&](double share) {
            return bot().put_at(foothold.polygon, point_between(foothold.place, middle, share));
        });
    }

    bool bot_gets_out_of(const std::vector<Index>& circuit) {
        const WalkNode& start = footholds_[grounds_.all()[circuit.front()].footholds.front()];
        if (bot().work_done() > work_limit_ / 2 || !put_bot_near(start)) return false;
        for (int tick = 0; tick < second_opinion; ++tick) {
            // It slides to the bottom first.
            if (tick < longest_slide && !bot().is_settled())
                bot().wait();
            else
                bot().struggle();
            const Index foothold = foothold_under_bot();
            if (foothold != none && has_way_out_[grounds_.ground_of(foothold)] &&
                (is_goal_[foothold] || bot().is_settled()))
                return true;
        }
        return false;
    }

    /// Those that the player gets to near a slope, off open ground. The lowest come first, so that the bot soon
    /// slides into a place that it has tried.
    std::vector<Index> doubtful_footholds() const {
        std::vector<Index> doubtful;
        for (Index i = 0; i < count_of(footholds_.all()); ++i) {
            if (expedition_.is_passed(i) && !is_goal_[i] && is_near_slope(level_, {&footholds_[i].polygon, 1}))
                doubtful.push_back(i);
        }
        std::ranges::stable_sort(doubtful, {}, [&](Index i) { return footholds_[i].sounding.low; });
        return doubtful;
    }

    /// Whether the bot is where the graph has the last word, or in a trap that is known.
    bool is_trial_over() {
        const Index polygon = bot().player().polygon;
        const Index foothold = foothold_under_bot();
        return (foothold != none && (is_goal_[foothold] || expedition_.has_effect(polygon))) ||
               bot().has_machinery(polygon) || (bot().is_settled() && trap_in_.contains(polygon));
    }

    /// Lets the bot go from a foothold. Returns whether it ends somewhere that needs trying.
    bool slide_from(const WalkNode& foothold) {
        const Player& player = bot().player();
        Cell last = cell_of(foothold.polygon, world_to_fine(foothold.place));
        if (slid_through_.contains(last) || !put_bot_near(foothold)) return false;
        slid_through_.insert(last);
        for (int tick = 0; tick < longest_slide; ++tick) {
            bot().wait();
            if (is_trial_over()) return false;
            if (player.grounded && player.travelled == FinePoint{}) break;
            // Another slide has gone on from here already.
            const Cell cell = cell_of(player.polygon, player.position);
            if (std::exchange(last, cell) != cell && !slid_through_.insert(cell).second && !bot().is_settled())
                return false;
        }
        return true;
    }

    /// Returns the polygons that the bot ends up shut in; none if it gets away.
    std::set<Index> struggle() {
        const Player& player = bot().player();
        const FinePoint rest = player.position;
        const Cell rest_cell = cell_of(player.polygon, rest);
        std::set<Cell> visited{rest_cell};
        std::set<Index> late_polygons;
        for (int tick = 0; tick < longest_struggle; ++tick) {
            bot().struggle();
            if (is_longer_than(player.position - rest, escape_distance)) {
                // The cells on the way may be in a trap that reaches this far.
                decided_.insert(rest_cell);
                return {};
            }
            const Cell cell = cell_of(player.polygon, player.position);
            // A body can be wedged at one point of a cell that it is free in, so it has to show that it can move.
            const bool has_moved = is_longer_than(player.position - rest, cell_size);
            if (is_trial_over() || (has_moved && bot().is_settled() && decided_.contains(cell))) {
                late_polygons.clear();
                break;
            }
            if (!bot().is_settled()) continue;
            visited.insert(cell);
            if (tick >= longest_struggle / 2) late_polygons.insert(player.polygon);
        }
        decided_.merge(visited);
        return late_polygons;
    }

    void try_from(const WalkNode& foothold) {
        std::set<Index> polygons = slide_from(foothold) ? struggle() : std::set<Index>{};
        if (polygons.empty()) return;
        for (int tick = 0; tick < longest_slide; ++tick) bot().wait();
        const Player& player = bot().player();
        polygons.insert(player.polygon);
        Trap trap{{polygons.begin(), polygons.end()}, player.polygon, to_world(player.position)};
        if (is_near_slope(level_, trap.polygons)) add(std::move(trap));
    }

    const IslandGraph& expedition_;
    const Level& level_;
    const WalkGraph& footholds_;
    const Grounds& grounds_;
    const Physics& physics_;
    const ScenarioSettings& settings_;
    Graph circuits_;
    /// By ground.
    std::vector<bool> has_way_out_;
    /// By foothold: the bot need go no farther.
    std::vector<bool> is_goal_;

    std::int64_t work_limit_;
    /// Made only if it is needed.
    std::optional<EscapeBot> bot_;
    std::set<Cell> slid_through_;
    std::set<Cell> decided_;
    std::vector<Trap> traps_;
    /// By polygon.
    std::map<Index, Index> trap_in_;
};

/// Takes each motion that runs once, and is not idle, to its last key for good. Returns the polygons that they
/// move.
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

std::vector<Trap> find_traps(const IslandGraph& expedition, const Reachability& reach, const Physics& physics,
                             const ScenarioSettings& settings) {
    std::vector<Trap> traps = TrapFinder(expedition, physics, settings).find();
    if (std::ranges::none_of(expedition.sampler().level().motions, moves_only_once)) return traps;

    // The expedition has each motion wherever suits, but a floor that sinks once never comes back.
    Level finished = expedition.sampler().level();
    std::vector<Index> moved = finish_motions(finished, reach.idle_motions);
    std::erase_if(moved, [&](Index polygon) { return !reach.is_reached[polygon]; });
    const std::set<Index> is_moved(moved.begin(), moved.end());
    std::set<Index> is_named;
    for (const Trap& trap : traps) is_named.insert(trap.polygons.begin(), trap.polygons.end());
    const IslandGraph afterward(finished, expedition.sampler().explorer(), settings, moved);
    for (Trap& trap : TrapFinder(afterward, physics, settings).find()) {
        if (share_a_polygon(trap, is_moved) && !share_a_polygon(trap, is_named)) traps.push_back(std::move(trap));
    }
    return traps;
}

}  // namespace talus

#include "MapEditing/Reachability/IslandGraph.h"

#include <algorithm>
#include <cassert>
#include <set>

#include "GameWorld/Player/PlayerStart.h"
#include "MapEditing/Reachability/UseRange.h"

namespace talus {
namespace {

/// On ice a slide can cross the whole level, so full searches from every island would take quadratic time. The
/// islands share a budget of visits instead. The base is enough to search a small level in full.
constexpr std::int64_t visits_per_node = 2;
constexpr std::int64_t base_visits = 50'000;

}  // namespace

IslandGraph::IslandGraph(const Level& level, const PlayerMetrics& metrics, const ScenarioSettings& settings,
                         std::span<const Index> other_starts)
    : level_(level),
      settings_(settings),
      sampler_(level, metrics),
      graph_(sampler_),
      islands_(sampler_, graph_),
      effects_(level.polygons.size()),
      is_visited_(graph_.all().size()),
      forward_(islands_.all().size()),
      backward_(islands_.all().size()),
      is_found_(islands_.all().size()),
      is_truncated_(islands_.all().size()) {
    find_effects();
    find_terminals();
    const auto start_at = [&](Index polygon, Point place) {
        add_arrival(polygon, to_world(place), none);
        const Index node = graph_.near(polygon, to_world(place));
        if (graph_[node].fits && graph_[node].sample.is_standable) standing_starts_.push_back(node);
    };
    for (const MapObject& object : level.objects) {
        if (object.kind == ObjectKind::player_start && is_index_of(object.polygon, level.polygons))
            start_at(object.polygon, object.position);
    }
    if (found_.empty()) start_at(default_start(level).polygon, to_units(default_start(level).position));
    starts_ = found_;
    for (const Index polygon : other_starts) add_arrival(polygon, polygon_centre(level, polygon), none);
    explore_all();
}

void IslandGraph::find_effects() {
    for (Index index = 0; index < count_of(level_.polygons); ++index) {
        const Polygon& polygon = level_.polygons[index];
        effects_[index].ends_level = polygon.type == PolygonType::exit;
        if (polygon.type == PolygonType::teleporter && is_index_of(polygon.parameter, level_.polygons))
            effects_[index].teleport = polygon.parameter;
    }
    for (const Motion& motion : level_.motions) {
        if (motion.rules.blocked != WhenBlocked::crush || motion.surface == SurfaceKind::media) continue;
        for (const MotionTarget& target : motion.targets) effects_[target.polygon].crushes = true;
    }
}

void IslandGraph::find_terminals() {
    std::set<Index> exit_terminals;
    for (Index i = 0; i < count_of(level_.terminals); ++i) {
        for (const TerminalPage& page : level_.terminals[i].pages) {
            if (page.kind == PageKind::level_teleport && page.parameter >= 0) exit_terminals.insert(i);
            if (page.kind == PageKind::polygon_teleport && is_index_of(page.parameter, level_.polygons))
                terminal_teleports_[i].push_back(page.parameter);
        }
    }
    for (const PanelLocation& panel : panels_in(level_, settings_)) {
        if (panel.type->panel_class != ControlPanelClass::terminal) continue;
        const Index terminal = panel.side->panel_parameter;
        for (const Index polygon : polygons_to_press_from(sampler_, panel)) {
            Effects& effects = effects_[polygon];
            effects.ends_level = effects.ends_level || exit_terminals.contains(terminal);
            effects.is_unknown = effects.is_unknown || !is_index_of(terminal, level_.terminals);
            if (terminal_teleports_.contains(terminal)) effects.terminals.push_back(terminal);
        }
    }
}

bool IslandGraph::has_effect(Index polygon) const {
    const Effects& effects = effects_[polygon];
    return effects.teleport != none || !effects.terminals.empty() || effects.ends_level || effects.is_unknown;
}

bool IslandGraph::is_deadly(const WalkNode& node) const {
    const PlayerMetrics& metrics = sampler_.metrics();
    const Polygon& polygon = level_.polygons[node.polygon];
    if (polygon.is_harmful()) return true;
    if (polygon.type == PolygonType::platform && level_.platforms[polygon.parameter].has(PlatformFlag::crushes))
        return true;
    if (polygon.media == none && !effects_[node.polygon].crushes) return false;

    const auto kills_at = [&](WorldPoint place) {
        const HeightSample here = sampler_.at(node.polygon, place);
        if (here.headroom() < sampler_.headroom_needed_in(node.polygon)) return false;
        if (effects_[node.polygon].crushes && here.lowest_ceiling - here.high < metrics.height) return true;
        if (polygon.media == none) return false;
        // A swimmer who cannot climb out does not die, so only media that hurts or fills the room is deadly.
        const bool hurts =
            settings_.medias[static_cast<int>(level_.medias[polygon.media].kind)].damage.type != none;
        return sampler_.max_media_height(node.polygon, place) >
               (hurts ? here.low : here.ceiling - metrics.height + metrics.eye_height);
    };
    // A ramp may dip into lava at one end only.
    return kills_at(node.place) ||
           (node.is_whole_polygon && std::ranges::any_of(winding_of(polygon.corners), kills_at));
}

void IslandGraph::record(const SearchResult& result, Index from) {
    for (const Index node : result.nodes) is_visited_[node] = true;
    for (const Index island : result.islands) {
        if (!is_found_[island]) found_.push_back(island);
        is_found_[island] = true;
        if (from == none) continue;
        forward_[from].push_back(island);
        backward_[island].push_back(from);
    }
}

void IslandGraph::add_arrival(Index polygon, WorldPoint place, Index from) {
    const Index node = graph_.nearest_fitting(polygon, place);
    if (node == none) return;
    if (const auto known = arrivals_.find(node); known != arrivals_.end()) return record({known->second}, from);
    // No real level has more starts and teleporters. Any others are followed only to the first island.
    constexpr std::size_t max_full_arrivals = 64;
    const bool is_full = arrivals_.size() < max_full_arrivals && !islands_.is_over_budget();
    const SearchResult result = islands_.search_from_node(node, is_full ? Islands::unlimited : 0);
    arrivals_[node] = result.islands;
    record(result, from);
}

void IslandGraph::explore(Index island, std::int64_t max_visits) {
    const SearchResult result = islands_.search_from_islands({&island, 1}, max_visits);
    record(result, island);
    is_truncated_[island] = result.is_truncated;

    std::set<Index> stood_in;
    for (const Index node : islands_.all()[island].nodes) {
        if (is_deadly(graph_[node])) deadly_islands_.push_back(island);
        if (graph_[node].sample.is_standable) stood_in.insert(graph_[node].polygon);
    }
    std::set<Index> teleports;
    std::set<Index> terminals;
    for (const Index polygon : stood_in) {
        const Effects& effects = effects_[polygon];
        if (effects.ends_level) exits_.push_back(island);
        if (effects.is_unknown) blank_terminals_.push_back(island);
        if (effects.teleport != none) teleports.insert(effects.teleport);
        terminals.insert(effects.terminals.begin(), effects.terminals.end());
    }
    for (const Index terminal : terminals)
        teleports.insert(terminal_teleports_[terminal].begin(), terminal_teleports_[terminal].end());
    for (const Index polygon : teleports) add_arrival(polygon, polygon_centre(level_, polygon), island);
}

// A truncated search can miss edges. That must not change which islands are reached, nor which components are dead
// ends, so both are settled by further searches from many islands at once.
void IslandGraph::explore_all() {
    const std::int64_t budget = base_visits + visits_per_node * count_of(graph_.all());
    const std::int64_t share = budget / std::max(count_of(islands_.all()), 1);
    std::size_t explored = 0;
    std::size_t completed = 0;
    for (std::int64_t deeper = budget; explored < found_.size();) {
        while (explored < found_.size()) explore(found_[explored++], share);
        std::vector<Index> unfinished;
        for (; completed < explored; ++completed) {
            if (is_truncated_[found_[completed]]) unfinished.push_back(found_[completed]);
        }
        std::ranges::sort(unfinished);
        if (!unfinished.empty()) record(islands_.search_from_islands(unfinished), none);
        while (explored == found_.size() && deepen_dead_ends(deeper)) deeper += deeper / 2;
    }
}

/// Searches again from each dead end whose search was truncated. Returns false if there is none.
bool IslandGraph::deepen_dead_ends(std::int64_t visits) {
    if (std::ranges::count(is_truncated_, true) == 0) return false;
    Graph suspects = components();
    std::erase_if(suspects, [&](const std::vector<Index>& component) {
        return !is_dead_end(component) ||
               std::ranges::none_of(component, [&](Index island) { return is_truncated_[island]; });
    });
    for (const std::vector<Index>& component : suspects) {
        const SearchResult result = islands_.search_from_islands(component, visits / count_of(suspects));
        record(result, component.front());
        for (const Index island : component) is_truncated_[island] = result.is_truncated;
    }
    return !suspects.empty();
}

Graph IslandGraph::components() const {
    Graph all = strongly_connected_components(forward_, backward_);
    std::erase_if(all, [&](const std::vector<Index>& component) { return !is_found_[component.front()]; });
    return all;
}

bool IslandGraph::is_dead_end(const std::vector<Index>& component) const {
    assert(std::ranges::is_sorted(component));
    const auto is_member = [&](Index island) { return std::ranges::binary_search(component, island); };
    return std::ranges::all_of(component,
                               [&](Index island) { return std::ranges::all_of(forward_[island], is_member); });
}

/// Nodes are in polygon order, so a duplicate crossing is among the last added.
void IslandGraph::add_crossings(const WalkNode& node, std::vector<LineCrossing>& crossings) const {
    for (const WalkLink& link : node.links) {
        const bool is_walk = node.sample.is_standable && graph_[link.to].sample.is_standable;
        const bool is_slide = is_downhill(link) && !graph_[link.to].is_braced;
        if (link.edge == none || !is_visited_[link.to] || !(is_walk || is_slide)) continue;
        const Edge& edge = level_.polygons[node.polygon].edges[link.edge];
        const LineCrossing crossing{edge.line, node.polygon, edge.neighbour, link.at, is_walk};
        const auto known = std::find_if(crossings.rbegin(), crossings.rend(), [&](const LineCrossing& other) {
            return other.from != crossing.from || other.line == crossing.line;
        });
        if (known == crossings.rend() || known->from != crossing.from) {
            crossings.push_back(crossing);
        } else if (is_walk && !known->is_walk) {
            *known = crossing;
        }
    }
}

Reachability IslandGraph::reach() const {
    const std::vector<bool> nowhere(level_.polygons.size());
    Reachability reach{nowhere, nowhere, nowhere};
    reach.finds_exit = !exits_.empty();
    reach.meets_blank_terminal = !blank_terminals_.empty();
    reach.idle_motions = sampler_.metrics().idle_motions;
    const std::vector<bool> can_return_to_start = leading_to(starts_);
    for (Index i = 0; i < count_of(is_visited_); ++i) {
        if (!is_visited_[i]) continue;
        const Index polygon = graph_[i].polygon;
        reach.is_reached[polygon] = true;
        add_crossings(graph_[i], reach.crossings);
        if (!graph_[i].sample.is_standable) continue;
        reach.is_stood_in[polygon] = true;
        if (can_return_to_start[islands_.island_of(i)]) reach.can_return_to_start[polygon] = true;
    }
    return reach;
}

}  // namespace talus

#include "MapEditing/Reachability/IslandGraph.h"

#include <algorithm>
#include <set>

#include "GameWorld/Player/PlayerStart.h"
#include "MapEditing/Reachability/UseRange.h"

namespace talus {
namespace {

/// On ice a slide can cross the whole level, so following it from every ground would take time by the square of the
/// level's size. The grounds share this many visits for each foothold instead.
constexpr std::int64_t visits_per_foothold = 2;
/// With this many more, a small level is followed in full.
constexpr std::int64_t spare_visits = 50'000;

}  // namespace

IslandGraph::IslandGraph(const Level& level, const PlayerMetrics& explorer, const ScenarioSettings& settings,
                         std::span<const Index> other_starts)
    : level_(level),
      settings_(settings),
      sampler_(level, explorer),
      footholds_(sampler_),
      grounds_(sampler_, footholds_),
      effects_(level.polygons.size()),
      is_passed_(footholds_.all().size()),
      onward_(grounds_.all().size()),
      backward_(grounds_.all().size()),
      is_found_(grounds_.all().size()),
      is_cut_short_(grounds_.all().size()) {
    find_effects();
    find_terminals();
    const auto start_at = [&](Index polygon, Point place) {
        put_down(polygon, to_world(place), none);
        const Index foothold = footholds_.near(polygon, to_world(place));
        if (footholds_[foothold].fits && footholds_[foothold].sounding.is_standable)
            standing_starts_.push_back(foothold);
    };
    for (const MapObject& object : level.objects) {
        if (object.kind == ObjectKind::player_start && is_index_of(object.polygon, level.polygons))
            start_at(object.polygon, object.position);
    }
    if (found_.empty()) start_at(default_start(level).polygon, to_units(default_start(level).position));
    starts_ = found_;
    for (const Index polygon : other_starts)
        put_down(polygon, to_world(centre_of(level.polygons[polygon].corners)), none);
    explore_all();
}

void IslandGraph::find_effects() {
    for (Index index = 0; index < count_of(level_.polygons); ++index) {
        const Polygon& polygon = level_.polygons[index];
        effects_[index].ends_level = polygon.type == PolygonType::exit;
        has_exit_ = has_exit_ || effects_[index].ends_level;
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
    for (const PanelSite& panel : panels_in(level_, settings_)) {
        if (panel.type->panel_class != ControlPanelClass::terminal) continue;
        const Index terminal = panel.side->panel_parameter;
        has_exit_ = has_exit_ || exit_terminals.contains(terminal);
        for (const Index polygon : polygons_to_press_from(sampler_, settings_, panel)) {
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

bool IslandGraph::is_deadly(const WalkNode& foothold) const {
    const PlayerMetrics& explorer = sampler_.explorer();
    const Polygon& polygon = level_.polygons[foothold.polygon];
    if (polygon.is_harmful()) return true;
    if (polygon.type == PolygonType::platform && level_.platforms[polygon.parameter].has(PlatformFlag::crushes))
        return true;
    if (polygon.media == none && !effects_[foothold.polygon].crushes) return false;

    const auto kills_at = [&](WorldPoint place) {
        const HeightSample here = sampler_.at(foothold.polygon, place);
        if (here.headroom() < sampler_.height_in(foothold.polygon)) return false;
        if (effects_[foothold.polygon].crushes && here.lowest_ceiling - here.high < explorer.height) return true;
        if (polygon.media == none) return false;
        // A swimmer who cannot climb out is not done for, so only a liquid that hurts or fills the room counts.
        const bool hurts =
            settings_.medias[static_cast<int>(level_.medias[polygon.media].kind)].damage.type != none;
        return sampler_.high_water_at(foothold.polygon, place) >
               (hurts ? here.low : here.ceiling - explorer.height + explorer.eye_height);
    };
    // A ramp may dip into lava at one end only.
    return kills_at(foothold.place) ||
           (foothold.is_whole_polygon && std::ranges::any_of(winding_of(polygon.corners), kills_at));
}

void IslandGraph::note(const Outing& outing, Index from) {
    for (const Index foothold : outing.footholds) is_passed_[foothold] = true;
    for (const Index ground : outing.grounds) {
        if (!is_found_[ground]) found_.push_back(ground);
        is_found_[ground] = true;
        if (from == none) continue;
        onward_[from].push_back(ground);
        backward_[ground].push_back(from);
    }
}

void IslandGraph::put_down(Index polygon, WorldPoint place, Index from) {
    const Index foothold = footholds_.fitting_near(polygon, place);
    if (foothold == none) return;
    if (const auto known = landings_.find(foothold); known != landings_.end()) return note({known->second}, from);
    // No real level has more starts and teleporters than this. Any more are followed only to their first rest.
    constexpr std::size_t most_full_landings = 64;
    const Outing outing =
        grounds_.outing_from_foothold(foothold, landings_.size() < most_full_landings ? Grounds::unlimited : 0);
    landings_[foothold] = outing.grounds;
    note(outing, from);
}

void IslandGraph::explore(Index ground, std::int64_t most_visits) {
    const Outing outing = grounds_.outing_from_grounds({&ground, 1}, most_visits);
    note(outing, ground);
    is_cut_short_[ground] = outing.is_cut_short;

    std::set<Index> stood_in;
    for (const Index foothold : grounds_.all()[ground].footholds) {
        if (is_deadly(footholds_[foothold])) deaths_.push_back(ground);
        if (footholds_[foothold].sounding.is_standable) stood_in.insert(footholds_[foothold].polygon);
    }
    std::set<Index> teleports;
    std::set<Index> terminals;
    for (const Index polygon : stood_in) {
        const Effects& effects = effects_[polygon];
        if (effects.ends_level) exits_.push_back(ground);
        if (effects.is_unknown) blanks_.push_back(ground);
        if (effects.teleport != none) teleports.insert(effects.teleport);
        terminals.insert(effects.terminals.begin(), effects.terminals.end());
    }
    for (const Index terminal : terminals)
        teleports.insert(terminal_teleports_[terminal].begin(), terminal_teleports_[terminal].end());
    for (const Index polygon : teleports)
        put_down(polygon, to_world(centre_of(level_.polygons[polygon].corners)), ground);
}

// A search that is cut short can leave out ways between grounds. Two results must not suffer from that: which
// circuits are dead ends, and where the player gets to at all. Each is put right by searches from many grounds at
// once.
void IslandGraph::explore_all() {
    const std::int64_t budget = spare_visits + visits_per_foothold * count_of(footholds_.all());
    const std::int64_t share = budget / std::max(count_of(grounds_.all()), 1);
    std::size_t explored = 0;
    std::size_t completed = 0;
    for (std::int64_t deeper = budget; explored < found_.size();) {
        while (explored < found_.size()) explore(found_[explored++], share);
        std::vector<Index> unfinished;
        for (; completed < explored; ++completed) {
            if (is_cut_short_[found_[completed]]) unfinished.push_back(found_[completed]);
        }
        std::ranges::sort(unfinished);
        if (!unfinished.empty()) note(grounds_.outing_from_grounds(unfinished), none);
        while (explored == found_.size() && deepen_dead_ends(deeper)) deeper += deeper / 2;
    }
}

/// Searches again from each dead end that may not be one. Returns false if there is none.
bool IslandGraph::deepen_dead_ends(std::int64_t visits) {
    if (std::ranges::count(is_cut_short_, true) == 0) return false;
    Graph doubtful = circuits();
    std::erase_if(doubtful, [&](const std::vector<Index>& circuit) {
        return !is_dead_end(circuit) ||
               std::ranges::none_of(circuit, [&](Index ground) { return is_cut_short_[ground]; });
    });
    for (const std::vector<Index>& circuit : doubtful) {
        const Outing outing = grounds_.outing_from_grounds(circuit, visits / count_of(doubtful));
        note(outing, circuit.front());
        for (const Index ground : circuit) is_cut_short_[ground] = outing.is_cut_short;
    }
    return !doubtful.empty();
}

Graph IslandGraph::circuits() const {
    Graph all = circuits_of(onward_, backward_);
    std::erase_if(all, [&](const std::vector<Index>& circuit) { return !is_found_[circuit.front()]; });
    return all;
}

bool IslandGraph::is_dead_end(const std::vector<Index>& circuit) const {
    const auto is_member = [&](Index ground) { return std::ranges::binary_search(circuit, ground); };
    return std::ranges::all_of(circuit,
                               [&](Index ground) { return std::ranges::all_of(onward_[ground], is_member); });
}

/// Footholds come polygon by polygon, so a crossing that is known already is among the last.
void IslandGraph::add_crossings(const WalkNode& foothold, std::vector<LineCrossing>& crossings) const {
    for (const Link& link : foothold.links) {
        const bool is_walk = foothold.sounding.is_standable && footholds_[link.to].sounding.is_standable;
        const bool is_slide = is_downhill(link) && !footholds_[link.to].is_braced;
        if (link.edge == none || !is_passed_[link.to] || !(is_walk || is_slide)) continue;
        const Edge& edge = level_.polygons[foothold.polygon].edges[link.edge];
        const LineCrossing crossing{edge.line, foothold.polygon, edge.neighbour, link.at, is_walk};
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
    reach.has_exit = has_exit_;
    reach.finds_exit = !exits_.empty();
    reach.meets_blank_terminal = !blanks_.empty();
    reach.idle_motions = sampler_.explorer().idle_motions;
    const std::vector<bool> can_return_to_start = leading_to(starts_);
    for (Index i = 0; i < count_of(is_passed_); ++i) {
        if (!is_passed_[i]) continue;
        const Index polygon = footholds_[i].polygon;
        reach.is_reached[polygon] = true;
        add_crossings(footholds_[i], reach.crossings);
        if (!footholds_[i].sounding.is_standable) continue;
        reach.is_stood_in[polygon] = true;
        if (can_return_to_start[grounds_.ground_of(i)]) reach.can_return_to_start[polygon] = true;
    }
    return reach;
}

}  // namespace talus

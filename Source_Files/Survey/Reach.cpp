#include "Survey/Reach.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Player/Start.h"
#include "Survey/Graph.h"
#include "Survey/Grounds.h"
#include "Survey/Regions.h"

namespace talus {
namespace {

/// What the player can set off while standing in a polygon.
struct Effects {
    std::vector<Index> teleports;
    bool ends_level = false;
    bool is_unknown = false;
};

void add_terminal(const Level& level, Index terminal, Effects& effects) {
    if (!is_index_of(terminal, level.terminals)) {
        effects.is_unknown = true;
        return;
    }
    for (const TerminalPage& page : level.terminals[terminal].pages) {
        if (page.kind == PageKind::level_teleport && page.parameter >= 0) effects.ends_level = true;
        if (page.kind == PageKind::polygon_teleport && is_index_of(page.parameter, level.polygons))
            effects.teleports.push_back(page.parameter);
    }
}

std::vector<Effects> effects_in(const Level& level, const Settings& settings) {
    std::vector<Effects> effects(level.polygons.size());
    for (Index index = 0; index < count_of(level.polygons); ++index) {
        const Polygon& polygon = level.polygons[index];
        if (polygon.type == PolygonType::exit) effects[index].ends_level = true;
        if (polygon.type == PolygonType::teleporter && is_index_of(polygon.parameter, level.polygons))
            effects[index].teleports.push_back(polygon.parameter);
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            if (polygon.edges[i].side == none) continue;
            const Side& side = level.sides[polygon.edges[i].side];
            if ((side.flags & Side::is_panel) == 0 || !is_index_of(side.panel_type, settings.panels) ||
                settings.panels[side.panel_type].panel_class != PanelClass::terminal)
                continue;
            const Point middle = to_units(edge_of(polygon.corners, i).point_at(1, 2));
            for (const Index near : polygons_round(level, index, middle, settings.panel_reach))
                add_terminal(level, side.panel_parameter, effects[near]);
        }
    }
    return effects;
}

bool is_deadly(const Soundings& soundings, const Settings& settings, const Foothold& foothold) {
    const Level& level = soundings.level();
    const Explorer& explorer = soundings.explorer();
    const Polygon& polygon = level.polygons[foothold.polygon];
    if (polygon.type == PolygonType::minor_harm || polygon.type == PolygonType::major_harm) return true;
    if (polygon.type == PolygonType::platform && level.platforms[polygon.parameter].has(PlatformFlag::crushes))
        return true;
    if (polygon.liquid == none) return false;
    // A swimmer who cannot climb out is not done for, so only a liquid that hurts or that fills the room counts.
    const Liquid& liquid = level.liquids[polygon.liquid];
    const double surface = soundings.high_water_at(foothold.polygon, foothold.place);
    const bool hurts = settings.liquids[static_cast<int>(liquid.kind)].damage.type != none;
    return surface >
           (hurts ? foothold.sounding.low : foothold.sounding.ceiling - explorer.height + explorer.eye_height);
}

class Expedition {
public:
    Expedition(const Level& level, const Physics& physics, const Settings& settings)
        : level_(level),
          settings_(settings),
          soundings_(level, explorer_of(level, physics, settings)),
          footholds_(soundings_),
          grounds_(soundings_, footholds_),
          effects_(effects_in(level, settings)),
          onward_(grounds_.all().size()),
          backward_(grounds_.all().size()),
          is_found_(grounds_.all().size()),
          is_passed_(footholds_.all().size()) {}

    Reach run() {
        for (const MapObject& object : level_.objects) {
            if (object.kind == ObjectKind::player_start && is_index_of(object.polygon, level_.polygons))
                put_down(object.polygon, to_world(object.position), none);
        }
        if (found_.empty()) put_down(default_start(level_).polygon, to_world(default_start(level_).position), none);
        const std::vector<Index> starts = found_;
        for (std::size_t explored = 0; explored < found_.size();) explore(found_[explored++]);

        const std::vector<bool> nowhere(level_.polygons.size());
        Reach reach{nowhere, nowhere, nowhere};
        reach.has_exit = std::any_of(effects_.begin(), effects_.end(), std::mem_fn(&Effects::ends_level));
        reach.finds_exit = !exits_.empty();
        reach.meets_blank_terminal = !blanks_.empty();
        const std::vector<bool> leads_back = spread(backward_, starts);
        for (Index i = 0; i < count_of(is_passed_); ++i) {
            if (!is_passed_[i]) continue;
            const Index polygon = footholds_[i].polygon;
            reach.is_reached[polygon] = true;
            add_crossings(footholds_[i], reach.crossings);
            if (!footholds_[i].sounding.holds) continue;
            reach.is_stood_in[polygon] = true;
            if (leads_back[grounds_.ground_of(i)]) reach.leads_back[polygon] = true;
        }
        reach.traps = traps();
        return reach;
    }

private:
    void note(const Outing& outing, Index from) {
        for (const Index foothold : outing.footholds) is_passed_[foothold] = true;
        for (const Index ground : outing.grounds) {
            if (!is_found_[ground]) found_.push_back(ground);
            is_found_[ground] = true;
            if (from == none) continue;
            onward_[from].push_back(ground);
            backward_[ground].push_back(from);
        }
    }

    void put_down(Index polygon, WorldPoint place, Index from) {
        const Index foothold = footholds_.fitting_near(polygon, place);
        if (foothold != none) note(grounds_.outing_from_foothold(foothold), from);
    }

    void explore(Index ground) {
        note(grounds_.outing_from_ground(ground), ground);
        std::vector<Index> teleports;
        for (const Index foothold : grounds_.all()[ground].footholds) {
            const Effects& effects = effects_[footholds_[foothold].polygon];
            if (is_deadly(soundings_, settings_, footholds_[foothold])) deaths_.push_back(ground);
            if (!footholds_[foothold].sounding.holds) continue;
            if (effects.ends_level) exits_.push_back(ground);
            if (effects.is_unknown) blanks_.push_back(ground);
            teleports.insert(teleports.end(), effects.teleports.begin(), effects.teleports.end());
        }
        std::sort(teleports.begin(), teleports.end());
        teleports.erase(std::unique(teleports.begin(), teleports.end()), teleports.end());
        for (const Index polygon : teleports)
            put_down(polygon, to_world(centre_of(level_.polygons[polygon].corners)), ground);
    }

    /// Footholds come polygon by polygon, so a crossing that is known already is among the last.
    void add_crossings(const Foothold& foothold, std::vector<LineCrossing>& crossings) const {
        for (const Link& link : foothold.links) {
            const bool is_walk = foothold.sounding.holds && footholds_[link.to].sounding.holds;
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

    std::vector<Trap> traps() const {
        Graph all = circuits_of(onward_, backward_);
        std::erase_if(all, [&](const std::vector<Index>& circuit) { return !is_found_[circuit.front()]; });
        const auto area_of = [&](const std::vector<Index>& circuit) {
            double area = 0;
            for (const Index ground : circuit) area += grounds_.all()[ground].area;
            return area;
        };
        // With no exit to make for, the largest part of the level is where the player is meant to be.
        std::vector<Index> ends = exits_;
        const auto largest = std::max_element(
            all.begin(), all.end(), [&](const auto& a, const auto& b) { return area_of(a) < area_of(b); });
        if (ends.empty() && largest != all.end()) ends = *largest;
        ends.insert(ends.end(), blanks_.begin(), blanks_.end());
        ends.insert(ends.end(), deaths_.begin(), deaths_.end());
        const std::vector<bool> has_way_out = spread(backward_, ends);

        std::vector<Trap> traps;
        for (const std::vector<Index>& circuit : all) {
            const auto is_member = [&](Index ground) {
                return std::binary_search(circuit.begin(), circuit.end(), ground);
            };
            const auto stays = [&](Index ground) {
                return std::all_of(onward_[ground].begin(), onward_[ground].end(), is_member);
            };
            if (!has_way_out[circuit.front()] && !is_a_groove(circuit) &&
                std::all_of(circuit.begin(), circuit.end(), stays))
                traps.push_back(trap_of(circuit));
        }
        return traps;
    }

    /// The ledges to each side of one hold the player up.
    bool is_a_groove(const std::vector<Index>& circuit) const {
        const Ground& ground = grounds_.all()[circuit.front()];
        const auto is_whole = [&](Index foothold) { return footholds_[foothold].is_whole_polygon; };
        return circuit.size() == 1 && std::all_of(ground.footholds.begin(), ground.footholds.end(), is_whole) &&
               ground.area < 2 * units_to_world(wall_clearance) * ground.extent;
    }

    Trap trap_of(const std::vector<Index>& circuit) const {
        Trap trap;
        const Foothold* lowest = &footholds_[grounds_.all()[circuit.front()].footholds.front()];
        for (const Index ground : circuit) {
            for (const Index index : grounds_.all()[ground].footholds) {
                const Foothold& foothold = footholds_[index];
                trap.polygons.push_back(foothold.polygon);
                if (std::pair(!foothold.sounding.holds, foothold.sounding.low) <
                    std::pair(!lowest->sounding.holds, lowest->sounding.low))
                    lowest = &foothold;
            }
        }
        std::sort(trap.polygons.begin(), trap.polygons.end());
        trap.polygons.erase(std::unique(trap.polygons.begin(), trap.polygons.end()), trap.polygons.end());
        trap.polygon = lowest->polygon;
        trap.place = lowest->place;
        return trap;
    }

    const Level& level_;
    const Settings& settings_;
    Soundings soundings_;
    Footholds footholds_;
    Grounds grounds_;
    std::vector<Effects> effects_;
    // These are of grounds.
    Graph onward_;
    Graph backward_;
    std::vector<bool> is_found_;
    std::vector<Index> found_;
    std::vector<Index> exits_;
    std::vector<Index> blanks_;
    std::vector<Index> deaths_;
    /// By foothold.
    std::vector<bool> is_passed_;
};

}  // namespace

Reach reach_of(const Level& level, const Physics& physics, const Settings& settings) {
    return Expedition(level, physics, settings).run();
}

Reach reach_of(const Level& level) {
    return reach_of(level, {}, standard_settings(level.is_marathon_1));
}

}  // namespace talus

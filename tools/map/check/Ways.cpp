// The checks of where the player and monsters can go.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "Survey/ClosedRoutes.h"
#include "Survey/MonsterReach.h"
#include "Survey/Regions.h"
#include "map/NearLists.h"
#include "map/check/Subject.h"

namespace talus::check {
namespace {

/// In square WU. A smaller part of a level is a ledge or a knoll, which nobody misses.
constexpr double least_area = 4;

constexpr std::string_view closed_route_remedy =
    "Run `talus-map stairs`, or split the slope into shorter polygons. If the level is not meant for older "
    "engines, put <!-- check: accept closed-route --> in its slopes file.";

Finding finding_of(const Subject& subject, const CutOff& part) {
    const std::string what = fmt::format("in an older engine the player cannot get {} {}",
                                         part.is_one_way ? "back from" : "to", name_polygons(part.polygons));
    const auto easiest = std::min_element(part.routes.begin(), part.routes.end(), [](const auto& a, const auto& b) {
        return std::pair(a.obstacle, a.size) < std::pair(b.obstacle, b.size);
    });
    if (easiest == part.routes.end()) {
        const Index first = part.polygons.front();
        return subject.finding(Kind::closed_route, first,
                               to_world(centre_of(subject.level.polygons[first].corners)), part.polygons, what,
                               closed_route_remedy);
    }
    const LineCrossing& crossing = easiest->crossing;
    return subject.finding(Kind::closed_route, part.is_one_way ? crossing.from : crossing.to, crossing.place,
                           part.polygons, fmt::format("{}: the flat heights make {}", what, describe(*easiest)),
                           closed_route_remedy);
}

bool moves(const Polygon& polygon) {
    return polygon.type == PolygonType::platform || polygon.floor.is_animated || polygon.ceiling.is_animated;
}

bool bars_monsters(const Polygon& polygon) {
    return polygon.type == PolygonType::no_monsters || polygon.type == PolygonType::teleporter;
}

}  // namespace

void check_pinches(const Subject& subject, const Exploration& exploration, Findings& findings) {
    for (const Pinch& pinch : exploration.pinches) {
        const std::string problem = pinch.headroom <= 0
                                        ? "floor and ceiling meet across the only way on"
                                        : fmt::format("the way through is only {} WU high, and the player needs {}",
                                                      figure(pinch.headroom), figure(exploration.explorer.height));
        findings.push_back(
            subject.finding(Kind::pinch, pinch.polygon, pinch.place, pinch.polygons, problem,
                            "Raise the ceiling or lower the floor; a ramp usually needs a ceiling that "
                            "slopes with it. `talus-map plot --section` shows the gap."));
    }
}

void check_traps(const Subject& subject, const Exploration& exploration, Findings& findings) {
    for (const Trap& trap : exploration.with_slopes.traps) {
        if (!subject.is_by_a_slope(trap.polygons)) continue;
        findings.push_back(
            subject.finding(Kind::trap, trap.polygon, trap.place, trap.polygons,
                            fmt::format("the player can get into {}, and then neither get out nor die",
                                        name_polygons(trap.polygons)),
                            "Make one side gentle enough to climb (a grade no more than its friction), add a "
                            "teleporter, or make the bottom deadly."));
    }
}

void check_older_engines(const Subject& subject, const Exploration& exploration, Findings& findings) {
    // The count is too high where storeys overlap, so it has to be well over the limit.
    if (const int entries = count_near_entries(subject.flat); entries > most_near_entries * 3 / 2) {
        findings.push_back({.kind = Kind::closed_route,
                            .place = Place{subject.map_path},
                            .level = subject.number,
                            .problem = fmt::format("Aleph One is unlikely to open this level: its lists of what is "
                                                   "near each polygon hold {} entries, and need about {}",
                                                   most_near_entries, entries),
                            .remedy = "Use fewer polygons, or larger ones; or put <!-- check: accept closed-route "
                                      "--> in the slopes file."});
        return;
    }
    const std::vector<ClosedRoute> routes =
        closed_routes(exploration.with_slopes, subject.flat, exploration.explorer);
    std::set<Index> furnished;
    for (const MapObject& object : subject.level.objects) {
        if (object.kind == ObjectKind::item) furnished.insert(object.polygon);
    }
    const auto matters = [&](Index polygon) {
        const PolygonType type = subject.level.polygons[polygon].type;
        return furnished.contains(polygon) || type == PolygonType::exit || type == PolygonType::teleporter ||
               type == PolygonType::must_be_explored;
    };
    std::vector<CutOff> scraps;
    for (CutOff& part : cut_offs(subject.flat, exploration.with_slopes, exploration.without, routes)) {
        if (area_of(subject.level, part.polygons) >= least_area ||
            std::any_of(part.polygons.begin(), part.polygons.end(), matters)) {
            findings.push_back(finding_of(subject, part));
        } else {
            scraps.push_back(std::move(part));
        }
    }
    if (scraps.empty()) return;
    findings.push_back(finding_of(subject, scraps.front()));
    Finding& all = findings.back();
    if (scraps.size() > 1)
        all.problem += fmt::format("; likewise {}", counted(count_of(scraps) - 1, "other small place"));
    for (std::size_t i = 1; i < scraps.size(); ++i)
        all.polygons.insert(all.polygons.end(), scraps[i].polygons.begin(), scraps[i].polygons.end());
}

void check_monsters(const Subject& subject, const Exploration& exploration, Findings& findings) {
    const Level& level = subject.level;
    const std::vector<bool> is_open = monster_reach(level, subject.physics);
    if (is_open.empty()) return;
    const std::vector<bool> is_open_when_flat = monster_reach(subject.flat, subject.physics);
    std::vector<bool> is_refuge(is_open.size());
    for (Index i = 0; i < count_of(is_open); ++i) {
        const bool is_one_anyway = exploration.without.leads_back[i] && !is_open_when_flat[i];
        is_refuge[i] = exploration.with_slopes.is_stood_in[i] && !is_open[i] && !is_one_anyway &&
                       !bars_monsters(level.polygons[i]);
    }

    // Doors, lifts and water keep monsters out on purpose, as they do on flat ground.
    std::vector<const LineCrossing*> way_into(is_open.size());
    const Soundings soundings(level, exploration.explorer);
    for (const LineCrossing& crossing : exploration.with_slopes.crossings) {
        const Polygon& from = level.polygons[crossing.from];
        const Polygon& to = level.polygons[crossing.to];
        const Sounding near = soundings.at(crossing.from, crossing.place);
        const Sounding far = soundings.at(crossing.to, crossing.place);
        const bool is_plain = near.low == near.high && far.low == far.high && Opening(far, near).is_low_enough() &&
                              !moves(from) && !moves(to);
        if (crossing.is_walk && is_plain && is_open[crossing.from] && is_refuge[crossing.to] &&
            !(from.floor.surface.is_level() && to.floor.surface.is_level() && from.ceiling.surface.is_level() &&
              to.ceiling.surface.is_level()))
            way_into[crossing.to] = &crossing;
    }
    for (const std::vector<Index>& region : regions_of(level, is_refuge)) {
        const auto entrance =
            std::find_if(region.begin(), region.end(), [&](Index i) { return way_into[i] != nullptr; });
        if (entrance == region.end() || area_of(level, region) < least_area) continue;
        const LineCrossing& way = *way_into[*entrance];
        findings.push_back(subject.finding(
            Kind::no_monsters, way.to, way.place, region,
            fmt::format("the player walks from polygon {} into {}, where no monster on foot will follow", way.from,
                        name_polygons(region)),
            level.slope_rules.exact_pathing
                ? "Make the way wider, higher or less steep, or give the monsters more <grip>."
                : "Put <physics pathing=\"exact\"/> in the slopes file: on the worst case, monsters shun any "
                  "polygon that climbs more than a step."));
    }
}

}  // namespace talus::check

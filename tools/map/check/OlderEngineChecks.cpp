// What a level's flat heights and its size cost an engine without slopes. `check`, `flatten` and `stairs` all ask
// here.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "MapEditing/Reachability/ClosedRoutes.h"
#include "MapEditing/Records/MapIndexes.h"
#include "map/check/LevelCheck.h"

namespace talus::check {
namespace {

constexpr std::string_view way_to_accept =
    "If the level is not meant for older engines, put <!-- check: accept closed-route --> in its slopes file.";

bool has_motion(const Level& level, const LineCrossing& crossing) {
    return std::ranges::any_of(std::array{crossing.from, crossing.to}, [&](Index polygon) {
        return level.polygons[polygon].floor.is_animated || level.polygons[polygon].ceiling.is_animated;
    });
}

Finding finding_of(const CheckedLevel& subject, const CutOff& part) {
    const std::string what = fmt::format("in an older engine the player cannot get {} {}",
                                         part.is_one_way ? "back from" : "to", name_polygons(part.polygons));
    const auto easiest = std::ranges::min_element(
        part.routes, {}, [](const ClosedRoute& route) { return std::pair(route.obstacle, route.size); });
    if (easiest == part.routes.end()) {
        const Index first = part.polygons.front();
        return subject.finding(FindingKind::closed_route, first,
                               to_world(centre_of(subject.level.polygons[first].corners)), part.polygons, what,
                               fmt::format("Add a way that needs no leap, run-up or motion. {}", way_to_accept));
    }
    const LineCrossing& crossing = easiest->crossing;
    const std::string_view remedy =
        has_motion(subject.level, crossing)
            ? "An older engine has a moving surface in one pose. `talus-map stairs` "
              "makes steps of a pose that leaves "
              "a way; if none does, add a lift or a staircase."
            : "Run `talus-map stairs`, or split the slope into shorter polygons. Where steps still leave no way, "
              "as on a platform or under a low roof, add one round it.";
    return subject.finding(FindingKind::closed_route, part.is_one_way ? crossing.from : crossing.to, crossing.place,
                           part.polygons, fmt::format("{}: the flat heights make {}", what, describe(*easiest)),
                           fmt::format("{} {}", remedy, way_to_accept));
}

std::optional<Finding> size_finding(const CheckedLevel& subject) {
    std::optional<std::string> problem = map_index_overflow(subject.flat);
    if (!problem) return std::nullopt;
    return Finding{.kind = FindingKind::closed_route,
                   .place = SourceLocation{subject.map_path},
                   .level = subject.number,
                   .problem = std::move(*problem),
                   .remedy = fmt::format("Use fewer polygons, or larger ones. {}", way_to_accept)};
}

/// One for each part that is cut off, and one for all the small parts with nothing in them.
Findings route_findings(const CheckedLevel& subject, const Exploration& exploration,
                        const std::vector<ClosedRoute>& routes) {
    std::set<Index> furnished;
    for (const MapObject& object : subject.level.objects) {
        if (object.kind == ObjectKind::item) furnished.insert(object.polygon);
    }
    const auto matters = [&](Index polygon) {
        const PolygonType type = subject.level.polygons[polygon].type;
        return furnished.contains(polygon) || type == PolygonType::exit || type == PolygonType::teleporter ||
               type == PolygonType::must_be_explored;
    };
    std::vector<CutOff> parts = cut_offs(subject.flat, exploration.with_slopes, exploration.without, routes);
    erase_never_open(subject.level, subject.physics, subject.settings, parts);

    Findings findings;
    std::vector<CutOff> scraps;
    for (CutOff& part : parts) {
        if (area_of(subject.level, part.polygons) >= least_area || std::ranges::any_of(part.polygons, matters)) {
            findings.push_back(finding_of(subject, part));
        } else {
            scraps.push_back(std::move(part));
        }
    }
    if (scraps.empty()) return findings;
    Finding& all = findings.emplace_back(finding_of(subject, scraps.front()));
    if (scraps.size() > 1)
        all.problem += fmt::format("; likewise {}", counted(count_of(scraps) - 1, "other small place"));
    for (std::size_t i = 1; i < scraps.size(); ++i)
        all.polygons.insert(all.polygons.end(), scraps[i].polygons.begin(), scraps[i].polygons.end());
    return findings;
}

/// One sentence for each closed line that the player cannot just step round, and for each finding that has none.
std::vector<std::string> describe_closed_lines(const CheckedLevel& subject) {
    const Exploration exploration(subject, TrapSearch::off);
    const std::vector<ClosedRoute> routes =
        closed_routes(subject.level, exploration.with_slopes, subject.flat, exploration.explorer);
    const Findings findings = route_findings(subject, exploration, routes);
    std::map<Index, const Finding*> finding_in;
    std::set<const Finding*> unaccepted;
    for (const Finding& finding : findings) {
        for (const Index polygon : finding.polygons) finding_in[polygon] = &finding;
        if (!subject.accepts(finding)) unaccepted.insert(&finding);
    }

    const HeightSampler flat(subject.flat, exploration.explorer);
    std::set<const Finding*> untold = unaccepted;
    std::vector<std::string> closures;
    std::vector<std::string> detours;
    for (const ClosedRoute& route : routes) {
        const LineCrossing& crossing = route.crossing;
        if (has_short_way_round(flat, crossing)) continue;
        auto part = finding_in.find(crossing.to);
        if (part == finding_in.end()) part = finding_in.find(crossing.from);
        if (part != finding_in.end()) {
            if (!unaccepted.contains(part->second)) continue;
            closures.push_back(fmt::format("a route is closed to older engines by {}", describe(route)));
            untold.erase(part->second);
        } else if (exploration.without.is_reached[crossing.from] && !has_motion(subject.level, crossing) &&
                   !subject.accepts({.kind = FindingKind::closed_route, .at = crossing.place})) {
            detours.push_back(fmt::format("older engines must take a longer route: a short cut is closed by {}",
                                          describe(route)));
        }
    }
    for (const Finding* finding : untold)
        closures.push_back(fmt::format("a route is closed: {}", finding->problem));
    closures.insert(closures.end(), detours.begin(), detours.end());
    return closures;
}

}  // namespace

void check_older_engines(const CheckedLevel& subject, const Exploration& exploration, Findings& findings) {
    if (!has_flattened_caps(subject.level)) return;
    if (std::optional<Finding> finding = size_finding(subject)) return findings.push_back(std::move(*finding));
    const Findings found =
        route_findings(subject, exploration,
                       closed_routes(subject.level, exploration.with_slopes, subject.flat, exploration.explorer));
    findings.insert(findings.end(), found.begin(), found.end());
}

void warn_about_older_engines(const CheckedLevel& subject, Warnings& warnings) {
    // Rough ground closes thousands, and `check` tells which of them matter.
    constexpr Index most_listed = 100;
    const auto warn = [&](std::string_view problem) {
        warnings.add({subject.map_path}, fmt::format("level {}: {}", subject.number, problem));
    };
    if (!has_flattened_caps(subject.level) || subject.accepts({.kind = FindingKind::closed_route})) return;
    if (const std::optional<Finding> finding = size_finding(subject))
        return warn(fmt::format("{}; use fewer polygons, or larger ones", finding->problem));
    const std::vector<std::string> lines = describe_closed_lines(subject);
    for (Index i = 0; i < std::min(count_of(lines), most_listed); ++i) warn(lines[i]);
    if (count_of(lines) > most_listed)
        warn(fmt::format("so are {} more; `talus-map check` lists the places that they cut off",
                         count_of(lines) - most_listed));
}

}  // namespace talus::check

// Checks a level as an engine without slopes has it. `check`, `flatten` and `stairs` share these checks.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/Reachability/ClosedRoutes.h"
#include "MapEditing/Records/MapIndexes.h"

namespace talus::check {
namespace {

constexpr std::string_view accept_hint =
    "If the level is not meant for older engines, put <!-- check: accept closed-route --> in its slopes file.";

bool has_motion(const Level& level, const LineCrossing& crossing) {
    return std::ranges::any_of(std::array{crossing.from, crossing.to}, [&](Index polygon) {
        return level.polygons[polygon].floor.is_animated || level.polygons[polygon].ceiling.is_animated;
    });
}

Finding finding_of(const CheckedLevel& checked, const CutOffRegion& part) {
    const std::string what = fmt::format("in an older engine the player cannot get {} {}",
                                         part.is_one_way ? "back from" : "to", format_polygons(part.polygons));
    const auto easiest = std::ranges::min_element(
        part.routes, {}, [](const ClosedRoute& route) { return std::pair(route.obstacle, route.size); });
    if (easiest == part.routes.end()) {
        const Index first = part.polygons.front();
        return checked.finding(FindingKind::closed_route, first, polygon_centre(checked.level, first),
                               part.polygons, what,
                               fmt::format("Add a way that needs no leap, run-up or motion. {}", accept_hint));
    }
    const LineCrossing& crossing = easiest->crossing;
    const std::string_view remedy =
        has_motion(checked.level, crossing)
            ? "An older engine has a moving surface in one pose. `talus-map stairs` makes steps of a pose that "
              "leaves "
              "a way; if none does, add a lift or a staircase."
            : "Run `talus-map stairs`, or split the slope into shorter polygons. Where steps still leave no way, "
              "as on a platform or under a low roof, add one round it.";
    return checked.finding(FindingKind::closed_route, part.is_one_way ? crossing.from : crossing.to, crossing.place,
                           part.polygons, fmt::format("{}: the flat heights make {}", what, describe(*easiest)),
                           fmt::format("{} {}", remedy, accept_hint));
}

std::optional<Finding> size_finding(const CheckedLevel& checked) {
    std::optional<std::string> problem = map_index_overflow(checked.flat);
    if (!problem) return std::nullopt;
    return Finding{.kind = FindingKind::closed_route,
                   .place = SourceLocation{checked.map_path},
                   .level = checked.number,
                   .problem = std::move(*problem),
                   .remedy = fmt::format("Use fewer polygons, or larger ones. {}", accept_hint)};
}

/// One finding for each region that is cut off, and one for all the small, empty regions together.
Findings route_findings(const CheckedLevel& checked, const LevelAnalysis& analysis,
                        const std::vector<ClosedRoute>& routes) {
    std::set<Index> with_items;
    for (const MapObject& object : checked.level.objects) {
        if (object.kind == ObjectKind::item) with_items.insert(object.polygon);
    }
    const auto matters = [&](Index polygon) {
        const PolygonType type = checked.level.polygons[polygon].type;
        return with_items.contains(polygon) || type == PolygonType::exit || type == PolygonType::teleporter ||
               type == PolygonType::must_be_explored;
    };
    std::vector<CutOffRegion> parts =
        cut_off_regions(checked.flat, analysis.with_slopes, analysis.when_flat, routes);
    erase_never_open(checked.level, checked.physics, checked.settings, parts);

    Findings findings;
    std::vector<CutOffRegion> small_regions;
    for (CutOffRegion& part : parts) {
        if (area_of(checked.level, part.polygons) >= min_region_area ||
            std::ranges::any_of(part.polygons, matters)) {
            findings.push_back(finding_of(checked, part));
        } else {
            small_regions.push_back(std::move(part));
        }
    }
    if (small_regions.empty()) return findings;
    Finding& all = findings.emplace_back(finding_of(checked, small_regions.front()));
    if (small_regions.size() > 1)
        all.problem += fmt::format("; likewise {}", counted(count_of(small_regions) - 1, "other small place"));
    for (std::size_t i = 1; i < small_regions.size(); ++i)
        all.polygons.insert(all.polygons.end(), small_regions[i].polygons.begin(), small_regions[i].polygons.end());
    return findings;
}

/// One sentence for each closed line that has no short detour, and for each finding that has no such line.
std::vector<std::string> describe_closed_lines(const CheckedLevel& checked) {
    const LevelAnalysis analysis(checked, TrapSearch::off);
    const std::vector<ClosedRoute> routes =
        closed_routes(checked.level, analysis.with_slopes, checked.flat, analysis.metrics);
    const Findings findings = route_findings(checked, analysis, routes);
    std::map<Index, const Finding*> finding_in;
    std::set<const Finding*> unaccepted;
    for (const Finding& finding : findings) {
        for (const Index polygon : finding.polygons) finding_in[polygon] = &finding;
        if (!checked.accepts(finding)) unaccepted.insert(&finding);
    }

    const HeightSampler flat(checked.flat, analysis.metrics);
    std::set<const Finding*> unreported = unaccepted;
    std::vector<std::string> closures;
    std::vector<std::string> detours;
    for (const ClosedRoute& route : routes) {
        const LineCrossing& crossing = route.crossing;
        if (has_short_detour(flat, crossing)) continue;
        auto part = finding_in.find(crossing.to);
        if (part == finding_in.end()) part = finding_in.find(crossing.from);
        if (part != finding_in.end()) {
            if (!unaccepted.contains(part->second)) continue;
            closures.push_back(fmt::format("a route is closed to older engines by {}", describe(route)));
            unreported.erase(part->second);
        } else if (analysis.when_flat.is_reached[crossing.from] && !has_motion(checked.level, crossing) &&
                   !checked.accepts({.kind = FindingKind::closed_route, .at = crossing.place})) {
            detours.push_back(fmt::format("older engines must take a longer route: a short cut is closed by {}",
                                          describe(route)));
        }
    }
    for (const Finding* finding : unreported)
        closures.push_back(fmt::format("a route is closed: {}", finding->problem));
    closures.insert(closures.end(), detours.begin(), detours.end());
    return closures;
}

}  // namespace

void check_older_engines(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    if (!has_flattened_surfaces(checked.level)) return;
    if (std::optional<Finding> finding = size_finding(checked)) return findings.push_back(std::move(*finding));
    const Findings found = route_findings(
        checked, analysis, closed_routes(checked.level, analysis.with_slopes, checked.flat, analysis.metrics));
    findings.insert(findings.end(), found.begin(), found.end());
}

void warn_about_older_engines(const CheckedLevel& checked, Warnings& warnings) {
    // Rough terrain closes thousands of lines; `check` reports which of them matter.
    constexpr Index max_listed = 100;
    const auto warn = [&](std::string_view problem) {
        warnings.add({checked.map_path}, fmt::format("level {}: {}", checked.number, problem));
    };
    if (!has_flattened_surfaces(checked.level) || checked.accepts({.kind = FindingKind::closed_route})) return;
    if (const std::optional<Finding> finding = size_finding(checked))
        return warn(fmt::format("{}; use fewer polygons, or larger ones", finding->problem));
    const std::vector<std::string> lines = describe_closed_lines(checked);
    for (Index i = 0; i < std::min(count_of(lines), max_listed); ++i) warn(lines[i]);
    if (count_of(lines) > max_listed)
        warn(fmt::format("so are {} more; `talus-map check` lists the places that they cut off",
                         count_of(lines) - max_listed));
}

}  // namespace talus::check

#include "MapEditing/Checks/LevelCheck.h"

#include <algorithm>
#include <cassert>

namespace talus::check {

CheckedLevel::CheckedLevel(const MapFile& map, int number_in_map, const Level& without_slopes,
                           std::span<const SourcedSlopes> slopes, Warnings& warnings)
    : CheckedLevel(map.path(), number_in_map, without_slopes, without_slopes) {
    std::int64_t surfaces = 0;
    for (const SourcedSlopes& given : slopes) {
        const AppliedSlopes applied =
            apply_slopes(given.slopes, given.source, map, number, level, warnings, surfaces);
        surfaces = applied.surfaces;
        if (!applied.blocks.empty()) slopes_files.push_back(given.slopes.file);
        for (const AppliedSlopes::Entry& entry : applied.entries) {
            const PolygonSlopes& written = given.slopes.levels[entry.block].polygons[entry.entry];
            const SourceLocation place{given.slopes.file, written.line};
            for (const Index polygon : entry.polygons) entries[polygon] = place;
            if (!written.corners.empty() && written.indices.front().first != entry.polygons.front())
                renumberings.push_back({place, written.indices.front().first, entry.polygons.front()});
        }
    }
}

CheckedLevel::CheckedLevel(std::string path, int number_in_map, Level without_slopes, Level with_slopes)
    : map_path(std::move(path)),
      number(number_in_map),
      flat(std::move(without_slopes)),
      level(std::move(with_slopes)),
      entries(flat.polygons.size()) {
    assert(level.polygons.size() == flat.polygons.size());
}

Finding CheckedLevel::finding(FindingKind kind, Index polygon, WorldPoint at, std::vector<Index> polygons,
                              const std::string& problem, std::string_view remedy) const {
    const auto has_entry = [&](Index index) { return !entries[index].file.empty(); };
    const auto other = std::ranges::find_if(polygons, has_entry);
    const SourceLocation place = has_entry(polygon)
                                     ? entries[polygon]
                                     : (other != polygons.end() ? entries[*other] : SourceLocation{map_path});
    return {kind, Severity::warning, place, number, polygon, at, std::move(polygons), problem, std::string(remedy)};
}

void CheckedLevel::add_accept_rules(const AcceptComments& comments, const std::string& file, Report& report) {
    comments.report_malformed(file, report);
    for (const AcceptRule& rule : comments.for_level(number)) accept_rules.push_back(rule);
}

bool CheckedLevel::accepts(const Finding& finding) const {
    return std::ranges::any_of(accept_rules, [&](const AcceptRule& rule) { return rule.covers(level, finding); });
}

LevelAnalysis::LevelAnalysis(const CheckedLevel& checked, TrapSearch trap_search)
    : metrics(player_metrics(checked.level, checked.physics, checked.settings)),
      with_slopes(find_reachability(checked.level, checked.physics, checked.settings, trap_search)),
      when_flat(find_reachability(checked.flat, checked.physics, checked.settings, TrapSearch::off)) {
    metrics.idle_motions = with_slopes.idle_motions;
}

void check_level(const CheckedLevel& checked, Report& report) {
    Findings findings;
    check_renumbering(checked, findings);
    check_panel_heights(checked, findings);
    if (count_sloped_polygons(checked.level) > 0 || !checked.level.motions.empty()) {
        check_flat_heights(checked, findings);

        LevelAnalysis analysis(checked, TrapSearch::on);
        analysis.pinches = find_pinches(checked.level, analysis.metrics, analysis.with_slopes);
        for (const auto check : {check_seams, check_pinches, check_traps, check_objects, check_motions,
                                 check_older_engines, check_monsters})
            check(checked, analysis, findings);
    }
    for (Finding& finding : findings) {
        if (checked.accepts(finding)) finding.severity = Severity::accepted;
        report.add(std::move(finding));
    }
}

}  // namespace talus::check

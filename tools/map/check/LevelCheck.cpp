#include "map/check/LevelCheck.h"

#include <algorithm>

namespace talus::check {

CheckedLevel::CheckedLevel(const MapFile& map, int number_in_map, Level without_slopes,
                           std::span<const SourcedSlopes> slopes, Warnings& warnings)
    : map_path(map.path()),
      number(number_in_map),
      flat(std::move(without_slopes)),
      level(flat),
      entries(flat.polygons.size()) {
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
      entries(flat.polygons.size()) {}

Finding CheckedLevel::finding(FindingKind kind, Index polygon, WorldPoint at, std::vector<Index> polygons,
                              std::string problem, std::string_view remedy) const {
    const auto has_entry = [&](Index index) { return !entries[index].file.empty(); };
    const auto other = std::find_if(polygons.begin(), polygons.end(), has_entry);
    const SourceLocation place = has_entry(polygon)
                                     ? entries[polygon]
                                     : (other != polygons.end() ? entries[*other] : SourceLocation{map_path});
    return {kind,
            Severity::warning,
            place,
            number,
            polygon,
            at,
            std::move(polygons),
            std::move(problem),
            std::string(remedy)};
}

bool CheckedLevel::accepts(const Finding& finding) const {
    return std::ranges::any_of(accept_rules,
                               [&](const AcceptRule& acceptance) { return acceptance.covers(level, finding); });
}

Exploration::Exploration(const CheckedLevel& subject, TrapSearch trap_search)
    : explorer(player_metrics(subject.level, subject.physics, subject.settings)),
      with_slopes(find_reachability(subject.level, subject.physics, subject.settings, trap_search)),
      without(find_reachability(subject.flat, subject.physics, subject.settings, TrapSearch::off)) {
    explorer.idle_motions = with_slopes.idle_motions;
}

void check_level(const CheckedLevel& subject, Report& report) {
    Findings findings;
    check_numbers(subject, findings);
    check_panel_heights(subject, findings);
    if (count_sloped_polygons(subject.level) > 0 || !subject.level.motions.empty()) {
        check_flat_heights(subject, findings);

        Exploration exploration(subject, TrapSearch::on);
        exploration.pinches = pinches_of(subject.level, exploration.explorer, exploration.with_slopes);
        for (const auto check : {check_seams, check_pinches, check_traps, check_things, check_motions,
                                 check_older_engines, check_monsters})
            check(subject, exploration, findings);
    }
    for (Finding& finding : findings) {
        if (subject.accepts(finding)) finding.severity = Severity::accepted;
        report.add(std::move(finding));
    }
}

}  // namespace talus::check

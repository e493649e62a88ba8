#include "map/check/Subject.h"

#include <algorithm>

namespace talus::check {

Subject::Subject(const MapFile& map, int number_in_map, Level without_slopes, std::span<const SourcedSlopes> slopes,
                 Warnings& warnings)
    : map_path(map.path()),
      number(number_in_map),
      flat(std::move(without_slopes)),
      level(flat),
      entries(flat.polygons.size()) {
    for (const SourcedSlopes& given : slopes) {
        const AppliedSlopes applied = apply_slopes(given.slopes, given.source, map, number, level, warnings);
        if (!applied.blocks.empty()) slopes_files.push_back(given.slopes.file);
        for (const AppliedSlopes::Entry& entry : applied.entries) {
            const PolygonSlopes& written = given.slopes.levels[entry.block].polygons[entry.entry];
            const Place place{given.slopes.file, written.line};
            for (const Index polygon : entry.polygons) entries[polygon] = place;
            if (!written.corners.empty() && written.indices.front().first != entry.polygons.front())
                renumberings.push_back({place, written.indices.front().first, entry.polygons.front()});
        }
    }
}

Finding Subject::finding(Kind kind, Index polygon, WorldPoint at, std::vector<Index> polygons, std::string problem,
                         std::string_view remedy) const {
    const auto has_entry = [&](Index index) { return !entries[index].file.empty(); };
    const auto other = std::find_if(polygons.begin(), polygons.end(), has_entry);
    const Place place =
        has_entry(polygon) ? entries[polygon] : (other != polygons.end() ? entries[*other] : Place{map_path});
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

bool Subject::is_by_a_slope(std::span<const Index> polygons) const {
    const auto is_sloped = [&](Index index) { return index != none && level.polygons[index].is_sloped(); };
    return std::any_of(polygons.begin(), polygons.end(), [&](Index index) {
        const std::vector<Edge>& edges = level.polygons[index].edges;
        return is_sloped(index) ||
               std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) { return is_sloped(edge.neighbour); });
    });
}

void check_level(const Subject& subject, Report& report) {
    Findings findings;
    check_numbers(subject, findings);
    if (count_sloped_polygons(subject.level) > 0) {
        check_flat_heights(subject, findings);

        Exploration exploration{explorer_of(subject.level, subject.physics, subject.settings),
                                reach_of(subject.level, subject.physics, subject.settings),
                                reach_of(subject.flat, subject.physics, subject.settings)};
        exploration.pinches = pinches_of(subject.level, exploration.explorer, exploration.with_slopes);
        for (const auto check :
             {check_seams, check_pinches, check_traps, check_things, check_older_engines, check_monsters})
            check(subject, exploration, findings);
    }
    for (Finding& finding : findings) {
        const auto covers = [&](const Acceptance& acceptance) { return acceptance.covers(subject.level, finding); };
        if (std::any_of(subject.acceptances.begin(), subject.acceptances.end(), covers))
            finding.severity = Severity::accepted;
        report.add(std::move(finding));
    }
}

}  // namespace talus::check

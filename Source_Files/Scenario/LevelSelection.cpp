#include "Scenario/LevelSelection.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Limits.h"
#include "MML/Slopes/SlopesApplier.h"
#include "Scenario/ScenarioSources.h"

namespace talus {
namespace {

constexpr std::int64_t max_extra_surfaces = 1'000'000;
/// A floor and a ceiling, each given twice.
constexpr std::int64_t free_surfaces_per_polygon = 4;

std::int64_t surfaces_in(const PolygonSlopes& entry) {
    std::int64_t polygons = 0;
    for (const IndexRange& range : entry.indices)
        polygons += std::clamp<std::int64_t>(range.last - range.first, 0, max_records) + 1;
    return surface_cost(entry, false) * polygons;
}

std::int64_t extra_surfaces(const Scenario& scenario, int number) {
    Warnings ignored;
    const Level flat = scenario.map().level(number);
    std::int64_t surfaces = -free_surfaces_per_polygon * count_of(flat.polygons);
    for (const SourcedSlopes& element : scenario.slopes(number, ignored)) {
        // Each <slopes> element places every platform again.
        surfaces += 1 + count_of(flat.platforms);
        for (const LevelSlopes& block : element.slopes.levels) {
            for (const PolygonSlopes& entry : block.polygons) surfaces += surfaces_in(entry);
        }
    }
    return std::max<std::int64_t>(surfaces, 0);
}

}  // namespace

void limit_total_surfaces(const Scenario& scenario, std::span<const int> numbers) {
    if (numbers.size() == 1 || scenario.sources().options.without_slopes) return;
    std::int64_t total = 0;
    for (const int number : numbers) {
        try {
            total += extra_surfaces(scenario, number);
        } catch (const InputError&) {
            continue;  // Loading the level reports it.
        }
        if (total <= max_extra_surfaces) continue;
        throw LimitError(
            {scenario.map().path()},
            fmt::format("by level {}, its slopes come to more than {} surfaces beyond {} for each polygon, "
                        "counting one for each key",
                        number, max_extra_surfaces, free_surfaces_per_polygon),
            "Take one level at a time with --level, or use fewer keys.");
    }
}

}  // namespace talus

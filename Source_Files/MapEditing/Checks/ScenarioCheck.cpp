#include <fmt/core.h>

#include <map>
#include <set>

#include "Core/Text.h"
#include "Files/Shapes/ShapesPatch.h"
#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/Checks/MissingFiles.h"
#include "MapEditing/Checks/ScenarioCheck.h"
#include "Platform/Disk.h"
#include "Scenario/LevelSelection.h"
#include "Scenario/ScenarioSources.h"

namespace talus::check {
namespace {

void check_files(const ScenarioSources& sources, Report& report) {
    const SearchPath search{{sources.folder}, "the scenario's folder"};
    std::vector<XmlDocument> documents;
    for (const auto& file : sources.documents) {
        const XmlDocument& document = documents.emplace_back(file->document());
        if (sources.plugin_of(document) == nullptr) check_named_files(document, search, report);
    }
    check_data_files(documents, sources.folder, is_folder(sources.options.path), report);
    check_plugins(sources.folder, report);
    report.attempt(std::nullopt, [&] {
        if (const auto patch = sources.files.shapes_patch_of(sources.map->path()))
            read_shapes_patch(*patch, read_forks(*patch).data);
    });
    check_named_files(sources.level_script, search, report);
    check_text_resources(
        sources.level_script, [&](int id) { return sources.map_resource("TEXT", id).has_value(); }, report);
}

/// Accept comments by the path of their file, so that a file is read once for all the levels.
using CommentCache = std::map<std::string, AcceptComments>;

void add_accept_rules(const Scenario& scenario, CommentCache& cache, CheckedLevel& checked, Report& report) {
    const MapFile& map = scenario.map();
    for (const EmbeddedScript& script : map.embedded_mml(checked.number)) {
        const std::string name =
            fmt::format("{} (level {}, embedded \"{}\")", map.path(), checked.number, excerpt(script.name));
        checked.add_accept_rules({script.source, false}, name, report);
    }
    std::vector<std::string> paths = scenario.slopes_paths();
    paths.insert(paths.end(), checked.slopes_files.begin(), checked.slopes_files.end());
    for (const std::string& path : std::set(paths.begin(), paths.end())) {
        if (path.starts_with(map.path() + " (") || (path == paths.front() && !is_file(path))) continue;
        if (!cache.contains(path)) cache.try_emplace(path, read_file(path), map.level_numbers().size() > 1);
        checked.add_accept_rules(cache.at(path), path, report);
    }
}

void check_scenario_level(const Scenario& scenario, int number, CommentCache& cache, Warnings& warnings,
                          Report& report) {
    const ScenarioSources& sources = scenario.sources();
    for (const auto& file : sources.documents_of(number, warnings))
        check_named_files(file->document(), {{sources.folder}, "the scenario's folder", Severity::error, number},
                          report);
    const bool has_slopes = !sources.options.without_slopes;
    const Level flat = scenario.flat_level(number, warnings);
    CheckedLevel checked(scenario.map(), number, flat,
                         has_slopes ? scenario.slopes(number, warnings) : std::vector<SourcedSlopes>{}, warnings);
    checked.physics = scenario.physics(number);
    checked.settings = scenario.settings(number, warnings);
    if (has_slopes) add_accept_rules(scenario, cache, checked, report);
    check_level(checked, report);
}

}  // namespace

void check_scenario(const ScenarioOptions& options, std::optional<int> only_level, Report& report) {
    Warnings warnings;
    report.attempt(std::nullopt, [&] {
        const Scenario scenario(options, warnings);
        check_files(scenario.sources(), report);
        CommentCache cache;
        const std::vector<int> numbers = chosen_levels(scenario.map(), only_level);
        limit_total_surfaces(scenario, numbers);
        for (const int number : numbers)
            report.run_level(number,
                             [&](Warnings& own) { check_scenario_level(scenario, number, cache, own, report); });
    });
    report.add(warnings, std::nullopt);
}

}  // namespace talus::check

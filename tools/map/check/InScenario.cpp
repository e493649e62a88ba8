#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Files/Disk.h"
#include "Scenario/Sources.h"
#include "map/Outputs.h"
#include "map/Subcommand.h"
#include "map/check/Inputs.h"
#include "map/check/NamedFiles.h"
#include "map/check/Subject.h"

namespace talus::check {
namespace {

void check_files(const Sources& sources, Report& report) {
    const Search search{{sources.folder}, "the scenario's folder"};
    for (const XmlDocument& document : sources.documents) {
        const auto has_it = [&](const Plugin& plugin) {
            return std::count(plugin.mml.begin(), plugin.mml.end(), document.file) > 0;
        };
        if (std::none_of(sources.plugins.begin(), sources.plugins.end(), has_it))
            check_named_files(document, search, report);
    }
    check_data_files(sources.documents, sources.folder, is_folder(sources.choice.path), report);
    check_plugins(sources.folder, report);
    check_named_files(sources.level_script, search, report);
    check_text_resources(
        sources.level_script, [&](int id) { return sources.map_resource("TEXT", id).has_value(); }, report);
}

void read_all_acceptances(const Scenario& scenario, const Sources& sources, Subject& subject, Report& report) {
    const MapFile& map = scenario.map();
    const std::optional<int> level = map.level_numbers().size() > 1 ? std::optional(subject.number) : std::nullopt;
    for (const EmbeddedScript& script : map.embedded_mml(subject.number)) {
        read_acceptances(
            fmt::format("{} (level {}, embedded \"{}\")", map.path(), subject.number, excerpt(script.name)),
            script.source, std::nullopt, subject.acceptances, report);
    }
    std::vector<std::string> paths = scenario.slopes_paths();
    if (!is_file(paths.front())) paths.erase(paths.begin());
    for (const XmlDocument& document : sources.documents) {
        if (std::count(subject.slopes_files.begin(), subject.slopes_files.end(), document.file) > 0)
            paths.push_back(document.file);
    }
    for (const std::string& path : paths)
        read_acceptances(path, read_file(path), level, subject.acceptances, report);
}

/// `scenario` has no slopes of its own, which leaves it to the subject to apply them.
void check_one(const Scenario& scenario, const Sources& sources, int number, Warnings& warnings, Report& report) {
    for (const MapDocument& own : sources.documents_of(number, warnings))
        check_named_files(own.document, {{sources.folder}, "the scenario's folder", Severity::error, number},
                          report);
    const bool has_slopes = !sources.choice.without_slopes;
    Level flat = scenario.level(number, warnings);
    Subject subject(scenario.map(), number, std::move(flat),
                    has_slopes ? scenario.slopes(number, warnings) : std::vector<SourcedSlopes>{}, warnings);
    subject.physics = scenario.physics(number);
    subject.settings = scenario.settings(number, warnings);
    if (has_slopes) read_all_acceptances(scenario, sources, subject, report);
    check_level(subject, report);
}

}  // namespace

void check_scenario(const ScenarioChoice& choice, std::optional<int> only_level, Report& report) {
    Warnings warnings;
    try {
        const Sources sources(choice, warnings);
        check_files(sources, report);
        ScenarioChoice flat = choice;
        flat.without_slopes = true;
        const Scenario scenario(flat, warnings);
        for (const int number : chosen_levels(scenario.map(), only_level)) {
            Warnings of_level;
            show_progress(fmt::format("level {}", number));
            report.count_level();
            try {
                check_one(scenario, sources, number, of_level, report);
            } catch (const InputError& error) {
                report.add(error, number);
            }
            report.add(of_level, number);
        }
    } catch (const InputError& error) {
        report.add(error, std::nullopt);
    }
    report.add(warnings, std::nullopt);
}

}  // namespace talus::check

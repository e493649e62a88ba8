#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "Core/Text.h"
#include "Files/Shapes/ShapesPatch.h"
#include "Platform/Disk.h"
#include "Scenario/ScenarioSources.h"
#include "map/OutputFiles.h"
#include "map/Subcommand.h"
#include "map/Workload.h"
#include "map/check/LevelCheck.h"
#include "map/check/MissingFiles.h"
#include "map/check/ScenarioCheck.h"

namespace talus::check {
namespace {

void check_files(const ScenarioSources& sources, Report& report) {
    const Search search{{sources.folder}, "the scenario's folder"};
    std::vector<XmlDocument> documents;
    for (const auto& file : sources.documents) {
        const XmlDocument& document = documents.emplace_back(file->document());
        const auto has_it = [&](const Plugin& plugin) {
            return std::count(plugin.mml.begin(), plugin.mml.end(), document.file) > 0;
        };
        if (std::none_of(sources.plugins.begin(), sources.plugins.end(), has_it))
            check_named_files(document, search, report);
    }
    check_data_files(documents, sources.folder, is_folder(sources.choice.path), report);
    check_plugins(sources.folder, report);
    try {
        if (const auto patch = sources.files.shapes_patch_of(sources.map->path()))
            read_shapes_patch(*patch, read_forks(*patch).data);
    } catch (const InputError& error) {
        report.add(error, std::nullopt);
    }
    check_named_files(sources.level_script, search, report);
    check_text_resources(
        sources.level_script, [&](int id) { return sources.map_resource("TEXT", id).has_value(); }, report);
}

class ScenarioCheck {
public:
    ScenarioCheck(const Scenario& scenario, Report& report)
        : scenario_(scenario), sources_(scenario.sources()), report_(report) {}

    void check(int number, Warnings& warnings) {
        for (const auto& file : sources_.documents_of(number, warnings))
            check_named_files(file->document(),
                              {{sources_.folder}, "the scenario's folder", Severity::error, number}, report_);
        const bool has_slopes = !sources_.choice.without_slopes;
        Level flat = scenario_.flat_level(number, warnings);
        CheckedLevel subject(scenario_.map(), number, std::move(flat),
                             has_slopes ? scenario_.slopes(number, warnings) : std::vector<SourcedSlopes>{},
                             warnings);
        subject.physics = scenario_.physics(number);
        subject.settings = scenario_.settings(number, warnings);
        if (has_slopes) add_acceptances(subject);
        check_level(subject, report_);
    }

private:
    void add_acceptances(CheckedLevel& subject) {
        const MapFile& map = scenario_.map();
        for (const EmbeddedScript& script : map.embedded_mml(subject.number)) {
            read_acceptances(
                fmt::format("{} (level {}, embedded \"{}\")", map.path(), subject.number, excerpt(script.name)),
                script.source, std::nullopt, subject.accept_rules, report_);
        }
        std::vector<std::string> paths = scenario_.slopes_paths();
        paths.insert(paths.end(), subject.slopes_files.begin(), subject.slopes_files.end());
        for (const std::string& path : std::set(paths.begin(), paths.end())) {
            if (path.starts_with(map.path() + " (") || (path == paths.front() && !is_file(path))) continue;
            for (const AcceptComment& comment : comments_in(path)) {
                if (map.level_numbers().size() == 1 || comment.level.value_or(subject.number) == subject.number)
                    subject.accept_rules.push_back(comment.acceptance);
            }
        }
    }

    /// A file is read once, for all the levels.
    const std::vector<AcceptComment>& comments_in(const std::string& path) {
        const auto [known, is_new] = comments_.try_emplace(path);
        std::vector<AcceptComment>& comments = known->second;
        if (!is_new) return comments;
        const Bytes text = read_file(path);
        std::vector<AcceptRule> without_their_levels;
        read_acceptances(path, text, std::nullopt, without_their_levels, report_);  // It reports the bad ones.
        accept_comments_text(text, [&](const AcceptComment& comment) {
            comments.push_back(comment);
            return false;
        });
        return comments;
    }

    const Scenario& scenario_;
    const ScenarioSources& sources_;
    Report& report_;
    std::map<std::string, std::vector<AcceptComment>> comments_;
};

}  // namespace

void check_scenario(const ScenarioOptions& choice, std::optional<int> only_level, Report& report) {
    Warnings warnings;
    try {
        const Scenario scenario(choice, warnings);
        check_files(scenario.sources(), report);
        ScenarioCheck levels(scenario, report);
        const std::vector<int> numbers = chosen_levels(scenario.map(), only_level);
        limit_total_surfaces(scenario, numbers);
        for (const int number : numbers) {
            Warnings of_level;
            show_progress(fmt::format("level {}", number));
            report.count_level();
            try {
                levels.check(number, of_level);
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

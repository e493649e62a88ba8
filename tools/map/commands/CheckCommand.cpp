#include <fmt/format.h>
#include <algorithm>
#include <nlohmann/json.hpp>
#include "Core/Text.h"
#include "MapEditing/Checks/ScenarioCheck.h"
#include "Platform/Disk.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"

namespace talus {
namespace {

using namespace check;

/// Unless --all is given, a longer run of findings of one kind is cut short.
constexpr int max_similar_findings = 8;

std::string text_of(const Finding& finding) {
    std::vector<std::string> where;
    if (finding.level) where.push_back(fmt::format("level {}", *finding.level));
    if (finding.polygon != none) where.push_back(fmt::format("polygon {}", finding.polygon));
    if (finding.at)
        where.push_back(fmt::format("at {},{}", format_number(finding.at->x), format_number(finding.at->y)));
    return fmt::format("{}{}: {}: {}{}{} [{}]\n  {}\n", printable(finding.place.file),
                       finding.place.line > 0 ? fmt::format(":{}", finding.place.line) : "",
                       severity_names[static_cast<int>(finding.severity)], fmt::join(where, ", "),
                       where.empty() ? "" : ": ", printable(finding.problem),
                       kind_names[static_cast<int>(finding.kind)], printable(finding.remedy));
}

std::string report_text(const Report& report, bool lists_all) {
    const std::vector<Finding> findings = report.findings(lists_all);
    std::string text;
    for (auto first = findings.begin(); first != findings.end();) {
        const auto end = std::find_if(first, findings.end(), [&](const Finding& other) {
            return other.kind != first->kind || other.level != first->level || other.severity != first->severity ||
                   (first->severity == Severity::error && other.place.file != first->place.file);
        });
        const auto last = lists_all || end - first <= max_similar_findings + 1 ? end : first + max_similar_findings;
        for (; first != last; ++first) text += text_of(*first);
        if (last != end) text += fmt::format("... and {} more like that; --all lists them.\n", end - last);
        first = end;
    }
    text += fmt::format("Checked {}: {}, {}", counted(report.level_count(), "level"),
                        counted(report.count(Severity::error), "error"),
                        counted(report.count(Severity::warning), "warning"));
    if (const int notes = report.count(Severity::note); notes > 0) text += ", " + counted(notes, "note");
    if (const int accepted = report.count(Severity::accepted); accepted > 0)
        text += fmt::format(", {} accepted as deliberate", accepted);
    return text + ".\n";
}

std::string json_of(const Finding& finding) {
    const auto quoted = [](std::string_view text) {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    const auto or_null = [](int number) { return number == none ? "null" : std::to_string(number); };
    const std::string place =
        finding.at ? fmt::format(R"("x":{:.4f},"y":{:.4f})", finding.at->x, finding.at->y) : R"("x":null,"y":null)";
    return fmt::format(R"({{"severity":"{}","kind":"{}","file":{},"line":{},"level":{},"polygon":{},{},)"
                       R"("polygons":[{}],"problem":{},"remedy":{}}})",
                       severity_names[static_cast<int>(finding.severity)],
                       kind_names[static_cast<int>(finding.kind)], quoted(finding.place.file),
                       or_null(finding.place.line > 0 ? finding.place.line : none),
                       or_null(finding.level.value_or(none)), or_null(finding.polygon), place,
                       fmt::join(finding.polygons, ","), quoted(finding.problem), quoted(finding.remedy));
}

std::string report_json(const Report& report, bool lists_all) {
    std::vector<std::string> entries;
    for (const Finding& finding : report.findings(lists_all)) entries.push_back(json_of(finding));
    return fmt::format(R"({{"levels":{},"errors":{},"warnings":{},"notes":{},"accepted":{},"findings":[{}]}})"
                       "\n",
                       report.level_count(), report.count(Severity::error), report.count(Severity::warning),
                       report.count(Severity::note), report.count(Severity::accepted), fmt::join(entries, ","));
}

struct CheckArguments {
    ScenarioOptions choice;
    std::optional<int> level;
    std::string scenario_folder;
    bool as_json = false;
    bool lists_all = false;
};

int run_check(const CheckArguments& given) {
    Report report([](int level) { show_progress(fmt::format("level {}", level)); });
    if (!given.scenario_folder.empty() && !is_folder(given.scenario_folder))
        throw InputError({given.scenario_folder}, "there is no such folder",
                         "Give --scenario the scenario's folder.");
    if (is_merge_folder(given.choice.path)) {
        if (!given.choice.slopes_files.empty())
            throw UsageError("--slopes cannot go with a merge folder: put the file in its level's folder");
        check_merge_folder(given.choice, given.scenario_folder, given.level, report);
    } else {
        if (!given.scenario_folder.empty())
            throw UsageError("--scenario is for a merge folder: a map's scenario is the folder that it is in");
        check_scenario(given.choice, given.level, report);
    }
    show_progress("");
    print_result((given.as_json ? report_json : report_text)(report, given.lists_all));
    return report.count(Severity::error) > 0 ? exit_bad_input : exit_done;
}

}  // namespace

void define_check(Subcommand& command) {
    CheckArguments& given = command.arguments<CheckArguments>();
    command.text("map", "", given.choice.path, "A map, a scenario's folder, or a folder that Atque is to merge")
        .required()
        .level_options(given.choice, given.level)
        .flag("--json", given.as_json, "Print JSON rather than text")
        .flag("--all", given.lists_all, "List every finding, and those that are accepted as deliberate too")
        .text("--scenario", "FOLDER", given.scenario_folder, "Where a merge folder's map will go")
        .footer(
            "It checks every level unless --level names one, and exits 1 if a level will not load or a file is "
            "missing.\n"
            "To say that a finding is deliberate, put a comment in the slopes file:\n"
            "  <!-- check: accept trap level 2 at 4,-3 -->\n"
            "Examples:\n"
            "  talus-map check Map.sceA\n"
            "  talus-map check \"Merge folder\" --scenario \"My scenario\" --json")
        .action([&given](Warnings&) { return run_check(given); });
}

}  // namespace talus

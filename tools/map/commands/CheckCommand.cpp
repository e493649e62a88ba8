#include "Platform/Disk.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"
#include "map/check/ScenarioCheck.h"

namespace talus {
namespace {

struct CheckArguments {
    ScenarioOptions choice;
    std::optional<int> level;
    std::string scenario_folder;
    bool as_json = false;
    bool in_full = false;
};

int run_check(const CheckArguments& arguments) {
    check::Report report;
    if (!arguments.scenario_folder.empty() && !is_folder(arguments.scenario_folder))
        throw InputError({arguments.scenario_folder}, "there is no such folder",
                         "Give --scenario the scenario's folder.");
    if (check::is_merge_folder(arguments.choice.path)) {
        if (!arguments.choice.slopes_files.empty())
            throw UsageError("--slopes cannot go with a merge folder: put the file in its level's folder");
        check::check_merge_folder(arguments.choice, arguments.scenario_folder, arguments.level, report);
    } else {
        if (!arguments.scenario_folder.empty())
            throw UsageError("--scenario is for a merge folder: a map's scenario is the folder that it is in");
        check::check_scenario(arguments.choice, arguments.level, report);
    }
    show_progress("");
    print_result(arguments.as_json ? report.as_json(arguments.in_full) : report.as_text(arguments.in_full));
    return report.count(check::Severity::error) > 0 ? exit_bad_input : exit_done;
}

}  // namespace

void define_check(Subcommand& command) {
    CheckArguments& arguments = command.arguments<CheckArguments>();
    command.text("map", "", arguments.choice.path, "A map, a scenario's folder, or a folder that Atque is to merge")
        .required()
        .level_options(arguments.choice, arguments.level)
        .flag("--json", arguments.as_json, "Print JSON rather than text")
        .flag("--all", arguments.in_full, "List every finding, and those that are accepted as deliberate too")
        .text("--scenario", "FOLDER", arguments.scenario_folder, "Where a merge folder's map will go")
        .footer(
            "It checks every level unless --level names one, and exits 1 if a level will not load or a file is "
            "missing.\n"
            "To say that a finding is deliberate, put a comment in the slopes file:\n"
            "  <!-- check: accept trap level 2 at 4,-3 -->\n"
            "Examples:\n"
            "  talus-map check Map.sceA\n"
            "  talus-map check \"Merge folder\" --scenario \"My scenario\" --json")
        .action([&arguments](Warnings&) { return run_check(arguments); });
}

}  // namespace talus

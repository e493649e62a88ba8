// `talus-map flatten` writes flat heights for engines without slopes. `stairs` first cuts ramps into steps.
#include <fmt/core.h>

#include <optional>
#include <string>

#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/EditableMap.h"
#include "MapEditing/Release/Release.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"
#include "Scenario/LevelSelection.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"
#include "map/Subcommand.h"

namespace talus {
namespace {

struct ReleaseArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    std::string output;
    bool in_place = false;
    bool embeds = false;
    std::string heights = "worst";
    /// Only for `stairs`.
    double step = 0.25;
};

void warn_of_closed_routes(const EditableMap& map, const EditableLevel& level, Warnings& warnings) {
    check::CheckedLevel checked(level.map().path(), level.number(), level.flat(), level.sloped());
    if (count_sloped_polygons(checked.level) == 0) return;
    checked.accept_rules = map.accept_rules(level.number());
    checked.physics = map.scenario().physics(level.number());
    checked.settings = map.scenario().settings(level.number(), warnings);
    check::warn_about_older_engines(checked, warnings);
}

/// Flattens one level, and returns its line of the report, which is empty if its records did not change.
std::string release_level(EditableLevel& level, FlatHeightRule rule, std::optional<Fine> stair_step) {
    ReleaseCounts done;
    if (stair_step) make_stairs(level, *stair_step, rule, done);
    if (!stair_step) flatten(level, rule, MovingPose::at_rest, done);
    if (!level.has_changed_records()) return {};
    return fmt::format(
        "Level {}: {}{} flat heights changed, {} pieces of wall added, {} platforms' travel written out\n",
        level.number(), stair_step ? fmt::format("{} polygons added, ", done.added_polygons) : "",
        done.changed_heights, done.added_wall_textures, done.explicit_platforms);
}

void write_release(const EditableMap& map, const ReleaseArguments& request, Warnings& warnings) {
    const Scenario& scenario = map.scenario();
    const std::string output = request.in_place ? scenario.map().path() : request.output;
    const std::string side_path = request.in_place ? scenario.slopes_paths().front() : slopes_path_for(output);

    OutputFiles outputs(input_files_of(scenario, request.scenario), request.in_place);
    outputs.add_map(output, map.map_file());
    if (!request.in_place && !is_stream(output)) {
        for (auto& [path, contents] : companion_files(scenario, output)) outputs.add(path, std::move(contents));
    }
    // Even with --embed, an existing side file must be kept up to date, since it overrides the embedded slopes.
    std::optional<Bytes> side_file = map.side_file();
    if (side_file && (!request.embeds || is_file(side_path))) outputs.add(side_path, std::move(*side_file));
    outputs.write(warnings);
}

void add_release_options(Subcommand& command, ReleaseArguments& request) {
    command.map_options(request.scenario, request.level);
    command.text("-o,--output", "OUT", request.output, "The map to write; its slopes file goes beside it");
    command.flag("--in-place", request.in_place, "Overwrite the map and its slopes file, and keep backups");
    command.flag("--embed", request.embeds, "Put the slopes inside the map: a last step, since editors drop them");
    command.choice("--heights", {"worst", "average"}, request.heights,
                   "A floor's highest point and a ceiling's lowest, or their means; worst");
}

/// Flattens the chosen levels, first cutting their ramps into stairs if there is a `stair_step`. Then warns of
/// routes that the flat heights close, and writes all the output files or none.
int release(const ReleaseArguments& request, std::optional<Fine> stair_step, Warnings& warnings) {
    require_one_destination(request.output, request.in_place);
    // --embed embeds every level's slopes, even if --level flattens only one.
    EditableMap map(request.scenario, warnings, request.embeds ? std::nullopt : request.level);
    const FlatHeightRule rule = request.heights == "average" ? FlatHeightRule::average : FlatHeightRule::worst_case;
    std::string report;
    // Warnings about the new heights are held back, since they mean nothing if a later level fails.
    Warnings held;
    for (const int number : chosen_levels(map.scenario().map(), request.level)) {
        show_progress(fmt::format("level {}", number));
        try {
            report += release_level(map.level(number), rule, stair_step);
            warn_of_closed_routes(map, map.level(number), held);
        } catch (const FormatError& full_array) {
            throw InputError({map.scenario().map().path()}, fmt::format("level {}: {}", number, full_array.what()),
                             "Use a larger --step for stairs, or split the level in two.");
        }
    }
    show_progress("");
    for (const Diagnostic& warning : held.problems()) warnings.add(warning.place, warning.text);
    if (request.embeds) map.embed_side_file();
    write_release(map, request, warnings);
    print_result(report.empty() ? "The flat heights need no change.\n" : report);
    return exit_done;
}

}  // namespace

void define_flatten(Subcommand& command) {
    auto& request = command.arguments<ReleaseArguments>();
    add_release_options(command, request);
    command.footer(
        "It does every level, unless --level names one. A ramp becomes one high step: for stairs, use `stairs`.\n"
        "Examples: talus-map flatten Map.sceA --in-place\n"
        "          talus-map flatten Map.sceA --embed -o Release.sceA");
    command.action([&request](Warnings& warnings) { return release(request, std::nullopt, warnings); });
}

void define_stairs(Subcommand& command) {
    auto& given = command.arguments<ReleaseArguments>();
    add_release_options(command, given);
    command.number("--step", 0.03, 8, given.step, "The highest step, in WU; 0.25. A player climbs 0.33");
    command.footer(
        "It cuts ramps into strips, and then flattens: every level, unless --level names one. Keep the uncut map "
        "to edit.\n"
        "Example: talus-map stairs Map.sceA -o Release.sceA");
    command.action([&given](Warnings& warnings) { return release(given, world_to_fine(given.step), warnings); });
}

}  // namespace talus

#include "map/commands/ReleaseCommand.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Xml/XmlEditor.h"
#include "MapEditing/Release/Stairs.h"
#include "MapEditing/SlopesText/SideFile.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"
#include "Scenario/ScenarioSources.h"
#include "map/OutputFiles.h"
#include "map/check/LevelCheck.h"

namespace talus {
namespace {

Bytes without_slopes(const std::string& path, ByteView mml) {
    if (!holds_slopes(mml)) return mml.copy();
    XmlEditor text(path, mml);
    for (const XmlElement* element : slopes_elements(text.document())) text.remove(*element);
    return text.bytes();
}

void add_resource_files(const std::string& map, const std::string& output, OutputFiles& outputs) {
    for (const std::string_view extension : {".rsrc", ".resources"}) {
        if (is_file(map + std::string(extension)))
            outputs.add(output + std::string(extension), read_file(map + std::string(extension)));
    }
    const auto apple_double = [](const std::string& path) {
        return joined_path(folder_of(path), "._" + file_name_of(path));
    };
    if (is_file(apple_double(map))) outputs.add(apple_double(output), read_file(apple_double(map)));
}

/// The patches, physics and MML that apply by the map's name, under the output's name.
void add_files_named_after_map(const Scenario& scenario, const std::string& output, OutputFiles& outputs) {
    const std::string& map = scenario.map().path();
    const ScenarioSources& sources = scenario.sources();
    for (const std::optional<std::string>& path :
         {sources.files.shapes_patch_of(map), sources.files.named_after(map, {".SnPa"}),
          sources.files.named_after(map, {".phyA", ".phys", ".physics"}), sources.map_mml_path}) {
        if (!path) continue;
        const std::string copy = without_extension(output) + path->substr(without_extension(*path).size());
        if (are_the_same_file(*path, copy)) continue;
        Bytes contents = read_file(*path);
        // Its slopes have been gathered into the side file, and may no longer fit the polygons.
        if (path == sources.map_mml_path) contents = without_slopes(*path, contents);
        outputs.add(copy, std::move(contents));
    }
}

void warn_about_older_engines(EditableMap& work, int number, Warnings& warnings) {
    const Scenario& scenario = work.scenario();
    check::CheckedLevel subject(scenario.map().path(), number, work.flat_level(number), work.level(number));
    if (count_sloped_polygons(subject.level) == 0) return;
    subject.level.terminals = subject.flat.terminals = scenario.flat_level(number, warnings).terminals;
    subject.accept_rules = work.accept_rules(number);
    subject.physics = scenario.physics(number);
    subject.settings = scenario.settings(number, warnings);
    check::warn_about_older_engines(subject, warnings);
}

void write_out(EditableMap& work, const ReleaseRequest& request, Warnings& warnings) {
    const std::string& map = work.scenario().map().path();
    const std::string output = request.in_place ? map : request.output;
    const std::string side_path =
        request.in_place ? work.scenario().slopes_paths().front() : slopes_path_for(output);

    OutputFiles outputs(input_files_of(work.scenario(), request.scenario), request.in_place);
    outputs.add_map(output, work.map_file());
    if (!request.in_place && !is_stream(output)) {
        add_resource_files(map, output, outputs);
        add_files_named_after_map(work.scenario(), output, outputs);
    }
    // One that is there already would be applied over what is embedded, so it must be kept up to date.
    const std::optional<Bytes> side_file = work.side_file();
    if (side_file && (!request.embeds || is_file(side_path))) outputs.add(side_path, *side_file);
    outputs.write(warnings);
}

}  // namespace

void add_release_options(Subcommand& command, ReleaseRequest& request) {
    command.map_options(request.scenario, request.level);
    command.text("-o,--output", "OUT", request.output, "The map to write; its slopes file goes beside it");
    command.flag("--in-place", request.in_place, "Overwrite the map and its slopes file, and keep backups");
    command.flag("--embed", request.embeds, "Put the slopes inside the map: a last step, since editors drop them");
    command.choice("--heights", {"worst", "average"}, request.heights,
                   "A floor's highest point and a ceiling's lowest, or their means; worst");
}

void release(const ReleaseRequest& request, std::optional<Fine> stair_step, Warnings& warnings) {
    require_one_destination(request.output, request.in_place);
    // Every level is embedded, whichever are flattened.
    EditableMap work(request.scenario, warnings, request.embeds ? std::nullopt : request.level);
    const MapFile& map = work.scenario().map();
    const FlatHeightRule rule = request.heights == "average" ? FlatHeightRule::average : FlatHeightRule::worst_case;
    const std::vector<int> numbers = chosen_levels(map, request.level);
    ReleaseCountsByLevel changes;
    if (stair_step) {
        make_stairs(work, numbers, *stair_step, rule, changes);
    } else {
        flatten_levels(work, numbers, rule, MovingPose::at_rest, changes);
    }
    std::string report;
    work.for_each_level(numbers, [&](int number) {
        warn_about_older_engines(work, number, warnings);
        if (!work.records(number).differs_from(map.entry(number))) return;
        const ReleaseCounts& done = changes[number];
        report += fmt::format(
            "Level {}: {}{} flat heights changed, {} pieces of wall added, {} platforms' travel written out\n",
            number, stair_step ? fmt::format("{} polygons added, ", done.polygons) : "", done.heights,
            done.wall_pieces, done.platforms);
    });
    if (request.embeds) work.embed_side_file();
    write_out(work, request, warnings);
    print_result(report.empty() ? "The flat heights need no change.\n" : report);
}

}  // namespace talus

#include <fmt/core.h>
#include <algorithm>
#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Slopes/SlopesWriter.h"
#include "MML/Xml/XmlEditor.h"
#include "MapEditing/Ramps/Conversion.h"
#include "MapEditing/SlopesText/PolygonElement.h"
#include "Platform/Disk.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"

namespace talus {
namespace {

struct RampsArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    std::string output;
    bool in_place = false;
    bool as_plugin = false;
    double max_tread_depth = units_to_world(StaircaseLimits{}.max_tread_depth);
    int min_steps = StaircaseLimits{}.min_steps;
};

/// The slopes file at `path`, with the <level> blocks of `new_text` added at its end.
Bytes with_levels_appended(const std::string& path, const std::string& new_text) {
    const XmlEditor added(path, ByteView(new_text));
    XmlEditor text(path, read_file(path));
    const std::vector<const XmlElement*> elements = slopes_elements(text.document());
    if (elements.empty())
        text.append_to(text.document().top, added.source_of(added.document().top.children.front()));
    for (const XmlElement* level : slopes_elements(added.document()).front()->children_named("level")) {
        if (!elements.empty()) text.append_to(*elements.back(), added.source_of(*level));
    }
    return text.bytes();
}

struct RampsResult {
    /// The text of a new slopes file.
    std::string text;
    std::string report;
};

RampsResult ramps_for_scenario(const Scenario& scenario, const RampsArguments& given, Warnings& warnings) {
    const MapFile& map = scenario.map();
    Slopes slopes;
    // A plugin serves every map of a scenario, so it has to say which it is for.
    if (given.as_plugin) slopes.map_checksum = map.checksum();
    std::string report;
    for (const int number : chosen_levels(map, given.level)) {
        show_progress(fmt::format("level {}", number));
        RampConversion ramps = make_ramps(scenario.level(number, warnings), scenario.physics(number),
                                          {world_to_units(given.max_tread_depth), given.min_steps});
        report +=
            fmt::format("Level {}: {} staircases, {} polygons\n", number, ramps.staircases, ramps.slopes.size());
        if (!ramps.slopes.empty())
            slopes.levels.push_back({number, unique_level_name(map, number), std::move(ramps.slopes)});
    }
    show_progress("");
    return {write_slopes(slopes), report};
}

std::string slopes_output_of(const RampsArguments& given) {
    return given.as_plugin ? joined_path(given.output, "Ramps.mml") : given.output;
}

void write_ramps(const RampsArguments& given, const Scenario& scenario, const std::vector<std::string>& inputs,
                 const std::string& text, Warnings& warnings) {
    OutputFiles outputs(inputs, given.in_place);
    if (given.as_plugin) {
        const std::string name = escaped_for_xml(printable(scenario.name()));
        make_folder(given.output);
        outputs.add(slopes_output_of(given), ByteView(text).copy());
        outputs.add(joined_path(given.output, "Plugin.xml"),
                    ByteView(fmt::format("<plugin name=\"Ramps for {}\" version=\"1\" description=\"Stairs become "
                                         "ramps, in Talus\">\n  <mml file=\"Ramps.mml\"/>\n</plugin>\n",
                                         name))
                        .copy());
    } else if (given.in_place) {
        const std::string side_path = scenario.slopes_paths().front();
        outputs.add(side_path, is_file(side_path) ? with_levels_appended(side_path, text) : ByteView(text).copy());
    } else {
        outputs.add(given.output, ByteView(text).copy());
    }
    outputs.write(warnings);
}

int run_ramps(const RampsArguments& given, Warnings& warnings) {
    require_one_destination(given.output, given.in_place);
    if (given.as_plugin && given.in_place) throw UsageError("With --plugin, give its folder with -o.");
    const Scenario scenario(given.scenario, warnings);
    const std::vector<std::string> inputs = input_files_of(scenario, given.scenario);
    const std::string output = slopes_output_of(given);
    if (!given.in_place &&
        std::ranges::any_of(inputs, [&](const std::string& input) { return are_the_same_file(input, output); })) {
        // The output is in use, so its staircases would not be found again. That is no fault if it is what the
        // first run of this command wrote.
        ScenarioOptions flat = given.scenario;
        flat.without_slopes = true;
        Warnings given_already;
        const RampsResult first = ramps_for_scenario(Scenario(flat, given_already), given, given_already);
        if (ByteView(first.text).copy() == read_file(output)) {
            print_result(first.report);
            return exit_done;
        }
        if (given.as_plugin)
            throw InputError({output}, "the scenario uses these slopes already, and they would be lost",
                             "To make the plugin afresh, delete it first, or add --no-slopes.");
    }
    const RampsResult found = ramps_for_scenario(scenario, given, warnings);
    write_ramps(given, scenario, inputs, found.text, warnings);
    print_result(found.report);
    return exit_done;
}

}  // namespace

void define_ramps(Subcommand& command) {
    auto& given = command.arguments<RampsArguments>();
    command.map_options(given.scenario, given.level);
    command.text("-o,--output", "OUT", given.output, "The slopes file to write, or the plugin's folder");
    command.flag("--in-place", given.in_place, "Add to the map's own slopes file, and keep a backup");
    command.flag("--plugin", given.as_plugin, "Write a plugin, for the scenario's Plugins folder");
    command.number("--tread", 0.05, 16, given.max_tread_depth,
                   "A deeper step than this, in WU, is a landing; 1.75");
    command.integer("--least-steps", 2, 100, given.min_steps, "Fewer steps are a kerb or a ledge, and stay; 3");
    command.footer(
        "It does every level, unless --level names one. The map is not changed, so older engines keep the stairs.\n"
        "Examples: talus-map ramps Map.sceA -o Map.slopes.mml\n"
        "          talus-map ramps Marathon --plugin -o Marathon/Plugins/Ramps");
    command.action([&given](Warnings& warnings) { return run_ramps(given, warnings); });
}

}  // namespace talus

#include "map/commands/BuildCommand.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Files/Map/MapWriter.h"
#include "MML/Slopes/SlopesWriter.h"
#include "MapEditing/Records/MapIndexes.h"
#include "Platform/Disk.h"
#include "Scenario/Scenario.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"
#include "plan/Compiler.h"
#include "plan/PlanFile.h"

namespace talus {
namespace {

struct BuildArguments {
    std::vector<std::string> plans;
    std::string output;
};

/// The accept comments that tell `talus-map check` what is deliberate.
std::string comments_for(const std::vector<plan::Acceptance>& acceptances, Index level) {
    std::string comments;
    for (const auto& [kind, place] : acceptances) {
        const std::string where = place ? fmt::format(" at {},{}", to_world(*place).x, to_world(*place).y) : "";
        comments += fmt::format("<!-- check: accept {} level {}{} -->\n", kind, level, where);
    }
    return comments;
}

}  // namespace

void build_map(const std::vector<std::string>& plan_paths, const std::string& map_path, Warnings& warnings) {
    std::vector<Level> levels;
    std::vector<std::vector<std::string>> scripts;
    Slopes slopes;
    std::string comments;
    for (const std::string& path : plan_paths) {
        const plan::Plan plan = plan::read_plan(path, warnings);
        plan::CompiledLevel compiled = plan::compile(plan, warnings);
        // The slopes file finds a level by its name, which survives merging.
        if (std::ranges::any_of(levels, [&](const Level& other) {
                return lower_case(other.name) == lower_case(compiled.level.name);
            })) {
            throw InputError(plan.place, "an earlier level has the same name",
                             "Give each level a name of its own.");
        }
        slopes.levels.push_back({count_of(levels), compiled.level.name, std::move(compiled.slopes), plan.settings});
        warn_of_map_index_overflow(compiled.level, plan.place, warnings);
        comments += comments_for(plan.acceptances, count_of(levels));
        scripts.push_back(plan.scripts);
        levels.push_back(std::move(compiled.level));
    }
    OutputFiles outputs(plan_paths);
    outputs.add_map(map_path, encode_map(file_name_of(without_extension(map_path)), levels, scripts));
    outputs.add(slopes_path_for(map_path), ByteView(write_slopes(slopes) + comments).copy());
    outputs.write(warnings);
}

void define_build(Subcommand& command) {
    auto& given = command.arguments<BuildArguments>();
    command.texts("plan", "", given.plans, "Plans, whose levels go into the map in order").required();
    command.text("-o,--output", "OUT", given.output, "The map to write").required();
    command.footer("Example: talus-map build ramp.plan -o Ramp.sceA");
    command.action([&given](Warnings& warnings) {
        build_map(given.plans, given.output, warnings);
        return exit_done;
    });
}

}  // namespace talus

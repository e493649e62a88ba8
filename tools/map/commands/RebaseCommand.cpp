// `talus-map rebase`: rewrites a slopes file for a new version of its map.
#include "MapEditing/Rebase/Rebase.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"

namespace talus {
namespace {

struct RebaseArguments : RebaseRequest {
    std::string output;
};

int run_rebase(const RebaseArguments& request, Warnings& warnings) {
    require_one_destination(request.output, request.in_place);
    RebaseResult result = rebase(request, show_progress, warnings);
    const std::string output = request.in_place ? slopes_path_for(request.new_map) : request.output;
    std::vector<std::string> inputs = input_files_of(result.old_scenario, request.old_map);
    inputs.push_back(request.new_map);
    if (request.in_place) inputs.push_back(output);
    OutputFiles outputs(inputs, request.in_place);
    outputs.add(output, std::move(result.slopes));
    outputs.write(warnings);
    print_result(result.report);
    return exit_done;
}

}  // namespace

void define_rebase(Subcommand& command) {
    auto& request = command.arguments<RebaseArguments>();
    command.text("old", "", request.old_map.path, "The map that the slopes were written for").required();
    command.text("new", "", request.new_map, "The same map, edited, recentred or merged").required();
    command.level_options(request.old_map, request.level);
    command.text("-o,--output", "OUT", request.output, "The slopes file to write");
    command.flag("--in-place", request.in_place, "Write the new map's own slopes file, and keep a backup");
    command.footer(
        "If the old map has no slopes file beside it, the one beside the new map is taken to be its.\n"
        "Examples: talus-map rebase Old.sceA New.sceA -o New.slopes.mml\n"
        "          talus-map rebase Backup.sceA Map.sceA --in-place");
    command.action([&request](Warnings& warnings) { return run_rebase(request, warnings); });
}

}  // namespace talus

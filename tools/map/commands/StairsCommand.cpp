// `talus-map stairs`: cuts ramps into steps, and then flattens.
#include "map/Commands.h"
#include "map/commands/ReleaseCommand.h"

namespace talus {

void define_stairs(Subcommand& command) {
    struct Arguments {
        ReleaseRequest request;
        double step = 0.25;
    };
    auto& given = command.arguments<Arguments>();
    add_release_options(command, given.request);
    command.number("--step", 0.03, 8, given.step, "The highest step, in WU; 0.25. A player climbs 0.33");
    command.footer(
        "It cuts ramps into strips, and then flattens: every level, unless --level names one. Keep the uncut map "
        "to edit.\n"
        "Example: talus-map stairs Map.sceA -o Release.sceA");
    command.action([&given](Warnings& warnings) {
        release(given.request, world_to_fine(given.step), warnings);
        return exit_done;
    });
}

}  // namespace talus

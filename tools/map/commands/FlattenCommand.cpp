// `talus-map flatten`: writes the flat heights that engines without slopes use.
#include "map/Commands.h"
#include "map/commands/ReleaseCommand.h"

namespace talus {

void define_flatten(Subcommand& command) {
    auto& request = command.arguments<ReleaseRequest>();
    add_release_options(command, request);
    command.footer(
        "It does every level, unless --level names one. A ramp becomes one high step: for stairs, use `stairs`.\n"
        "Examples: talus-map flatten Map.sceA --in-place\n"
        "          talus-map flatten Map.sceA --embed -o Release.sceA");
    command.action([&request](Warnings& warnings) {
        release(request, std::nullopt, warnings);
        return exit_done;
    });
}

}  // namespace talus

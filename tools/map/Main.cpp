#include <array>

#include "map/Commands.h"

int main(int argc, char** argv) {
    using namespace talus;
    constexpr std::array<SubcommandEntry, 14> commands{{
        {"info", "List a map's levels", describe_info},
        {"height", "Print the true and the flat heights at a place", describe_height},
        {"ray", "Print what a shot between two points would hit", describe_ray},
        {"path", "Print the polygons on a monster's route, or none if it has no way", describe_path},
        {"solve", "Print the plane through three points", describe_solve},
        {"check", "Find faults in a map, a scenario or a merge folder, each with its remedy", describe_check},
        {"plot", "Draw a plan or a cross-section as SVG", describe_plot},
        {"ramps", "Write slopes that turn a map's staircases into ramps", describe_ramps},
        {"flatten", "Give sloped polygons the flat heights that older engines use", describe_flatten},
        {"stairs", "Cut ramps into steps for older engines, and keep them smooth in Talus", describe_stairs},
        {"rebase", "Carry slopes over to an edited, recentred or merged map", describe_rebase},
        {"build", "Compile floor plans into a map and its slopes file", describe_build},
        {"terrain", "Generate hills or caves from noise", describe_terrain},
        {"physics", "Compile a physics table into a physics file", describe_physics},
    }};
    return run_program("talus-map",
                       [&](Warnings& warnings) { return run_command(commands, argc, argv, warnings); });
}

#include <array>

#include "map/Commands.h"

int main(int argc, char** argv) {
    using namespace talus;
    constexpr std::array<SubcommandEntry, 14> commands{{
        {"info", "List a map's levels", define_info},
        {"height", "Print the true and the flat heights at a place", define_height},
        {"ray", "Print what a shot between two points would hit", define_ray},
        {"path", "Print the polygons on a monster's route, or none if it has no way", define_path},
        {"solve", "Print the plane through three points", define_solve},
        {"check", "Find faults in a map, a scenario or a merge folder, each with its remedy", define_check},
        {"plot", "Draw a plan or a cross-section as SVG", define_plot},
        {"ramps", "Write slopes that turn a map's staircases into ramps", define_ramps},
        {"flatten", "Give sloped polygons the flat heights that older engines use", define_flatten},
        {"stairs", "Cut ramps into steps for older engines, and keep them smooth in Talus", define_stairs},
        {"rebase", "Carry slopes over to an edited, recentred or merged map", define_rebase},
        {"build", "Compile floor plans into a map and its slopes file", define_build},
        {"terrain", "Generate hills or caves from noise", define_terrain},
        {"physics", "Compile a physics table into a physics file", define_physics},
    }};
    return run_program("talus-map",
                       [&](Warnings& warnings) { return run_command(commands, argc, argv, warnings); });
}

// The commands of talus-map. To add one, write `define_NAME` in commands/NAMECommand.cpp, following
// HeightCommand.cpp; declare it and list it here; and describe it in packaging/talus-map.1. A command only reads
// its options and writes its results: work on a level belongs in Source_Files/MapEditing.
#pragma once

#include "map/Subcommand.h"

namespace talus {

using CommandDefinition = void(Subcommand&);
CommandDefinition define_info, define_height, define_ray, define_path, define_solve, define_check, define_plot,
    define_ramps, define_flatten, define_stairs, define_rebase, define_build, define_terrain, define_physics;

/// In the order of the help.
constexpr SubcommandEntry map_commands[]{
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
};

}  // namespace talus

// Every subcommand of talus-map. Each declares its options and its work beside that work.
#pragma once

#include "map/Subcommand.h"

namespace talus {

void define_info(Subcommand& command);
void define_height(Subcommand& command);
void define_ray(Subcommand& command);
void define_path(Subcommand& command);
void define_solve(Subcommand& command);
void define_flatten(Subcommand& command);
void define_stairs(Subcommand& command);
void define_ramps(Subcommand& command);
void define_rebase(Subcommand& command);
void define_check(Subcommand& command);
void define_plot(Subcommand& command);
void define_build(Subcommand& command);
void define_terrain(Subcommand& command);
void define_physics(Subcommand& command);

}  // namespace talus

// Every subcommand of talus-map. Each declares its options and its work beside that work.
#pragma once

#include "map/Subcommand.h"

namespace talus {

void describe_info(Subcommand& command);
void describe_height(Subcommand& command);
void describe_ray(Subcommand& command);
void describe_path(Subcommand& command);
void describe_solve(Subcommand& command);
void describe_flatten(Subcommand& command);
void describe_stairs(Subcommand& command);
void describe_ramps(Subcommand& command);
void describe_rebase(Subcommand& command);
void describe_check(Subcommand& command);
void describe_plot(Subcommand& command);
void describe_build(Subcommand& command);
void describe_terrain(Subcommand& command);
void describe_physics(Subcommand& command);

}  // namespace talus

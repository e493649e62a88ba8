// Every subcommand of talus-map. Each declares its options and its work beside that work.
#pragma once

#include "map/Command.h"

namespace talus {

void describe_info(Command& command);
void describe_height(Command& command);
void describe_ray(Command& command);
void describe_path(Command& command);
void describe_solve(Command& command);
void describe_flatten(Command& command);
void describe_stairs(Command& command);
void describe_ramps(Command& command);
void describe_rebase(Command& command);
void describe_check(Command& command);
void describe_plot(Command& command);
void describe_build(Command& command);
void describe_terrain(Command& command);
void describe_physics(Command& command);

}  // namespace talus

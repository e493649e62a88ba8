// What the `flatten` and `stairs` commands share: their options, their report and their output files.
#pragma once

#include <optional>
#include <string>
#include "map/Subcommand.h"

namespace talus {

struct ReleaseRequest {
    ScenarioOptions scenario;
    std::optional<int> level;
    std::string output;
    bool in_place = false;
    bool embeds = false;
    std::string heights = "worst";
};

void add_release_options(Subcommand& command, ReleaseRequest& request);

/// Flattens the chosen levels, first cutting their ramps into stairs if there is a `stair_step`. Then warns of
/// routes that the flat heights close, and writes all the output files or none. Throws InputError and UsageError.
void release(const ReleaseRequest& request, std::optional<Fine> stair_step, Warnings& warnings);

}  // namespace talus

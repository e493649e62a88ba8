// What `flatten` and `stairs` have in common: their options, their report and their output.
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

/// Flattens each level, after cutting its ramps into stairs if there is a `stair_step`. Then it warns of the routes
/// that the flat heights close, and writes every file or none. Throws InputError and UsageError.
void release(const ReleaseRequest& request, std::optional<Fine> stair_step, Warnings& warnings);

}  // namespace talus

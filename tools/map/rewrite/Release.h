// What `flatten` and `stairs` have in common: their options, their report and their output.
#pragma once

#include <functional>
#include <string>
#include "map/Subcommand.h"
#include "map/rewrite/Flattening.h"

namespace talus {

struct ReleaseRequest {
    ScenarioChoice scenario;
    std::optional<int> level;
    std::string output;
    bool in_place = false;
    bool embeds = false;
    std::string heights = "worst";
};

void add_release_options(Subcommand& command, ReleaseRequest& request);

/// Changes a level before it is flattened, and returns how many polygons it added. It may throw FormatError if an
/// array is full.
using Preparation = std::function<int(Workpiece& work, int number)>;

/// Prepares and flattens each level, warns of the routes that the flat heights close, and writes every file or
/// none. Throws InputError and UsageError.
void release(const ReleaseRequest& request, const Preparation& prepare, Warnings& warnings);

}  // namespace talus

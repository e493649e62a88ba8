// The files that belong to a map by name, and must follow it when it is saved under another.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "Scenario/Scenario.h"

namespace talus {

/// The new path and the contents of each companion of the scenario's map, for a copy of that map at `output`: its
/// resource fork, patches, physics and MML. The MML loses its slopes, which an EditableMap has gathered into the
/// side file. Throws InputError.
std::vector<std::pair<std::string, Bytes>> companion_files(const Scenario& scenario, const std::string& output);

}  // namespace talus

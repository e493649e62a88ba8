// Reads a plan from disk.
#pragma once

#include <string>

#include "plan/Plan.h"

namespace talus::plan {

/// Reads and parses a plan file, with a warning if it is not Unicode. Throws InputError.
Plan read_plan(const std::string& path, Warnings& warnings);

}  // namespace talus::plan

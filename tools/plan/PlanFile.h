#pragma once

#include <string>

#include "Core/Error.h"
#include "plan/Plan.h"

namespace talus::plan {

/// Reads, decodes and parses a plan. One that is not Unicode gets a warning. Throws InputError.
Plan read_plan(const std::string& path, Warnings& warnings);

}  // namespace talus::plan

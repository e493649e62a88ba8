// Parses the text of a plan.
#pragma once

#include <string>
#include <string_view>

#include "plan/Plan.h"

namespace talus::plan {

/// `text` has LF line ends. Throws InputError, naming `file` and the line.
Plan parse_plan(const std::string& file, std::string_view text);

}  // namespace talus::plan

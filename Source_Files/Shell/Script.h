// Input from a file. A line is a count of ticks and the controls held, joined by commas, or `-`: `30 forward,run`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "GameWorld/Player/Input.h"

namespace talus {

struct ScriptStep {
    std::int64_t ticks = 0;
    Input input;
};

/// `text` has LF line ends. Throws InputError, naming `file` and the line.
std::vector<ScriptStep> parse_script(const std::string& file, std::string_view text);

}  // namespace talus

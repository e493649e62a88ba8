// Input scripts for --script. Each line is a count of ticks and the actions held, or `-`: `30 forward,run`.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "GameWorld/State/PlayerInput.h"

namespace talus {

/// In the order of `ActionFlag`.
constexpr std::array<std::string_view, action_flag_count> control_names{
    "forward", "backward", "left", "right", "turn-left",   "turn-right",      "look-up", "look-down",
    "run",     "action",   "fire", "fire2", "next-weapon", "previous-weapon", "map"};

struct ScriptStep {
    std::int64_t ticks = 0;
    PlayerInput input;
};

/// `text` has LF line ends. Throws InputError, naming `file` and the line.
std::vector<ScriptStep> parse_script(const std::string& file, std::string_view text);

}  // namespace talus

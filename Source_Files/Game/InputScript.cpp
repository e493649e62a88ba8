#include "Game/InputScript.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Error.h"
#include "Core/Text.h"

namespace talus {
namespace {

/// A week of play. More is a slip of the finger, and would look like a hang.
constexpr std::int64_t most_ticks = std::int64_t{ticks_per_second} * 60 * 60 * 24 * 7;

ScriptStep parse_step(const SourceLocation& place, const std::vector<std::string_view>& words) {
    ScriptStep step{parse_integer(words.front()).value_or(-1)};
    if (step.ticks < 0 || step.ticks > most_ticks) {
        throw InputError(
            place, fmt::format("\"{}\" is not a count of ticks from 0 to {}", excerpt(words.front()), most_ticks),
            "Write a count and then the controls held, such as: 30 forward,run");
    }
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (word == "-") continue;
        const auto control = std::find(control_names.begin(), control_names.end(), word) - control_names.begin();
        if (control == action_flag_count) {
            throw InputError(place,
                             fmt::format("\"{}\" is not a control; did you mean {}?", excerpt(word),
                                         closest_name(word, control_names)),
                             fmt::format("Write - for none, or any of {}.", list_of_choices(control_names)));
        }
        step.input.hold(static_cast<ActionFlag>(control));
    }
    return step;
}

}  // namespace

std::vector<ScriptStep> parse_script(const std::string& file, std::string_view text) {
    const std::string lower = lower_case(text);
    std::vector<ScriptStep> steps;
    SourceLocation place{file};
    for (const std::string_view line : lines_of(lower)) {
        ++place.line;
        const std::vector<std::string_view> words = split(line.substr(0, line.find('#')), " \t,");
        if (!words.empty()) steps.push_back(parse_step(place, words));
    }
    return steps;
}

}  // namespace talus

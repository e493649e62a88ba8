#include "Game/InputScript.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Lexer.h"
#include "Core/Text.h"

namespace talus {
namespace {

/// One week. A larger count is probably a typo, and would look like a hang.
constexpr std::int64_t max_step_ticks = std::int64_t{ticks_per_second} * 60 * 60 * 24 * 7;

ScriptStep parse_step(const SourceLocation& place, std::span<const std::string_view> words) {
    ScriptStep step{parse_integer(words.front()).value_or(-1)};
    if (step.ticks < 0 || step.ticks > max_step_ticks) {
        throw InputError(
            place,
            fmt::format("\"{}\" is not a count of ticks from 0 to {}", excerpt(words.front()), max_step_ticks),
            "Write a count and then the controls held, such as: 30 forward,run");
    }
    for (const std::string_view word : words.subspan(1)) {
        if (word == "-") continue;
        const auto control = std::ranges::find(control_names, word) - control_names.begin();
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
    for (Lexer lexer(file, lower, " \t,"); lexer.next();) steps.push_back(parse_step(lexer.place(), lexer.words()));
    return steps;
}

}  // namespace talus

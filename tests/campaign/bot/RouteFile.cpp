#include "bot/RouteFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "Core/Lexer.h"
#include "Core/Text.h"
#include "Game/InputScript.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "bot/FireModes.h"

namespace talus::bot {
namespace {

// Each list is in the order of its enumeration.
constexpr auto step_names = std::to_array<std::string_view>(
    {"go", "hurry", "stand", "use", "run", "leap", "face", "shoot", "clear", "ride", "wait", "keys"});
constexpr auto wait_subjects = std::to_array<std::string_view>({"floor", "gap", "liquid"});
constexpr auto wait_conditions = std::to_array<std::string_view>({"above", "below", "rising", "falling"});
constexpr auto setting_names = std::to_array<std::string_view>({"z", "polygon", "within", "with"});

constexpr int max_ticks = 2 * 60 * ticks_per_second;

/// Reads the words of one route line from left to right.
class Words {
public:
    explicit Words(const Lexer& lexer) : lexer_(lexer), words_(lexer.words()) {}

    bool is_done() const { return next_ == count_of(words_); }
    std::string_view peek() const { return is_done() ? "" : words_[next_]; }
    std::string_view take() { return is_done() ? "" : words_[next_++]; }

    [[noreturn]] void fail(std::string_view word, std::string_view wanted) const {
        lexer_.fail(word.empty() ? "this line ends too soon" : fmt::format("\"{}\" is wrong here", excerpt(word)),
                    fmt::format("Write {}.", wanted));
    }

    Index one_of(std::string_view word, std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, word);
        if (found == names.end()) fail(word, list_of_choices(names));
        return static_cast<Index>(found - names.begin());
    }

    int whole(std::string_view word, int most) const {
        const std::int64_t number = parse_integer(word).value_or(-1);
        if (number < 0 || number > most) fail(word, fmt::format("a whole number from 0 to {}", most));
        return static_cast<int>(number);
    }

    /// Parses comma-separated lengths in WU. `form`, such as "X,Y", gives their count and goes into the message.
    std::vector<Fine> lengths(std::string_view word, std::string_view form) const {
        const auto numbers = parse_numbers(word, count_of(split(form, ",")));
        std::vector<Fine> fine;
        for (const double number : numbers.value_or(std::vector<double>{})) {
            if (std::abs(number) <= 2 * world_limit) fine.push_back(world_to_fine(number));
        }
        if (count_of(fine) != count_of(split(form, ","))) fail(word, fmt::format("{}, in world units", form));
        return fine;
    }

private:
    const Lexer& lexer_;
    std::span<const std::string_view> words_;
    Index next_ = 0;
};

void read_place(Words& words, RouteStep& step) {
    const std::vector<Fine> numbers = words.lengths(words.take(), step.kind == StepKind::shoot ? "X,Y,Z" : "X,Y");
    step.at = {numbers[0], numbers[1]};
    if (step.kind == StepKind::shoot) step.z = numbers[2];
}

void read_wait(Words& words, RouteStep& step) {
    if (parse_number(words.peek())) {
        step.ticks = words.whole(words.take(), max_ticks);
        return;
    }
    step.subject = static_cast<WaitSubject>(1 + words.one_of(words.take(), wait_subjects));
    read_place(words, step);
    step.condition = static_cast<WaitCondition>(words.one_of(words.take(), wait_conditions));
    if (step.condition <= WaitCondition::below) step.height = words.lengths(words.take(), "H")[0];
}

void read_setting(Words& words, RouteStep& step) {
    const std::string_view word = words.take();
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) words.fail(word, "a setting, such as z=1.5");
    const std::string_view name = setting_names[words.one_of(word.substr(0, equals), setting_names)];
    const std::string_view value = word.substr(equals + 1);
    if (name == "z") step.z = words.lengths(value, "Z")[0];
    if (name == "within") step.within = words.lengths(value, "R")[0];
    if (name == "polygon") step.polygon = words.whole(value, max_records);
    if (name != "with") return;
    std::vector<std::string_view> modes(fire_modes.size());
    std::transform(fire_modes.begin(), fire_modes.end(), modes.begin(),
                   [](const FireMode& mode) { return mode.name; });
    step.mode = words.one_of(value, modes);
}

RouteStep parse_step(const Lexer& lexer) {
    const SourceLocation& place = lexer.place();
    const std::string_view line = trimmed(lexer.line().substr(0, lexer.line().find('#')));
    Words words(lexer);
    RouteStep step{static_cast<StepKind>(words.one_of(words.take(), step_names)), place, std::string(line)};
    if (step.kind == StepKind::keys) {
        step.ticks = words.whole(words.peek(), max_ticks);
        // The leading blank lines make an error report the route's line number.
        const std::string script = std::string(place.line - 1, '\n').append(line.substr(line.find('s') + 1));
        step.keys = parse_script(place.file, script).front().input;
        return step;
    }
    if (step.kind == StepKind::wait) {
        read_wait(words, step);
    } else if (step.kind != StepKind::ride) {
        read_place(words, step);
    }
    while (!words.is_done()) read_setting(words, step);
    return step;
}

}  // namespace

std::vector<RouteStep> parse_route(const std::string& file, std::string_view text) {
    const std::string lower = lower_case(text);
    std::vector<RouteStep> steps;
    for (Lexer lexer(file, lower); lexer.next();) steps.push_back(parse_step(lexer));
    if (steps.empty()) throw InputError({file}, "this route has no steps", "Write one a line, such as: go 4,-2.5");
    return steps;
}

std::vector<RouteStep> read_route(const std::string& path) {
    return parse_route(path, decode_text(read_file(path)));
}

}  // namespace talus::bot

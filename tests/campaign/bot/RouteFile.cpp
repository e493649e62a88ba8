#include "bot/RouteFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "Core/Text.h"
#include "Game/InputScript.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "bot/FireModes.h"

namespace talus::bot {
namespace {

// Each is in the order of its enumeration.
constexpr auto verbs = std::to_array<std::string_view>(
    {"go", "hurry", "stand", "use", "run", "leap", "face", "shoot", "clear", "ride", "wait", "keys"});
constexpr auto surfaces = std::to_array<std::string_view>({"floor", "gap", "liquid"});
constexpr auto tests = std::to_array<std::string_view>({"above", "below", "rising", "falling"});
constexpr auto settings = std::to_array<std::string_view>({"z", "polygon", "within", "with"});

constexpr int most_ticks = 2 * 60 * ticks_per_second;

/// The words of one line, taken from the left.
class Words {
public:
    Words(SourceLocation place, std::string_view line) : place_(std::move(place)), words_(split(line)) {}

    bool is_done() const { return next_ == count_of(words_); }
    std::string_view peek() const { return is_done() ? "" : words_[next_]; }
    std::string_view take() { return is_done() ? "" : words_[next_++]; }

    [[noreturn]] void refuse(std::string_view word, std::string_view wanted) const {
        throw InputError(
            place_, word.empty() ? "this line ends too soon" : fmt::format("\"{}\" is wrong here", excerpt(word)),
            fmt::format("Write {}.", wanted));
    }

    Index one_of(std::string_view word, std::span<const std::string_view> names) const {
        const auto found = std::find(names.begin(), names.end(), word);
        if (found == names.end()) refuse(word, list_of_choices(names));
        return static_cast<Index>(found - names.begin());
    }

    int whole(std::string_view word, int most) const {
        const std::int64_t number = parse_integer(word).value_or(-1);
        if (number < 0 || number > most) refuse(word, fmt::format("a whole number from 0 to {}", most));
        return static_cast<int>(number);
    }

    /// `form` has a letter for each, with commas between.
    std::vector<Fine> lengths(std::string_view word, std::string_view form) const {
        const auto numbers = parse_numbers(word, count_of(split(form, ",")));
        std::vector<Fine> fine;
        for (const double number : numbers.value_or(std::vector<double>{})) {
            if (std::abs(number) <= 2 * world_limit) fine.push_back(world_to_fine(number));
        }
        if (count_of(fine) != count_of(split(form, ","))) refuse(word, fmt::format("{}, in world units", form));
        return fine;
    }

private:
    SourceLocation place_;
    std::vector<std::string_view> words_;
    Index next_ = 0;
};

void read_place(Words& words, RouteStep& step) {
    const std::vector<Fine> numbers = words.lengths(words.take(), step.verb == StepKind::shoot ? "X,Y,Z" : "X,Y");
    step.at = {numbers[0], numbers[1]};
    if (step.verb == StepKind::shoot) step.z = numbers[2];
}

void read_wait(Words& words, RouteStep& step) {
    if (parse_number(words.peek())) {
        step.ticks = words.whole(words.take(), most_ticks);
        return;
    }
    step.watched = static_cast<WaitSubject>(1 + words.one_of(words.take(), surfaces));
    read_place(words, step);
    step.test = static_cast<WaitCondition>(words.one_of(words.take(), tests));
    if (step.test <= WaitCondition::below) step.height = words.lengths(words.take(), "H")[0];
}

void read_setting(Words& words, RouteStep& step) {
    const std::string_view word = words.take();
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) words.refuse(word, "a setting, such as z=1.5");
    const std::string_view name = settings[words.one_of(word.substr(0, equals), settings)];
    const std::string_view value = word.substr(equals + 1);
    if (name == "z") step.z = words.lengths(value, "Z")[0];
    if (name == "within") step.within = words.lengths(value, "R")[0];
    if (name == "polygon") step.polygon = words.whole(value, max_records);
    if (name != "with") return;
    std::vector<std::string_view> arms(all_arms.size());
    std::transform(all_arms.begin(), all_arms.end(), arms.begin(), [](const FireMode& arm) { return arm.name; });
    step.arm = words.one_of(value, arms);
}

RouteStep parse_step(const SourceLocation& place, std::string_view line) {
    Words words(place, line);
    RouteStep step{static_cast<StepKind>(words.one_of(words.take(), verbs)), place, std::string(line)};
    if (step.verb == StepKind::keys) {
        step.ticks = words.whole(words.peek(), most_ticks);
        // The blank lines give an error its place.
        const std::string script = std::string(place.line - 1, '\n').append(line.substr(line.find('s') + 1));
        step.keys = parse_script(place.file, script).front().input;
        return step;
    }
    if (step.verb == StepKind::wait) {
        read_wait(words, step);
    } else if (step.verb != StepKind::ride) {
        read_place(words, step);
    }
    while (!words.is_done()) read_setting(words, step);
    return step;
}

}  // namespace

std::vector<RouteStep> parse_route(const std::string& file, std::string_view text) {
    const std::string lower = lower_case(text);
    std::vector<RouteStep> steps;
    SourceLocation place{file};
    for (const std::string_view whole_line : lines_of(lower)) {
        ++place.line;
        const std::string_view line = trimmed(whole_line.substr(0, whole_line.find('#')));
        if (!line.empty()) steps.push_back(parse_step(place, line));
    }
    if (steps.empty()) throw InputError({file}, "this route has no steps", "Write one a line, such as: go 4,-2.5");
    return steps;
}

std::vector<RouteStep> read_route(const std::string& path) {
    return parse_route(path, decode_text(read_file(path)));
}

}  // namespace talus::bot

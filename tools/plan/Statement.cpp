#include "plan/Statement.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "Core/Text.h"

namespace talus::plan {
namespace {

/// The largest coordinate that a map file can hold.
constexpr double farthest = 32767.0 / units_per_world;

struct Word {
    std::string text;
    /// Where an `=` stands outside quotes, if one does.
    std::size_t equals = std::string::npos;
};

/// Word processors curl quotation marks.
std::string with_straight_quotes(std::string_view line) {
    std::string straight(line);
    for (const std::string_view curled : {"“", "”"}) {
        for (std::size_t at = straight.find(curled); at != std::string::npos; at = straight.find(curled)) {
            straight.replace(at, curled.size(), 1, '"');
        }
    }
    return straight;
}

/// Nothing if a quotation is left open. Spaces next to a comma or an `=`, or just inside brackets, do not end a
/// word.
std::optional<std::vector<Word>> words_of(std::string_view line) {
    std::vector<Word> words;
    bool quoted = false;
    bool word_has_ended = true;
    char last = 0;
    for (const char letter : with_straight_quotes(line)) {
        if (!quoted && letter == '#') break;
        if (!quoted && (letter == ' ' || letter == '\t')) {
            word_has_ended = word_has_ended || (last != ',' && last != '=' && last != '(');
            continue;
        }
        if (words.empty() || (word_has_ended && letter != ',' && letter != '=' && letter != ')'))
            words.emplace_back();
        word_has_ended = false;
        last = letter;
        Word& word = words.back();
        if (!quoted && letter == '=') word.equals = std::min(word.equals, word.text.size());
        quoted = quoted != (letter == '"');
        if (letter != '"') word.text += letter;
    }
    return quoted ? std::nullopt : std::optional(words);
}

}  // namespace

bool is_meant_as_number(std::string_view text) {
    return text.find_first_of("+-.0123456789") == 0;
}

Statement::Statement(SourceLocation place, std::string_view line) : place_(std::move(place)) {
    const std::optional<std::vector<Word>> words = words_of(line);
    if (!words) refuse("a quotation is not closed", "End it with \" on the same line.");
    for (const Word& word : *words) {
        if (&word == &words->front()) {
            keyword_ = lower_case(word.text);
        } else if (word.equals == std::string::npos) {
            values_.push_back(word.text);
        } else {
            settings_.push_back({lower_case(word.text.substr(0, word.equals)), word.text.substr(word.equals + 1)});
        }
    }
}

std::string Statement::take_value(std::string_view wanted) {
    if (!has_values()) refuse(fmt::format("`{}` is cut short", keyword_), fmt::format("Add {}.", wanted));
    return values_[next_value_++];
}

std::optional<std::string> Statement::take_setting(std::string_view name) {
    asked_for_.push_back(name);
    const auto is_it = [name](const Setting& setting) { return setting.name == name; };
    const auto found = std::find_if(settings_.begin(), settings_.end(), is_it);
    if (found == settings_.end()) return std::nullopt;
    std::string value = found->value;
    if (std::erase_if(settings_, is_it) > 1) refuse(fmt::format("{}= is given twice", name), "Remove one.");
    return value;
}

std::optional<double> Statement::take_number(std::string_view name, double least, double most) {
    const std::optional<std::string> text = take_setting(name);
    return text ? std::optional(to_number(*text, least, most)) : std::nullopt;
}

std::optional<Span> Statement::take_span(std::string_view name, double least, double most) {
    const std::optional<std::string> text = take_setting(name);
    return text ? std::optional(to_span(*text, least, most)) : std::nullopt;
}

int Statement::take_named(std::span<const std::string_view> names, int most) {
    std::string word = take_value(fmt::format("a name or a number, such as {}", names[1]));
    if (parse_integer(word)) return to_whole(word, 0, most);
    std::replace(word.begin(), word.end(), '_', '-');
    return to_choice(word, names);
}

bool Statement::take_boolean(std::string_view name, bool otherwise) {
    const std::optional<std::string> text = take_setting(name);
    return text ? to_boolean(*text) : otherwise;
}

void Statement::finish() const {
    if (has_values()) {
        refuse(fmt::format("`{}` has no use for \"{}\"", keyword_, excerpt(values_[next_value_])),
               "Remove it. A name with spaces goes in quotes, and a comment starts with #.");
    }
    if (!settings_.empty()) {
        refuse(fmt::format("`{}` has no setting {}", keyword_, excerpt(settings_.front().name)),
               asked_for_.empty() ? "Remove it." : fmt::format("It takes {}.", list_of_choices(asked_for_)));
    }
}

double Statement::to_number(std::string_view text, double least, double most) const {
    const std::optional<double> number = parse_number(text);
    if (!number || *number < least || *number > most) {
        refuse(fmt::format("\"{}\" is not a number from {:.5g} to {:.5g}", excerpt(text), least, most),
               "Write one in that range, with a point for decimals, such as 0.5.");
    }
    return *number;
}

Span Statement::to_span(std::string_view text, double least, double most) const {
    const std::size_t comma = text.find(',');
    const double first = to_number(text.substr(0, comma), least, most);
    return {first, comma == std::string_view::npos ? first : to_number(text.substr(comma + 1), least, most)};
}

int Statement::to_whole(std::string_view text, int least, int most) const {
    const double number = to_number(text, least, most);
    if (number != std::floor(number))
        refuse(fmt::format("\"{}\" is not a whole number", excerpt(text)), "Remove the fraction.");
    return static_cast<int>(number);
}

bool Statement::to_boolean(std::string_view text) const {
    constexpr std::array<std::string_view, 4> words{"no", "yes", "false", "true"};
    return to_choice(text, words) % 2 == 1;
}

std::vector<double> Statement::to_coordinates(std::string_view text, int count) const {
    const std::optional<std::vector<double>> numbers = parse_numbers(text, count);
    if (!numbers) {
        refuse(fmt::format("\"{}\" is not of the form {}", excerpt(text), count == 2 ? "X,Y" : "X,Y,Z"),
               "Put commas between the coordinates, and use a point for decimals.");
    }
    if (std::any_of(numbers->begin(), numbers->end(), [](double number) { return std::abs(number) > farthest; })) {
        refuse(fmt::format("{} is outside the world", excerpt(text)),
               "Keep coordinates between -31.999 and 31.999 WU.");
    }
    return *numbers;
}

WorldPoint Statement::to_point(std::string_view text) const {
    const std::vector<double> numbers = to_coordinates(text, 2);
    return {numbers[0], numbers[1]};
}

int Statement::to_choice(std::string_view text, std::span<const std::string_view> choices) const {
    const std::string lower = lower_case(text);
    const auto found = std::find(choices.begin(), choices.end(), lower);
    if (found == choices.end()) {
        refuse(fmt::format("\"{}\" is unknown here; did you mean {}?", excerpt(text), closest_name(lower, choices)),
               fmt::format("Write {}.", list_of_choices(choices)));
    }
    return static_cast<int>(found - choices.begin());
}

void Statement::refuse(std::string_view problem, std::string_view remedy) const {
    throw InputError(place_, problem, remedy);
}

}  // namespace talus::plan

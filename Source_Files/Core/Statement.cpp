#include "Core/Statement.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "Core/Text.h"

namespace talus {

Statement::Statement(SourceLocation place, std::string_view line) : place_(std::move(place)) {
    const auto words = quoted_words(line);
    if (!words) fail("a quotation is not closed", "End it with \" on the same line.");
    for (const QuotedWord& word : *words) {
        if (&word == &words->front()) {
            keyword_ = lower_case(word.text);
        } else if (word.equals == std::string::npos) {
            values_.push_back(word.text);
        } else {
            settings_.push_back({lower_case(word.text.substr(0, word.equals)), word.text.substr(word.equals + 1)});
        }
    }
}

std::string Statement::next_value(std::string_view wanted) {
    if (!has_values()) fail(fmt::format("`{}` is cut short", keyword_), fmt::format("Add {}.", wanted));
    return values_[next_value_++];
}

std::optional<std::string> Statement::take_setting(std::string_view name) {
    asked_for_.push_back(name);
    const auto is_it = [name](const Setting& setting) { return setting.name == name; };
    const auto found = std::ranges::find_if(settings_, is_it);
    if (found == settings_.end()) return std::nullopt;
    std::string value = found->value;
    if (std::erase_if(settings_, is_it) > 1) fail(fmt::format("{}= is given twice", name), "Remove one.");
    return value;
}

std::optional<double> Statement::take_number(std::string_view name, double min, double max) {
    const auto text = take_setting(name);
    return text ? std::optional(to_number(*text, min, max)) : std::nullopt;
}

int Statement::take_integer(std::string_view name, int min, int max, int otherwise) {
    const auto text = take_setting(name);
    return text ? to_integer(*text, min, max) : otherwise;
}

int Statement::take_choice(std::string_view name, Choices choices, std::string_view otherwise) {
    return to_choice(take_setting(name).value_or(std::string(otherwise)), choices);
}

bool Statement::take_boolean(std::string_view name, bool otherwise) {
    const auto text = take_setting(name);
    return text ? to_boolean(*text) : otherwise;
}

void Statement::finish() const {
    if (has_values()) {
        fail(fmt::format("`{}` has no use for \"{}\"", keyword_, excerpt(values_[next_value_])),
             "Remove it. A name with spaces goes in quotes, and a comment starts with #.");
    }
    if (!settings_.empty()) {
        fail(fmt::format("`{}` has no setting {}", keyword_, excerpt(settings_.front().name)),
             asked_for_.empty() ? "Remove it." : fmt::format("It takes {}.", list_of_choices(asked_for_)));
    }
}

double Statement::to_number(std::string_view text, double min, double max) const {
    assert(min <= max);
    const std::optional<double> number = parse_number(text);
    if (!number || *number < min || *number > max) {
        fail(fmt::format("\"{}\" is not a number from {:.5g} to {:.5g}", excerpt(text), min, max),
             "Write one in that range, with a point for decimals, such as 0.5.");
    }
    return *number;
}

int Statement::to_integer(std::string_view text, int min, int max) const {
    const double number = to_number(text, min, max);
    if (number != std::floor(number))
        fail(fmt::format("\"{}\" is not a whole number", excerpt(text)), "Remove the fraction.");
    return static_cast<int>(number);
}

bool Statement::to_boolean(std::string_view text) const {
    constexpr std::string_view words[] = {"no", "yes", "false", "true"};
    return to_choice(text, words) % 2 == 1;
}

int Statement::to_choice(std::string_view text, Choices choices) const {
    assert(!choices.empty());
    const std::string lower = lower_case(text);
    const auto found = std::ranges::find(choices, lower);
    if (found == choices.end()) {
        fail(fmt::format("\"{}\" is unknown here; did you mean {}?", excerpt(text), closest_name(lower, choices)),
             fmt::format("Write {}.", list_of_choices(choices)));
    }
    return static_cast<int>(found - choices.begin());
}

void Statement::fail(std::string_view problem, std::string_view remedy) const {
    throw InputError(place_, problem, remedy);
}

std::optional<Statement> next_statement(Lexer& lexer) {
    while (lexer.next_line()) {
        Statement statement(lexer.place(), lexer.line());
        if (!statement.is_blank()) return statement;
    }
    return std::nullopt;
}

void read_statements(Lexer lexer, std::string_view format, std::string_view noun,
                     const std::function<void(Statement&)>& read) {
    for (bool is_first = true; std::optional<Statement> line = next_statement(lexer); is_first = false) {
        if (!is_first) {
            read(*line);
        } else if (line->keyword() != format || !line->has_values() || line->next_value() != "1") {
            line->fail(fmt::format("this is not a version 1 {}", noun),
                       fmt::format("Start the file with the line `{} 1`.", format));
        }
        line->finish();
    }
}

}  // namespace talus

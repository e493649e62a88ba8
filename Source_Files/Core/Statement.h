// Typed access to a line of the form `keyword value... name=value...`, as plans, sprite sheets and sounds have.
#pragma once

#include <functional>
#include <span>

#include "Core/Lexer.h"

namespace talus {

/// The `next_` methods read the positional values in order, and `wanted` describes one that is missing. The `take_`
/// methods read the settings by name. The `to_` methods parse given text. All throw InputError at the line.
class Statement {
public:
    /// Lower-case keywords. A choice is an index into them.
    using Choices = std::span<const std::string_view>;

    Statement(SourceLocation place, std::string_view line);

    bool is_blank() const { return values_.empty() && keyword_.empty(); }
    /// The first word, in lower case.
    const std::string& keyword() const { return keyword_; }
    const SourceLocation& place() const { return place_; }
    /// The line number.
    int number() const { return place_.line; }

    bool has_values() const { return next_value_ < values_.size(); }
    std::string next_value(std::string_view wanted = "");
    double next_number(std::string_view wanted, double min, double max) {
        return to_number(next_value(wanted), min, max);
    }
    int next_integer(std::string_view wanted, int min, int max) { return to_integer(next_value(wanted), min, max); }
    int next_choice(std::string_view wanted, Choices choices) { return to_choice(next_value(wanted), choices); }

    std::optional<std::string> take_setting(std::string_view name);
    std::optional<double> take_number(std::string_view name, double min, double max);
    double take_number(std::string_view name, double min, double max, double otherwise) {
        return take_number(name, min, max).value_or(otherwise);
    }
    int take_integer(std::string_view name, int min, int max, int otherwise);
    int take_choice(std::string_view name, Choices choices, std::string_view otherwise);
    bool take_boolean(std::string_view name, bool otherwise = false);
    /// Fails on any value or setting that has not been read.
    void finish() const;

    double to_number(std::string_view text, double min, double max) const;
    int to_integer(std::string_view text, int min, int max) const;
    bool to_boolean(std::string_view text) const;
    int to_choice(std::string_view text, Choices choices) const;

    [[noreturn]] void fail(std::string_view problem, std::string_view remedy) const;

private:
    struct Setting {
        std::string name;
        std::string value;
    };

    SourceLocation place_;
    std::string keyword_;
    std::vector<std::string> values_;
    std::size_t next_value_ = 0;
    std::vector<Setting> settings_;
    /// Names of the settings that were looked for, to list in a message.
    std::vector<std::string_view> asked_for_;
};

/// The lexer's next statement that is not blank, if there is one.
std::optional<Statement> next_statement(Lexer& lexer);

/// Checks that the first statement is `FORMAT 1`, and then calls `read` and `finish` on each of the others. `noun`
/// names the kind of file in the message.
void read_statements(Lexer lexer, std::string_view format, std::string_view noun,
                     const std::function<void(Statement&)>& read);

}  // namespace talus

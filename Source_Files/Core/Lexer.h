// The lexer for every line-based format: plans, recipes, sprite sheets, scores, physics tables, scripts and routes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Error.h"

namespace talus {

/// Splits a text into numbered lines, and lines into words. `#` starts a comment.
class Lexer {
public:
    /// `text` has LF line ends. It must outlive the lexer and the views that the lexer returns.
    Lexer(std::string file, std::string_view text, std::string_view separators = " \t")
        : place_{std::move(file)}, rest_(text), separators_(separators) {}

    /// Advances to the next line that has a word. Returns false at the end of the text.
    bool next();
    /// Advances by one line, even a blank one, without splitting it into `words()`.
    bool next_line();

    /// The current line; after the end of the text, the last line.
    const SourceLocation& place() const { return place_; }
    /// The whole current line, with its comment.
    std::string_view line() const { return line_; }
    const std::vector<std::string_view>& words() const { return words_; }

    /// Throws InputError at the current line.
    [[noreturn]] void fail(std::string_view problem, std::string_view remedy) const;

private:
    SourceLocation place_;
    /// The text after the current line; absent on the last line.
    std::optional<std::string_view> rest_;
    std::string_view separators_;
    std::string_view line_;
    std::vector<std::string_view> words_;
};

/// A word without its quotation marks.
struct QuotedWord {
    std::string text;
    /// Position of the first `=` outside quotes, if there is one.
    std::size_t equals = std::string::npos;
};

/// Splits a line of a format that has quoted strings. A space next to a comma or `=`, or just inside brackets, does
/// not end a word. Returns nothing if a quotation is left open.
std::optional<std::vector<QuotedWord>> quoted_words(std::string_view line);

/// Parses `RRGGBB` as 0xRRGGBB.
std::optional<int> parse_hex_colour(std::string_view word);

}  // namespace talus

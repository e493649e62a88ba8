#include "Core/Lexer.h"

#include <algorithm>
#include <charconv>

#include "Core/Text.h"

namespace talus {

bool Lexer::next_line() {
    words_.clear();
    if (!rest_) return false;
    line_ = rest_->substr(0, rest_->find('\n'));
    rest_ = line_.size() < rest_->size() ? std::optional(rest_->substr(line_.size() + 1)) : std::nullopt;
    ++place_.line;
    return true;
}

bool Lexer::next() {
    while (next_line()) {
        words_ = split(line_.substr(0, line_.find('#')), separators_);
        if (!words_.empty()) return true;
    }
    return false;
}

void Lexer::fail(std::string_view problem, std::string_view remedy) const {
    throw InputError(place_, problem, remedy);
}

std::optional<std::vector<QuotedWord>> quoted_words(std::string_view line) {
    std::vector<QuotedWord> words;
    bool quoted = false;
    bool word_has_ended = true;
    char last = 0;
    while (!line.empty() && (quoted || line.front() != '#')) {
        // Word processors curl quotation marks, into three bytes of UTF-8.
        const bool is_curled = line.starts_with("“") || line.starts_with("”");
        const char letter = is_curled ? '"' : line.front();
        line.remove_prefix(is_curled ? 3 : 1);
        if (!quoted && (letter == ' ' || letter == '\t')) {
            word_has_ended = word_has_ended || (last != ',' && last != '=' && last != '(');
            continue;
        }
        if (words.empty() || (word_has_ended && letter != ',' && letter != '=' && letter != ')'))
            words.emplace_back();
        word_has_ended = false;
        last = letter;
        QuotedWord& word = words.back();
        if (!quoted && letter == '=') word.equals = std::min(word.equals, word.text.size());
        quoted = quoted != (letter == '"');
        if (letter != '"') word.text += letter;
    }
    return quoted ? std::nullopt : std::optional(words);
}

std::optional<int> parse_hex_colour(std::string_view word) {
    unsigned packed = 0;
    const char* const end = word.data() + word.size();
    if (word.size() != 6 || std::from_chars(word.data(), word.data() + word.size(), packed, 16).ptr != end)
        return std::nullopt;
    return static_cast<int>(packed);
}

}  // namespace talus

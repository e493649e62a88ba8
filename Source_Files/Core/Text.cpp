#include "Core/Text.h"

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <cmath>
#include <locale>
#include <numeric>

namespace talus {
namespace {

constexpr std::size_t longest_excerpt = 60;

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

/// Like `split`, but keeps empty pieces.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    boost::split(pieces, text, [separators](char c) { return separators.find(c) != std::string_view::npos; });
    return pieces;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    // The facet converts a whole range in one call; boost::to_lower would look it up again for every character.
    std::use_facet<std::ctype<char>>(std::locale::classic()).tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

std::string_view trimmed(std::string_view text) {
    return boost::trim_copy_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces = pieces_of(text, separators);
    std::erase(pieces, std::string_view{});
    return pieces;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    return pieces_of(text, "\n");
}

std::optional<double> parse_number(std::string_view text) {
    const std::optional<double> value = parse_whole_text<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_whole_text<std::int64_t>(text);
}

std::optional<std::vector<double>> parse_numbers(std::string_view text, int count) {
    std::vector<double> numbers;
    for (const std::string_view piece : pieces_of(text, ",")) {
        const std::optional<double> number = parse_number(piece);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (count_of(numbers) != count) return std::nullopt;
    return numbers;
}

std::optional<WorldPoint> parse_point(std::string_view text) {
    const auto numbers = parse_numbers(text, 2);
    if (!numbers) return std::nullopt;
    return WorldPoint{numbers->front(), numbers->back()};
}

std::string_view closest_name(std::string_view name, std::span<const std::string_view> known) {
    name = name.substr(0, longest_excerpt);
    const auto nearest =
        std::ranges::min_element(known, {}, [name](auto other) { return edit_distance(name, other); });
    return nearest == known.end() ? std::string_view{} : *nearest;
}

std::string list_of_choices(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
        list += names[i];
    }
    return list;
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' '; }, ' ');
    return shown;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min(text.size(), longest_excerpt);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;  // Do not cut a UTF-8 character in two.
    return printable(text.substr(0, length)).append(length < text.size() ? "..." : "");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replacing = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replacing, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace talus

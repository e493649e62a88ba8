// Parsing and formatting of words and numbers, independent of the locale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Geometry.h"

namespace talus {

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Splits at any of the separators, and drops empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\n");
/// Splits at LF, and keeps empty lines.
std::vector<std::string_view> lines_of(std::string_view text);

/// Parses a finite decimal number such as `+.5` or `1e-2`, ignoring surrounding spaces.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Parses exactly `count` comma-separated numbers.
std::optional<std::vector<double>> parse_numbers(std::string_view text, int count);
/// Parses `X,Y`.
std::optional<WorldPoint> parse_point(std::string_view text);

/// The known name with the smallest edit distance from `name`, for "did you mean" messages.
std::string_view closest_name(std::string_view name, std::span<const std::string_view> known);
/// Joins names as "a, b or c".
std::string list_of_choices(std::span<const std::string_view> names);
/// Replaces control characters with spaces.
std::string printable(std::string_view text);
/// Shortens a user's text and makes it printable, for quoting in a message.
std::string excerpt(std::string_view text);

/// Levenshtein distance, counted in bytes.
std::size_t edit_distance(std::string_view a, std::string_view b);

}  // namespace talus

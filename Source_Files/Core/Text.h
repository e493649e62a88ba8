// Words and numbers as people type them. Nothing here depends on the locale.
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
/// The pieces between any of the separators. Empty pieces are dropped.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\n");
/// Every line, empty ones too, of a text whose lines end in LF.
std::vector<std::string_view> lines_of(std::string_view text);

/// A finite decimal number, such as `+.5` or `1e-2`, with spaces allowed round it.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Exactly `count` numbers with commas between them.
std::optional<std::vector<double>> parse_numbers(std::string_view text, int count);
/// `X,Y`
std::optional<WorldPoint> parse_point(std::string_view text);

/// The known name that takes the fewest edits to reach from `name`.
std::string_view closest_name(std::string_view name, std::span<const std::string_view> known);
/// "a, b or c"
std::string list_of_choices(std::span<const std::string_view> names);
/// With spaces for its control characters.
std::string printable(std::string_view text);
/// A user's text made fit for a message: short and printable.
std::string excerpt(std::string_view text);

/// Levenshtein's distance, in bytes.
std::size_t edit_distance(std::string_view a, std::string_view b);

}  // namespace talus

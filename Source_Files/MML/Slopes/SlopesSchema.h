// Which elements and attributes a slopes file has, and how their values are written.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "Core/Error.h"
#include "MML/Slopes/Slopes.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// Checks every name and value under a `<slopes>` element, so that reading it afterwards cannot fail on them.
/// Throws InputError for a bad value; an unknown name is a warning.
void check_against_schema(const XmlElement& slopes, const std::string& file, Warnings& warnings);

std::optional<bool> parse_boolean(std::string_view text);
/// In decimal, or in hexadecimal after `0x`.
std::optional<std::uint32_t> parse_checksum(std::string_view text);
/// `13 14 20-25`
std::optional<std::vector<IndexRange>> parse_index_ranges(std::string_view text);
/// `4,-3 6,-3 6,-1`
std::optional<std::vector<WorldPoint>> parse_points(std::string_view text);

}  // namespace talus

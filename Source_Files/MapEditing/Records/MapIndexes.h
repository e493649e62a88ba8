// Aleph One lists what is near each polygon in one table, and stops if that overflows. Talus needs no such table.
#pragma once

#include <optional>
#include <string>

#include "Core/Error.h"
#include "Map/Level.h"

namespace talus {

constexpr int max_map_indexes = 65535;

/// Whether a line is listed as an obstacle to a body in `from`, by the flat heights.
bool may_block(const Level& level, const Line& line, const Polygon& from);

/// About how many entries a level needs, up to ten times the limit.
int count_map_indexes(const Level& level);
/// Says so, if that is more than the limit.
std::optional<std::string> map_index_overflow(const Level& level);
void warn_of_map_index_overflow(const Level& level, const SourceLocation& place, Warnings& warnings);

}  // namespace talus

// Estimates the size of Aleph One's "map indexes" table, which lists what is near each polygon. Aleph One refuses a
// level that overflows it; Talus has no such table.
#pragma once

#include <optional>
#include <string>

#include "Core/Error.h"
#include "Map/Level.h"

namespace talus {

constexpr int max_map_indexes = 65535;

/// Whether Aleph One lists `line` as an obstacle to a body in polygon `from`, judging by the flat heights.
bool may_block(const Level& level, const Line& line, const Polygon& from);

/// The approximate number of map indexes that a level needs, capped at ten times the limit.
int count_map_indexes(const Level& level);
/// A message for the map maker if the level needs more than `max_map_indexes`.
std::optional<std::string> map_index_overflow(const Level& level);
void warn_of_map_index_overflow(const Level& level, const SourceLocation& place, Warnings& warnings);

}  // namespace talus

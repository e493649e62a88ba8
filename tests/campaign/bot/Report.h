#pragma once

#include "bot/RunSearch.h"

namespace talus::bot {

/// A table of the steps, the setbacks, and then the totals or why it gave up.
std::string report_of(const RunResult& run, std::span<const RouteStep> steps);

/// As `talus --script` reads it.
std::string script_of(std::span<const PlayerInput> inputs);

/// Minutes and seconds.
std::string clock_of(std::int64_t ticks);

}  // namespace talus::bot

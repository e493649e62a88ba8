// Formats a bot's run as a report and as an input script.
#pragma once

#include "bot/RunSearch.h"

namespace talus::bot {

/// A table of the completed steps, the failed attempts, and the totals or the reason for giving up.
std::string report_of(const SearchResult& run, std::span<const RouteStep> steps);

/// The inputs as a script for `talus --script`.
std::string script_of(std::span<const PlayerInput> inputs);

/// Formats ticks as `M:SS`.
std::string format_time(std::int64_t ticks);

}  // namespace talus::bot

#pragma once

#include "bot/Search.h"

namespace talus::bot {

/// A table of the steps, the setbacks, and then the totals or why it gave up.
std::string report_of(const Run& run, std::span<const Step> steps);

/// As `talus --script` reads it.
std::string script_of(std::span<const Input> inputs);

/// Minutes and seconds.
std::string clock_of(std::int64_t ticks);

}  // namespace talus::bot

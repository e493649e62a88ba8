#pragma once

#include <span>

#include "Scenario/Scenario.h"

namespace talus {

/// Each level has a limit on its surfaces, but a few lines of slopes can ask for nearly that many in every level.
/// This throws LimitError if several levels together ask for much more work than the size of their map accounts
/// for.
void limit_total_surfaces(const Scenario& scenario, std::span<const int> numbers);

}  // namespace talus

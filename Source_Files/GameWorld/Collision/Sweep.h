// Follows a shot through the level for one tick.
#pragma once

#include <span>

#include "GameWorld/Mechanisms/Liquids.h"

namespace talus {

enum class Struck : std::uint8_t { nothing, floor, ceiling, wall, liquid };

struct Impact {
    Struck surface = Struck::nothing;
    /// Where it bursts; with nothing struck, the end of the path.
    FineVertex point;
    Index polygon = none;
};

/// By the level's rules: exactly, to the first true surface on the path; or fast, testing floors, ceilings and
/// liquids at the end alone, and bursting at the start.
Impact sweep(const Level& level, std::span<const LiquidState> liquids, Index polygon, const FineVertex& from,
             const FineVertex& to);

}  // namespace talus

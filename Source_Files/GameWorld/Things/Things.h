// What lies about in a level, and does nothing of its own will.
#pragma once

#include <optional>
#include "GameWorld/Things/Animation.h"
#include "GameWorld/Views/Figures.h"

namespace talus {

/// What everything that is drawn has.
struct Thing {
    std::int32_t id = 0;
    Index type = none;
    Spot spot;
    Angle facing = 0;
    Animation animation;
    /// On the floor, so that it goes where that goes.
    bool is_grounded = false;
};

struct Item : Thing {
    /// Until a trigger brings it in.
    bool is_hidden = false;
    /// Counts down while it teleports in; it can be seen for the last `fold_ticks`.
    int arriving_ticks = 0;
    /// It lies as loose things do, rather than as Marathon would place it.
    bool is_loose = false;
    std::optional<Lean> lean;
};

struct Scenery : Thing {
    bool is_broken = false;
};

struct Effect : Thing {
    /// Before it appears.
    int delay_ticks = 0;
};

struct Corpse : Thing {
    Fixed scale = fixed_one;
    /// Of a monster that is teleporting out, and not dead: the ticks until it has gone. Otherwise `none`.
    int fading_ticks = none;
};

/// How long a teleport takes to unfold or fold a thing.
constexpr int fold_ticks = 15;

}  // namespace talus

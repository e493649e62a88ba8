// What lies about in a level, and does nothing of its own will.
#pragma once

#include <optional>
#include "Core/Angle.h"
#include "GameWorld/Objects/Animation.h"

namespace talus {

/// A long thing that lies or leans. Its figure's spot is its foot.
struct Lean {
    /// From the foot toward the tip.
    Angle direction = 0;
    /// The tip's rise over its run; negative where the ground falls away.
    Fixed grade = 0;
    Units length = 0;
    /// It stands straight up, in a rack or a barrel.
    bool is_upright = false;
};

/// What everything that is drawn has.
struct GameObject {
    std::int32_t id = 0;
    Index type = none;
    Spot spot;
    Angle facing = 0;
    Animation animation;
    /// On the floor, so that it goes where that goes.
    bool is_grounded = false;
};

struct Item : GameObject {
    /// Until a trigger brings it in.
    bool is_hidden = false;
    /// Counts down while it teleports in; it can be seen for the last `teleport_fade_ticks`.
    int arriving_ticks = 0;
    /// It lies as loose things do, rather than as Marathon would place it.
    bool is_loose = false;
    std::optional<Lean> lean;
};

struct Scenery : GameObject {
    bool is_broken = false;
};

struct Effect : GameObject {
    /// Before it appears.
    int delay_ticks = 0;
};

struct Corpse : GameObject {
    Fixed scale = fixed_one;
    /// Of a monster that is teleporting out, and not dead: the ticks until it has gone. Otherwise `none`.
    int fading_ticks = none;
};

/// How long a teleport takes to unfold or fold a thing.
constexpr int teleport_fade_ticks = 15;

}  // namespace talus

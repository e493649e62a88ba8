// How a sound at one place is heard at another.
#pragma once

#include <optional>

#include "Core/Angle.h"
#include "GameWorld/State/Spot.h"
#include "Map/Level.h"
#include "Sound/Voice.h"

namespace talus {

struct World;

struct Listener {
    Index player = 0;
    /// Of the eye.
    Spot spot;
    FineAngle yaw = 0;
};

/// Where a sound comes from. With neither a spot nor a direction, it is all round the listener.
struct Origin {
    std::optional<Spot> spot;
    /// For one that is far off, and so the same from everywhere.
    std::optional<Angle> direction;
    double volume = 1;
};

Listener listener_of(const World& world, Index player);

/// In WU.
double distance_between(const Spot& a, const Spot& b);
double gain_at(double distance, Loudness loudness, bool is_obstructed);
/// Whether a solid line stands between, in plan. A door is no obstacle to what sounds in the doorway.
bool is_walled_off(const Level& level, const Spot& source, const Spot& listener);
/// The liquid whose surface is over a spot, or `none`.
Index liquid_over(const World& world, const Spot& spot);

Heard hear(const World& world, const Listener& listener, const Origin& origin, const SoundDefinition& sound);

}  // namespace talus

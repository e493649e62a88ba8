// Positional audio: how distance, walls and media change a sound on its way to the listener.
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
    /// Position of the player's eye.
    Spot spot;
    FineAngle yaw = 0;
};

/// Where a sound comes from. With neither a spot nor a direction, it surrounds the listener.
struct SoundOrigin {
    std::optional<Spot> spot;
    /// Compass direction of a distant sound, which is the same from everywhere.
    std::optional<Angle> direction;
    double volume = 1;
};

Listener listener_of(const World& world, Index player);

/// Distance in WU.
double distance_between(const Spot& a, const Spot& b);
double gain_at(double distance, Loudness loudness, bool is_obstructed);
/// Whether a solid line lies between the two spots on the map. A door does not block a sound in its own polygon.
bool is_behind_wall(const Level& level, const Spot& source, const Spot& listener);
/// The media that covers a spot, or `none`.
Index media_at(const World& world, const Spot& spot);

Spatialization spatialize(const World& world, const Listener& listener, const SoundOrigin& origin,
                          const SoundDefinition& sound);

}  // namespace talus

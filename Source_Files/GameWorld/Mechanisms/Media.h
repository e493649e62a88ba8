// The height and the current of media (water, lava and so on).
#pragma once

#include "GameWorld/Mechanisms/Lights.h"

namespace talus {

/// A media's height follows a light's intensity, which is how Marathon makes tides.
Fine level_of(const Media& media, std::span<const LightState> lights);
void advance_media(const Media& media, std::span<const LightState> lights, MediaState& state);

}  // namespace talus

// Ambient sound loops: those of polygons, media, sound sources, moving platforms and rechargers.
#pragma once

#include <vector>

#include "Sound/SoundRequests.h"

namespace talus {

/// Every loop that may be audible to the listener. One sound may appear many times.
std::vector<SoundRequest> ambient_sounds_near(const World& world, const SoundSettings& settings,
                                              const Listener& listener);

}  // namespace talus

// The sounds that go on for as long as something lasts: a room's, a liquid's, a machine's.
#pragma once

#include <vector>

#include "Sound/SoundRequests.h"

namespace talus {

/// Every loop that may be heard from where the listener is. One sound may be in it many times.
std::vector<SoundRequest> loops_round(const World& world, const SoundSettings& settings, const Listener& listener);

}  // namespace talus

// The light state machine.
#pragma once

#include "Core/Random.h"
#include "GameWorld/State/Environment.h"

namespace talus {

LightState start_light(const Light& light, Random& random);
void advance_light(const Light& light, LightState& state, Random& random);

/// Returns false if the light is already in that state, or cannot be switched.
bool set_light_on(const Light& light, LightState& state, bool on, Random& random);

}  // namespace talus

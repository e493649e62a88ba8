#pragma once

#include <span>

#include "Core/Random.h"
#include "Map/Entities.h"

namespace talus {

struct LightState {
    LightStage stage = LightStage::primary_active;
    int ticks_elapsed = 0;
    int ticks_in_stage = 0;
    Fixed start = 0;
    Fixed target = 0;
    /// May exceed 1.
    Fixed intensity = 0;

    bool is_on() const { return stage <= LightStage::becoming_active; }
};

LightState start_light(const Light& light, Random& random);
void advance_light(const Light& light, LightState& state, Random& random);

/// Returns false if it is that way already, or cannot be switched.
bool set_light_on(const Light& light, LightState& state, bool on, Random& random);

/// A light that does not exist is dark.
inline Fixed intensity_of(std::span<const LightState> lights, Index light) {
    return is_index_of(light, lights) ? lights[light].intensity : 0;
}

}  // namespace talus

#pragma once

#include "Map/Entities.h"

namespace talus {

/// A light that has one intensity while it is on, and is dark while it is off.
inline Light constant_light(Fixed intensity) {
    Light light;
    for (LightTransition& transition : light.transitions) transition.target = 0;
    light.transitions[0].target = light.transitions[1].target = light.transitions[2].target = intensity;
    return light;
}

}  // namespace talus

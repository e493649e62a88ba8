// The height and the current of media (water, lava and so on).
#pragma once

#include "GameWorld/Mechanisms/Lights.h"

namespace talus {

/// A media's height follows a light's intensity, which is how Marathon makes tides.
inline Fine level_of(const Media& media, std::span<const LightState> lights) {
    const std::int64_t tide = std::int64_t{media.high - media.low} * intensity_of(lights, media.height_light);
    return to_fine(media.low + static_cast<Units>(tide >> 16));
}

inline void advance_media(const Media& media, std::span<const LightState> lights, MediaState& state) {
    const FinePoint heading{cosine(media.flow_direction), sine(media.flow_direction)};
    const FinePoint drift = state.drift + scaled(heading, to_fine(media.flow_per_tick), trig_one);
    state = {level_of(media, lights), {drift.x & (media_drift_period - 1), drift.y & (media_drift_period - 1)}};
}

}  // namespace talus

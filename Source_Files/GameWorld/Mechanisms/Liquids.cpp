#include "GameWorld/Mechanisms/Liquids.h"

namespace talus {

Fine level_of(const Liquid& liquid, std::span<const LightState> lights) {
    const std::int64_t tide = std::int64_t{liquid.high - liquid.low} * intensity_of(lights, liquid.tide_light);
    return to_fine(liquid.low + static_cast<Units>(tide >> 16));
}

void advance_liquid(const Liquid& liquid, std::span<const LightState> lights, LiquidState& state) {
    const FinePoint heading{cosine(liquid.flow_direction), sine(liquid.flow_direction)};
    const FinePoint drift = state.drift + scaled(heading, to_fine(liquid.flow_per_tick), trig_one);
    state = {level_of(liquid, lights), {drift.x & (liquid_drift_period - 1), drift.y & (liquid_drift_period - 1)}};
}

}  // namespace talus

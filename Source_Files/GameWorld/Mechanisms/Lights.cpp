#include "GameWorld/Mechanisms/Lights.h"

#include <algorithm>

namespace talus {
namespace {

/// Real lights reach about 2. The bound keeps a corrupt light from overflowing sums.
constexpr std::int64_t intensity_bound = 64 * fixed_one;

Fixed bounded(std::int64_t intensity) {
    return static_cast<Fixed>(std::clamp(intensity, -intensity_bound, intensity_bound));
}

LightStage stage_after(LightStage stage, bool free_running) {
    using enum LightStage;
    if (stage == secondary_active) return free_running ? becoming_inactive : primary_active;
    if (stage == secondary_inactive) return free_running ? becoming_active : primary_inactive;
    if (stage == becoming_active || stage == becoming_inactive)
        return stage == becoming_active ? primary_active : primary_inactive;
    return stage == primary_active ? secondary_active : secondary_inactive;
}

void enter_stage(LightStage stage, const Light& light, LightState& state, Random& random) {
    const LightTransition& transition = light.transition(stage);
    state.stage = stage;
    state.ticks_in_stage = std::max(0, transition.ticks + static_cast<int>(random.up_to(transition.extra_ticks)));
    state.start = state.intensity;
    state.target = bounded(transition.target + random.up_to(transition.extra_target));
}

Fixed intensity_now(LightFunction function, const LightState& state, Random& random) {
    if (state.ticks_in_stage == 0) return state.target;
    const std::int64_t change = std::int64_t{state.target} - state.start;
    const auto smooth = [&] {
        const Angle angle = state.ticks_elapsed * (full_turn / 2) / state.ticks_in_stage;
        return state.start + change * (trig_one - cosine(angle)) / (2 * trig_one);
    };
    switch (function) {
        case LightFunction::constant: break;
        case LightFunction::linear:
            return bounded(state.start + change * state.ticks_elapsed / state.ticks_in_stage);
        case LightFunction::smooth: return bounded(smooth());
        case LightFunction::flicker: return bounded(smooth() + random.up_to(std::abs(state.target - smooth())));
        case LightFunction::random: return bounded(state.start + random.up_to(change));
        case LightFunction::fluorescent: return random.up_to(1) == 0 ? state.start : state.target;
    }
    return state.target;
}

void update_light(const Light& light, LightState& state, Random& random) {
    // Some real lights have zero length in every stage, so stop after a full cycle of empty stages.
    int empty_stages = 0;
    while (state.ticks_elapsed >= state.ticks_in_stage) {
        empty_stages = state.ticks_in_stage == 0 ? empty_stages + 1 : 0;
        if (empty_stages > count_of(light.transitions)) {
            state.ticks_elapsed = 0;
            break;
        }
        state.ticks_elapsed -= state.ticks_in_stage;
        enter_stage(stage_after(state.stage, light.free_running), light, state, random);
    }
    state.intensity = intensity_now(light.transition(state.stage).function, state, random);
}

}  // namespace

LightState start_light(const Light& light, Random& random) {
    LightState state{.ticks_elapsed = std::max(light.phase_ticks, 0)};
    enter_stage(light.starts_on ? LightStage::secondary_active : LightStage::secondary_inactive, light, state,
                random);
    state.intensity = state.target;
    enter_stage(light.starts_on ? LightStage::primary_active : LightStage::primary_inactive, light, state, random);
    update_light(light, state, random);
    return state;
}

bool set_light_on(const Light& light, LightState& state, bool on, Random& random) {
    if (light.free_running || state.is_on() == on) return false;
    state.ticks_elapsed = 0;
    enter_stage(on ? LightStage::becoming_active : LightStage::becoming_inactive, light, state, random);
    return true;
}

void advance_light(const Light& light, LightState& state, Random& random) {
    ++state.ticks_elapsed;
    update_light(light, state, random);
}

}  // namespace talus

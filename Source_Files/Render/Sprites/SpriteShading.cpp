#include "Render/Sprites/SpriteShading.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace talus {
namespace {

/// Range in WU of a miner's light of intensity 1.
constexpr double miners_light_range = 8;
/// Keeps `static_density` above 0, which would show the sprite's own image again.
constexpr double min_static = 1e-6;

double fog_transmittance(const Fog& fog, double distance) {
    if (!fog.is_on) return 1;
    if (fog.falloff == Fog::Falloff::linear) return std::clamp(1 - (distance - fog.start) / fog.depth, 0.0, 1.0);
    const double depths = distance / fog.depth;
    return std::exp(fog.falloff == Fog::Falloff::exponential ? -depths : -depths * depths);
}

SpriteShading lit(const ShadingInputs& inputs, const Scene& scene, const ViewSettings& settings) {
    if (scene.has_infravision) return {.gain = settings.infravision_tint(inputs.collection)};
    const double own = std::clamp(scene.miners_light - inputs.depth / miners_light_range, 0.0, 1.0);
    const double ambient = std::clamp(inputs.ambient, 0.0, 1.0);
    const auto shade = static_cast<float>(std::min(std::max(ambient, own) + std::min(ambient, own) / 2, 1.0));
    const Fog& fog = fog_of(scene, settings);
    const auto clear = static_cast<float>(fog_transmittance(fog, inputs.distance));
    return {.gain = {shade * clear, shade * clear, shade * clear},
            .bias = {fog.colour[0] * (1 - clear), fog.colour[1] * (1 - clear), fog.colour[2] * (1 - clear)},
            .glow = (1 - shade) / 2 * clear};
}

SpriteShading as_static(double fraction, double width = 1) {
    return {.static_density = static_cast<float>(std::max(fraction, min_static)), .width = width};
}

}  // namespace

SpriteShading shade_sprite(const ShadingInputs& inputs, const Scene& scene, const ViewSettings& settings) {
    const double phase = std::clamp(inputs.phase, 0.0, 1.0);
    switch (inputs.mode) {
        case TransferMode::invisible:
        case TransferMode::faintly_visible: {
            if (scene.has_infravision) break;
            const double darkening = inputs.mode == TransferMode::invisible ? 17.0 / 32 : 8.0 / 32;
            return {.gain = {},
                    .opacity = static_cast<float>(darkening *
                                                  fog_transmittance(fog_of(scene, settings), inputs.distance))};
        }
        case TransferMode::static_noise: return as_static(1);
        case TransferMode::half_static: return as_static(0.5);
        case TransferMode::fading_static: return as_static(1 - phase);
        case TransferMode::pulsing_static: return as_static(0.5 - 0.375 * std::sin(2 * std::numbers::pi * phase));
        case TransferMode::fold_in: return as_static((1 + phase) / 2, phase);
        case TransferMode::fold_out: return as_static(1 - phase / 2, 1 - phase);
        default: break;
    }
    return lit(inputs, scene, settings);
}

}  // namespace talus

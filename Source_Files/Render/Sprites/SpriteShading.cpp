#include "Render/Sprites/SpriteShading.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace talus {
namespace {

/// In WU, for a light of 1.
constexpr double own_light_range = 8;
/// Static that has lost all its pixels must not turn back into the picture.
constexpr double least_static = 1e-6;

double clearness_of(const Fog& fog, double distance) {
    if (!fog.is_on) return 1;
    if (fog.falloff == Fog::Falloff::linear) return std::clamp(1 - (distance - fog.start) / fog.depth, 0.0, 1.0);
    const double depths = distance / fog.depth;
    return std::exp(fog.falloff == Fog::Falloff::exponential ? -depths : -depths * depths);
}

SpriteLook lit(const SpriteSetting& setting, const Scene& scene, const ViewSettings& settings) {
    if (scene.has_infravision) return {.gain = settings.infravision_tint(setting.collection)};
    const double own = std::clamp(scene.own_light - setting.depth / own_light_range, 0.0, 1.0);
    const double ambient = std::clamp(setting.ambient, 0.0, 1.0);
    const auto shade = static_cast<float>(std::min(std::max(ambient, own) + std::min(ambient, own) / 2, 1.0));
    const Fog& fog = fog_of(scene, settings);
    const auto clear = static_cast<float>(clearness_of(fog, setting.distance));
    return {.gain = {shade * clear, shade * clear, shade * clear},
            .veil = {fog.colour[0] * (1 - clear), fog.colour[1] * (1 - clear), fog.colour[2] * (1 - clear)},
            .glow = (1 - shade) / 2 * clear};
}

SpriteLook as_static(double share, double width = 1) {
    return {.static_share = static_cast<float>(std::max(share, least_static)), .width = width};
}

}  // namespace

SpriteLook look_of(const SpriteSetting& setting, const Scene& scene, const ViewSettings& settings) {
    const double phase = std::clamp(setting.phase, 0.0, 1.0);
    switch (setting.mode) {
        case TransferMode::invisible:
        case TransferMode::faintly_visible: {
            if (scene.has_infravision) break;
            const double darkening = setting.mode == TransferMode::invisible ? 17.0 / 32 : 8.0 / 32;
            return {
                .gain = {},
                .opacity = static_cast<float>(darkening * clearness_of(fog_of(scene, settings), setting.distance))};
        }
        case TransferMode::static_noise: return as_static(1);
        case TransferMode::half_static: return as_static(0.5);
        case TransferMode::fading_static: return as_static(1 - phase);
        case TransferMode::pulsing_static: return as_static(0.5 - 0.375 * std::sin(2 * std::numbers::pi * phase));
        case TransferMode::fold_in: return as_static((1 + phase) / 2, phase);
        case TransferMode::fold_out: return as_static(1 - phase / 2, 1 - phase);
        default: break;
    }
    return lit(setting, scene, settings);
}

const Fog& fog_of(const Scene& scene, const ViewSettings& settings) {
    return scene.submerged_in ? settings.fog_in_media : settings.fog_in_air;
}

}  // namespace talus

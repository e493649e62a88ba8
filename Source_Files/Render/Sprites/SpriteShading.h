// How light, fog and the transfer modes colour a sprite.
#pragma once

#include "Render/Scene/Scene.h"

namespace talus {

/// A pixel is drawn as texel × `gain` + `bias`, and hides `opacity` of what is behind it.
struct SpriteShading {
    Tint gain{1, 1, 1};
    Tint bias{};
    float opacity = 1;
    /// Above 0, the sprite is drawn as static, and this fraction of its pixels shows.
    float static_density = 0;
    /// Extra gain for self-luminous colours.
    float glow = 0;
    /// Horizontal scale, for the teleport effect.
    double width = 1;
};

/// The inputs to shading one sprite.
struct ShadingInputs {
    int collection = 0;
    /// The greater of the floor's light and the frame's minimum light.
    double ambient = 1;
    /// Depth along the view, and distance from the camera, in WU.
    double depth = 0;
    double distance = 0;
    TransferMode mode = TransferMode::normal;
    /// Progress through the transfer mode, from 0 to 1.
    double phase = 0;
};

SpriteShading shade_sprite(const ShadingInputs& inputs, const Scene& scene, const ViewSettings& settings);

/// The fog around the camera.
inline const Fog& fog_of(const Scene& scene, const ViewSettings& settings) {
    return scene.submerged_in ? settings.fog_in_media : settings.fog_in_air;
}

}  // namespace talus

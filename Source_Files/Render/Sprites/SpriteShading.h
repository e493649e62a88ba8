// How light, fog and the transfer modes colour a sprite.
#pragma once

#include "Render/Scene/Scene.h"

namespace talus {

/// A pixel becomes its colour × `gain` + `veil`, and hides `opacity` of what is behind it.
struct SpriteLook {
    Tint gain{1, 1, 1};
    Tint veil{};
    float opacity = 1;
    /// Above 0 it is drawn as static, and this share of its pixels shows.
    float static_share = 0;
    /// Glowing colours gain this much more.
    float glow = 0;
    /// Of its usual width.
    double width = 1;
};

struct SpriteSetting {
    int collection = 0;
    /// The greater of the floor's light and the frame's own least.
    double ambient = 1;
    /// In WU: along the view, and from the eye.
    double depth = 0;
    double distance = 0;
    TransferMode mode = TransferMode::normal;
    /// From 0 to 1.
    double phase = 0;
};

SpriteLook look_of(const SpriteSetting& setting, const Scene& scene, const ViewSettings& settings);

/// The fog that the eye is in.
const Fog& fog_of(const Scene& scene, const ViewSettings& settings);

}  // namespace talus

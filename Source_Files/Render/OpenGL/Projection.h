#pragma once

#include <array>

#include "Core/Image.h"
#include "Render/Scene/Camera.h"

namespace talus::gl {

// In world units. The far plane is beyond the map's longest diagonal.
constexpr float near_plane = 1.0F / 64;
constexpr float far_plane = 128;

/// By columns.
using Matrix = std::array<float, 16>;

/// From offsets from the eye, in Marathon's left-handed axes, to clip space.
Matrix projection_for(const Camera& camera, Size size);

/// The side of a grain of static, in pixels.
float noise_grain_for(Size size);
unsigned noise_seed_for(double ticks);

}  // namespace talus::gl

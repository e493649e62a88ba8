// Converts between the screen and the level, and finds the surface under the pointer.
#pragma once

#include <optional>
#include <span>

#include "Core/Vec3.h"
#include "GameWorld/Mechanisms/Media.h"
#include "MapEditing/SlopedLevel.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

/// A camera, and the part of the screen that it fills. Points and distances are in WU.
struct ViewProjection {
    Camera camera;
    ScreenBox box;

    /// The direction of the ray through a pixel, scaled so that its depth is 1.
    glm::dvec3 ray_through(ScreenPoint pixel) const;
    /// The distance of a point along the line of sight.
    double depth_of(const glm::dvec3& point) const;
    /// Where a point appears, or nothing if it is behind the camera.
    std::optional<ScreenPoint> pixel_of(const glm::dvec3& point) const;
    /// The height that one pixel covers at a point.
    double pixel_size_at(const glm::dvec3& point) const;
    /// How far a point must rise to follow the pointer from one row of pixels to another.
    double rise_between(const glm::dvec3& point, float from_y, float to_y) const;
};

struct Hit {
    SurfaceId surface;
    glm::dvec3 point{};
};

/// The first surface on a ray from the camera. The ray goes through portals as the renderer does, so overlapping
/// polygons are told apart. A step counts as the floor above it, and a lintel as the ceiling below it. If `medias`
/// is empty, the ray passes through media.
std::optional<Hit> pick(const Level& level, std::span<const MediaState> medias, const Camera& camera,
                        const glm::dvec3& ray);

}  // namespace talus::editor

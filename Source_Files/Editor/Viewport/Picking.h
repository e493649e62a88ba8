// Between the screen and the level: what the pointer is on, where things appear, and how the camera flies.
#pragma once

#include <optional>
#include <span>

#include "GameWorld/Mechanisms/Media.h"
#include "MapEditing/SlopedLevel.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

/// A camera, and the part of the screen that it fills.
struct ViewProjection {
    Camera camera;
    ScreenBox box;

    /// It advances by 1 along the line of sight.
    WorldVertex ray_through(ScreenPoint pixel) const;
    /// Along the line of sight, in WU.
    double depth_of(const WorldVertex& point) const;
    /// Nothing if it is behind the eye.
    std::optional<ScreenPoint> pixel_of(const WorldVertex& point) const;
    /// The height that one pixel covers at a point, in WU.
    double pixel_size_at(const WorldVertex& point) const;
    /// How far up a point must go to follow the pointer from one row of pixels to another.
    double rise_between(const WorldVertex& point, float from_y, float to_y) const;
};

struct Hit {
    SurfaceId face;
    WorldVertex point;
};

/// The first surface on a ray, followed from polygon to polygon as the picture is, so overlapping space is no
/// trouble. A step counts as the floor above it, and a lintel as the ceiling below. With no `medias`, it goes
/// through them.
std::optional<Hit> pick(const Level& level, std::span<const MediaState> medias, const Camera& camera,
                        const WorldVertex& ray);

/// Puts the camera `height` WU above a floor, or less if the ceiling is low.
void hover_over(const Level& level, Index polygon, WorldPoint place, double height, Camera& camera);

/// Where a click on a plan takes the camera: to the place, and if polygons overlap there, to the next of them. A
/// click that misses by less than `reach` WU goes to the middle of the nearest polygon.
std::optional<Camera> camera_for_plan(const Level& level, WorldPoint place, double reach, Camera camera);

/// Slides along walls, and goes through shut doors.
void fly(const Level& level, const WorldVertex& move, Camera& camera);

}  // namespace talus::editor

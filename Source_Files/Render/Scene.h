// What changes from frame to frame, taken from the world and blended between two ticks.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "Map/Level.h"

namespace talus {

struct World;

/// In world units and radians.
struct Camera {
    double x = 0;
    double y = 0;
    double z = 0;
    double yaw = 0;
    /// Positive looks up.
    double pitch = 0;
    Index polygon = none;
};

/// Marathon shows 80 degrees across a width of twice the height. This is the tangent of half its vertical angle.
constexpr double half_view_height = 0.41954981558864;

struct LiquidView {
    double level = 0;
    WorldPoint drift;
};

/// Where a polygon that can move has got to.
struct Pose {
    Index polygon = none;
    Cap floor;
    Cap ceiling;
    Surface liquid;
};

struct Scene {
    Camera camera;
    /// With a fraction, between ticks.
    double ticks = 0;
    std::vector<float> lights;
    std::vector<LiquidView> liquids;
    std::vector<Pose> poses;
    /// Red, green, blue, and how far the whole picture goes toward that.
    std::array<float, 4> flash{};
    /// What the eye is under.
    std::optional<LiquidKind> submerged_in;
};

double to_radians(FineAngle angle);

/// The world as a player sees it now.
Scene capture_scene(const World& world, Index player);

/// The scene `fraction` of the way from `before` to `after`, which is the world's present one.
Scene blend_scenes(const World& world, const Scene& before, const Scene& after, double fraction);

}  // namespace talus

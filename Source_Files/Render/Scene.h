// What changes from frame to frame, taken from the world and blended between two ticks.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/Views/Hands.h"
#include "MML/ViewSettings.h"
#include "Map/Level.h"
#include "Render/Camera.h"

namespace talus {

struct World;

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

/// A change to all the colours of the view.
struct Flash {
    FadeKind kind = FadeKind::tint;
    Tint colour{};
    float strength = 0;
};

struct Scene {
    Camera camera;
    /// With a fraction, between ticks.
    double ticks = 0;
    std::vector<float> lights;
    std::vector<LiquidView> liquids;
    std::vector<Pose> poses;
    /// What the eye is under.
    std::optional<LiquidKind> submerged_in;

    /// In order of `id`.
    std::vector<Figure> figures;
    /// The player whose eyes these are, and whose body is left out.
    Index unseen_player = none;
    std::vector<HandFigure> hands;
    /// The flight of a grenade, to be shown.
    std::vector<Spot> arc;
    /// As `own_light_of`.
    double own_light = 0.5;
    bool has_infravision = false;
    Flash flash;
};

// The forms that fill a scene reuse its memory, and are for use in every frame.

/// The world as a player sees it now.
void capture_scene(const World& world, Index player, Scene& scene);
Scene capture_scene(const World& world, Index player);

/// The scene `fraction` of the way from `before` to `after`, which is the world's present one.
void blend_scenes(const World& world, const Scene& before, const Scene& after, double fraction, Scene& scene);
Scene blend_scenes(const World& world, const Scene& before, const Scene& after, double fraction);

/// Keeps the eye inside its polygon, and finds what it is under.
void settle_eye(const World& world, Scene& scene);

}  // namespace talus

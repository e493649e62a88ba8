// What changes from frame to frame, taken from the world and blended between two ticks.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/Views/WeaponView.h"
#include "MML/Settings/ViewSettings.h"
#include "Map/Level.h"
#include "Render/Scene/Camera.h"

namespace talus {

struct World;

struct LiquidView {
    double level = 0;
    WorldPoint drift;
};

/// Where a polygon that can move has got to.
struct PolygonPose {
    Index polygon = none;
    FloorOrCeiling floor;
    FloorOrCeiling ceiling;
    Surface media;
};

/// A change to all the colours of the view.
struct ScreenFade {
    FadeKind kind = FadeKind::tint;
    Tint colour{};
    float strength = 0;
};

struct Scene {
    Camera camera;
    /// With a fraction, between ticks.
    double ticks = 0;
    std::vector<float> lights;
    std::vector<LiquidView> medias;
    std::vector<PolygonPose> poses;
    /// What the eye is under.
    std::optional<MediaKind> submerged_in;

    /// In order of `id`.
    std::vector<SpriteInstance> sprites;
    /// The player whose eyes these are, and whose body is left out.
    Index hidden_player = none;
    std::vector<WeaponSprite> weapon_sprites;
    /// The flight of a grenade, to be shown.
    std::vector<Spot> trajectory;
    /// As `miners_light_of`.
    double own_light = 0.5;
    bool has_infravision = false;
    ScreenFade fade;
};

// The forms that fill a scene reuse its memory, and are for use in every frame.

/// The world as a player sees it now.
void capture_scene(const World& world, Index player, Scene& scene);
Scene capture_scene(const World& world, Index player);

/// The scene `fraction` of the way from `before` to `after`, which is the world's present one.
void interpolate_scenes(const World& world, const Scene& before, const Scene& after, double fraction, Scene& scene);
Scene interpolate_scenes(const World& world, const Scene& before, const Scene& after, double fraction);

/// Keeps the eye inside its polygon, and finds what it is under.
void clamp_camera(const World& world, Scene& scene);

}  // namespace talus

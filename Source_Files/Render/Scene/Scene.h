// A snapshot of everything visible that changes from tick to tick, and interpolation between two snapshots.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/Views/WeaponView.h"
#include "MML/Settings/ViewSettings.h"
#include "Map/Level.h"
#include "Render/Scene/Camera.h"

namespace talus {

struct World;

/// A media's height and texture drift, in WU.
struct MediaPose {
    double level = 0;
    WorldPoint drift;
};

/// The current surfaces of a polygon that can move.
struct PolygonPose {
    Index polygon = none;
    FloorOrCeiling floor;
    FloorOrCeiling ceiling;
    Surface media;
};

/// A colour effect over the whole view, such as the red flash of damage.
struct ScreenFade {
    FadeKind kind = FadeKind::tint;
    Tint colour{};
    float strength = 0;
};

struct Scene {
    Camera camera;
    /// World time, with a fraction between ticks.
    double ticks = 0;
    /// Intensity of each light, from 0 to 1.
    std::vector<float> lights;
    std::vector<MediaPose> medias;
    std::vector<PolygonPose> poses;
    /// The media that covers the camera, if any.
    std::optional<MediaKind> submerged_in;

    /// Sorted by `id`.
    std::vector<SpriteInstance> sprites;
    /// The player whose body is not drawn: the viewer, except from the chase camera.
    Index hidden_player = none;
    std::vector<WeaponSprite> weapon_sprites;
    /// The predicted path of a grenade; empty if none is shown.
    std::vector<Spot> trajectory;
    double miners_light = 0.5;
    bool has_infravision = false;
    ScreenFade fade;
};

// Pass an earlier result as `scene` to reuse its memory.

/// Snapshots the world from a player's eyes.
Scene capture_scene(const World& world, Index player, Scene scene = {});

/// The scene `fraction` of the way from `before` to `after`. `after` must be the world's current state.
Scene interpolate_scenes(const World& world, const Scene& before, const Scene& after, double fraction,
                         Scene scene = {});

/// Keeps the camera clear of the floor, ceiling and media surface, and sets `submerged_in`.
void clamp_camera(const World& world, Scene& scene);

}  // namespace talus

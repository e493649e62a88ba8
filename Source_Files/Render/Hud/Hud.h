// What a player is told over the view: the sensor, shield and oxygen at the left, and the weapon at the right.
#pragma once

#include "GameWorld/Player/Player.h"
#include "GameWorld/Views/WeaponView.h"
#include "MML/Settings/GameplaySettings.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/MotionSensor.h"
#include "Render/Scene/SceneTracker.h"

namespace talus {

struct HudState {
    Vitals vitals;
    WeaponStatus weapon;
    /// The item that the weapon in hand is.
    Index weapon_item = none;
    std::vector<Blip> blips;
    std::vector<Pickup> pickups;
    /// On the world's clock.
    double ticks = 0;
    /// The weapons and ammunition too, and not only keys and the like.
    bool lists_everything = false;
};

/// `scene` is the player's own view. `room` is earlier readings, whose memory it may use.
HudState capture_hud_state(const SceneTracker& tracker, const Scene& scene, HudState room = {});

void draw_hud(Overlay& overlay, const HudState& readings, const GameplaySettings& play);
void draw_crosshair(Overlay& overlay, ScreenPoint centre);

}  // namespace talus

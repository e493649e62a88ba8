// What a player is told over the view: the sensor, shield and oxygen at the left, and the weapon at the right.
#pragma once

#include "GameWorld/Player/Player.h"
#include "GameWorld/Views/Hands.h"
#include "MML/PlaySettings.h"
#include "Render/Hud/MotionSensor.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Viewer.h"

namespace talus {

struct HudReadings {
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
HudReadings readings_of(const Viewer& viewer, const Scene& scene, HudReadings room = {});

void draw_hud(Overlay& overlay, const HudReadings& readings, const PlaySettings& play);
void draw_crosshair(Overlay& overlay, ScreenPoint centre);

}  // namespace talus

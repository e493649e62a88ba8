// The heads-up display. To add an element, put the values that it shows in `HudState`, fill them in
// `capture_hud_state`, write a draw_ function in Hud.cpp, and call it from `draw_hud`.
#pragma once

#include "GameWorld/Player/Player.h"
#include "GameWorld/Views/WeaponView.h"
#include "MML/Settings/GameplaySettings.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/MotionSensor.h"
#include "Render/Scene/SceneTracker.h"

namespace talus {

/// Everything that the HUD shows in one frame.
struct HudState {
    Vitals vitals;
    WeaponStatus weapon;
    /// The item type of the weapon in hand.
    Index weapon_item = none;
    std::vector<Blip> blips;
    std::vector<Pickup> pickups;
    /// World time, for animation.
    double ticks = 0;
    /// The inventory lists weapons and ammunition as well as keys and the like.
    bool lists_weapons = false;
};

/// `scene` must be the first-person view. Pass an earlier result as `state` to reuse its memory.
HudState capture_hud_state(const SceneTracker& tracker, const Scene& scene, HudState state = {});

void draw_hud(Overlay& overlay, const HudState& state, const GameplaySettings& play);
void draw_crosshair(Overlay& overlay, ScreenPoint centre);

}  // namespace talus

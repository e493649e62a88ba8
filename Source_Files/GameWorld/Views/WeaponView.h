// A player's weapons, as the screen and the HUD show them.
#pragma once

#include "GameWorld/Views/SpriteInstances.h"

namespace talus {

/// A weapon in hand or a shell casing. Its frame is scaled so that 1024 units span the view's height.
struct WeaponSprite {
    /// Matches the sprite between ticks, for interpolation.
    std::int32_t id = 0;
    SequenceFrame shape;
    /// Position of the frame's origin, in fractions of the view from its top left.
    Fixed across = 0;
    Fixed down = 0;
    bool is_mirrored = false;
    TransferMode mode = TransferMode::normal;
};

/// The sprites in drawing order. Pass an earlier result as `sprites` to reuse its memory.
std::vector<WeaponSprite> collect_weapon_sprites(const World& world, Index player,
                                                 std::vector<WeaponSprite> sprites = {});

/// The rounds loaded for one trigger, or in one of a pair of guns.
struct Magazine {
    int rounds = 0;
    int capacity = 0;
    /// The item type that refills the magazine.
    Index ammunition = none;
};

struct WeaponStatus {
    /// The weapon's type; `none` with nothing in hand.
    Index weapon = none;
    /// Empty for a fist; at most two.
    std::vector<Magazine> magazines;
};

/// Pass an earlier result as `status` to reuse its memory.
WeaponStatus weapon_status_of(const World& world, Index player, WeaponStatus status = {});

/// Intensity of the player's miner's light plus the weapon flash. An intensity of 1 reaches 8 WU.
Fixed miners_light_of(const World& world, Index player);

/// The path of a grenade fired now: one spot per tick, up to the detonation. Empty if no projectile of the weapon
/// feels gravity.
std::vector<Spot> grenade_trajectory_of(const World& world, Index player);

}  // namespace talus

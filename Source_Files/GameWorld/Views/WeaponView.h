// A player's weapons, as the screen and the HUD show them.
#pragma once

#include "GameWorld/Views/SpriteInstances.h"

namespace talus {

/// A weapon in hand, or a spent casing. Its frame is scaled so that 1024 units span the view's height.
struct WeaponSprite {
    /// The same from tick to tick, to blend by.
    std::int32_t id = 0;
    SequenceFrame picture;
    /// Of the frame's origin, in fractions of the view from its top left.
    Fixed across = 0;
    Fixed down = 0;
    bool is_mirrored = false;
    TransferMode mode = TransferMode::normal;
};

/// In the order of drawing. `weapon_sprites` is an earlier list, which gives only its memory.
std::vector<WeaponSprite> collect_weapon_sprites(const World& world, Index player,
                                                 std::vector<WeaponSprite> weapon_sprites = {});

/// What is loaded behind one trigger, or in one of a pair of guns.
struct Magazine {
    int rounds = 0;
    int capacity = 0;
    /// The type of item that refills it.
    Index ammunition = none;
};

struct WeaponStatus {
    /// The weapon's type; `none` with nothing in hand.
    Index weapon = none;
    /// None for a fist, and at most two.
    std::vector<Magazine> magazines;
};

/// `status` too gives only its memory.
WeaponStatus weapon_status_of(const World& world, Index player, WeaponStatus status = {});

/// The light that a player carries, with the flash of the last shot. 1 reaches 8 WU.
Fixed miners_light_of(const World& world, Index player);

/// Where a grenade would go if the player fired one now: a spot for each tick, ending where it bursts. Empty if the
/// weapon in hand throws nothing that falls.
std::vector<Spot> grenade_trajectory_of(const World& world, Index player);

}  // namespace talus

// Everything that is drawn as a sprite, in one form, so that the renderer need not know a monster from a lamp.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/State/Objects.h"
#include "GameWorld/State/Spot.h"
#include "Map/Level.h"

namespace talus {

struct Player;
struct World;

enum class SpriteKind : std::uint8_t { player, monster, corpse, item, scenery, projectile, effect };

/// One frame of a sequence.
struct SequenceFrame {
    ShapeId sequence;
    int frame = 0;
};

struct SpriteInstance {
    /// The same in every tick for as long as the thing lasts, and never given to another in the level.
    std::int32_t id = 0;
    SpriteKind kind = SpriteKind::scenery;
    /// Of a monster, an item and so on; for a player, which one.
    Index type = none;
    Spot spot;
    Angle facing = 0;
    SequenceFrame picture;
    /// A player's, on the key point of the legs.
    SequenceFrame torso;
    TransferMode mode = TransferMode::normal;
    /// How far through the mode's period it is.
    Fixed mode_phase = 0;
    Fixed scale = fixed_one;
    /// It stands or lies on the floor, so between ticks it follows that.
    bool is_grounded = false;
    /// A living monster that is awake, or a living player: what a motion sensor can pick up.
    bool is_active = false;
    std::optional<Lean> lean;
};

/// How a player's power-ups show on the body and on the weapon in hand.
TransferMode mode_of(const World& world, const Player& player);

/// In order of `id`. `sprites` is an earlier list, which gives only its memory.
std::vector<SpriteInstance> collect_sprites(const World& world, std::vector<SpriteInstance> sprites = {});

}  // namespace talus

// Every object that is drawn as a sprite, in one form for the renderer and the sound.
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
    /// Stable for the object's life, and never reused within a level.
    std::int32_t id = 0;
    SpriteKind kind = SpriteKind::scenery;
    /// The monster type, item type and so on; for a player, the player index.
    Index type = none;
    Spot spot;
    Angle facing = 0;
    SequenceFrame shape;
    /// A player's torso, drawn at the key point of the legs.
    SequenceFrame torso;
    TransferMode mode = TransferMode::normal;
    /// Progress through the transfer mode's period, from 0 to 1.
    Fixed mode_phase = 0;
    Fixed scale = fixed_one;
    /// The object rests on the floor, so interpolation follows the floor.
    bool is_grounded = false;
    /// The motion sensor can detect it: a living player, or a living monster that is awake.
    bool is_active = false;
    std::optional<Lean> lean;
};

/// The transfer mode that a player's power-ups give to the body and the weapon.
TransferMode transfer_mode_of(const World& world, const Player& player);

/// The world's sprites, sorted by `id`. Pass an earlier result as `sprites` to reuse its memory.
std::vector<SpriteInstance> collect_sprites(const World& world, std::vector<SpriteInstance> sprites = {});

}  // namespace talus

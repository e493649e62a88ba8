// Everything that is drawn as a sprite, in one form, so that the renderer need not know a monster from a lamp.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/Spot.h"
#include "Map/Level.h"

namespace talus {

struct Player;
struct World;

enum class FigureKind : std::uint8_t { player, monster, corpse, item, scenery, projectile, effect };

/// One frame of a sequence.
struct Picture {
    ShapeId sequence;
    int frame = 0;
};

/// A long thing that lies or leans. Its figure's spot is its foot.
struct Lean {
    /// From the foot toward the tip.
    Angle direction = 0;
    /// The tip's rise over its run; negative where the ground falls away.
    Fixed grade = 0;
    Units length = 0;
    /// It stands straight up, in a rack or a barrel.
    bool is_upright = false;
};

struct Figure {
    /// The same in every tick for as long as the thing lasts, and never given to another in the level.
    std::int32_t id = 0;
    FigureKind kind = FigureKind::scenery;
    /// Of a monster, an item and so on; for a player, which one.
    Index type = none;
    Spot spot;
    Angle facing = 0;
    Picture picture;
    /// A player's, on the key point of the legs.
    Picture torso;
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

/// In order of `id`. `figures` is an earlier list, which gives only its memory.
std::vector<Figure> figures_of(const World& world, std::vector<Figure> figures = {});

}  // namespace talus

// Moves a body across the map for one tick. docs/movement.md gives the rules.
#pragma once

#include "GameWorld/Collision/Contact.h"

namespace talus {

/// What holds a body up, and what is over its head.
struct Support {
    Fine floor = 0;
    Fine ceiling = 0;
    /// Whose floor that is. A ledge holds a body whose centre has already left it.
    Index polygon = none;
    bool is_ledge = false;
};

/// What stopped a move.
struct BlockingNormals {
    /// Of any length, each pointing away from what was met.
    std::array<FinePoint, 4> found;
    int count = 0;
    /// The whole move was refused.
    bool is_wedged = false;

    void add(FinePoint normal) {
        if (count < count_of(found)) found[count++] = normal;
    }
    std::span<const FinePoint> normals() const { return std::span(found).first(count); }
};

struct MoveResult {
    Index polygon = none;
    FinePoint position;
    Support support;
    /// How much of the change in the support's floor is slope, which a walker follows at once, rather than steps.
    Fine slope_rise = 0;
    /// The part of `slope_rise` that came from seams which do not quite meet.
    Fine seam_rise = 0;
    BlockingNormals blocks;
};

/// Takes the body as near to `target` as walls, steps and pinches allow.
MoveResult move_body(const Level& level, const CollisionMap& map, const Body& body, FinePoint target);

}  // namespace talus

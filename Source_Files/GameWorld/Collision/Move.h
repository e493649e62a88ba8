// Moves a body across the map for one tick. docs/movement.md gives the rules.
#pragma once

#include "GameWorld/Collision/Contact.h"
#include "GameWorld/State/Player.h"

namespace talus {

/// The surfaces that blocked a move.
struct BlockingNormals {
    /// Each normal points away from its obstacle. They are not normalised.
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
    /// The part of `slope_rise` that came from small mismatches at seams.
    Fine seam_rise = 0;
    BlockingNormals blocks;
};

/// Moves a body as near to `target` as walls, steps and pinches (gaps too low for it) allow.
MoveResult move_body(const Level& level, const CollisionMap& map, const Body& body, FinePoint target);

}  // namespace talus

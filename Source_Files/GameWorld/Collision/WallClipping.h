// Keeps the end of a move out of walls, high steps and low openings.
#pragma once

#include "GameWorld/Collision/Move.h"
#include "GameWorld/State/SmallVector.h"

namespace talus {

/// A line or a point that the body touches and is not stopped by.
struct TouchedEdge {
    /// For a point, its two ends are the same.
    Segment place;
    Index near = none;
    Index far = none;
};

struct WallClipResult {
    FinePoint place;
    SmallVector<TouchedEdge> touched;
};

/// Tests `target` against the surroundings of the polygon that the body starts in, as Marathon does, and adds what
/// stops it to `blocks`.
WallClipResult clip_to_walls(const Level& level, const CollisionMap& map, const Body& body,
                             const ContactQuery& judge, FinePoint target, BlockingNormals& blocks);

}  // namespace talus

// Pushes the end of a move out of walls, high steps and low openings.
#pragma once

#include "GameWorld/Collision/Move.h"
#include "GameWorld/State/SmallVector.h"

namespace talus {

/// A line or a point that a body touches without being blocked.
struct TouchedEdge {
    /// For a point, both ends are the same.
    Segment place;
    Index near = none;
    Index far = none;
};

struct WallClipResult {
    FinePoint place;
    SmallVector<TouchedEdge> touched;
};

/// Clips `target` against the geometry near the body's starting polygon, as Marathon does, and adds the blocking
/// normals to `blocks`.
WallClipResult clip_to_walls(const Level& level, const CollisionMap& map, const Body& body,
                             const ContactQuery& query, FinePoint target, BlockingNormals& blocks);

}  // namespace talus

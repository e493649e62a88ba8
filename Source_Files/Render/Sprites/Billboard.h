// Where in space a sprite's picture hangs, and which of its pictures that is.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "GameWorld/Views/SpriteInstances.h"
#include "Render/Scene/Camera.h"

namespace talus {

/// A flat picture in space, in world units.
struct Card {
    /// Where the picture's top left corner is, and the ways from there along its top and down its side.
    WorldVertex corner;
    WorldVertex across;
    WorldVertex down;

    WorldVertex at(double u, double v) const { return corner + across * u + down * v; }
    Card mirrored(bool left_to_right, bool top_to_bottom) const;
};

/// The place in a sequence's list of frames that shows a figure from the camera; `none` if it has no frames.
Index entry_for(const Sequence& sequence, int frame, const SpriteInstance& figure, const Camera& camera);

/// Where a figure's frames have their origin, and the ways in which their lengths run.
struct Stand {
    WorldVertex origin;
    /// For each world unit of the frame.
    WorldVertex right;
    WorldVertex up;

    Card card_for(const ShapeFrame& frame) const;
    /// For a frame that rides on this one's key point.
    Stand on_key_of(const ShapeFrame& frame) const;
};

/// `frame` is the one that it shows; `floor` is that of its polygon.
Stand stand_for(const SpriteInstance& figure, const ShapeFrame& frame, const Surface& floor, const Camera& camera);

/// The rise of a surface for each unit along x and along y.
WorldPoint slope_of(const Surface& surface, FinePoint place);

}  // namespace talus

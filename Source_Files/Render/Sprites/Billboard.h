// Places a sprite's quad in the world, and chooses which of its views faces the camera.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "GameWorld/Views/SpriteInstances.h"
#include "Render/Scene/Camera.h"

namespace talus {

/// A textured parallelogram, in WU.
struct Billboard {
    /// The image's top left corner, and the vectors along its top and left edges.
    glm::dvec3 corner;
    glm::dvec3 across;
    glm::dvec3 down;

    glm::dvec3 at(double u, double v) const { return corner + across * u + down * v; }
    Billboard mirrored(bool left_to_right, bool top_to_bottom) const;
};

/// The index into `sequence.frames` of the view seen from the camera; `none` if the sequence is empty.
Index view_index(const Sequence& sequence, int frame, const SpriteInstance& instance, const Camera& camera);

/// The origin and axes in which a sprite's frames are laid out.
struct SpriteBasis {
    glm::dvec3 origin;
    /// The displacement per WU of the frame's width and height.
    glm::dvec3 right;
    glm::dvec3 up;

    Billboard quad_for(const ShapeFrame& frame) const;
    /// The basis for a frame attached at `frame`'s key point, such as a torso.
    SpriteBasis at_key_point(const ShapeFrame& frame) const;
};

/// `frame` is the frame being shown, and `floor` the floor of the sprite's polygon.
SpriteBasis basis_for(const SpriteInstance& instance, const ShapeFrame& frame, const Surface& floor,
                      const Camera& camera);

}  // namespace talus

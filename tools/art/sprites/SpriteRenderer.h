// Poses a model, and renders one view of it as a sprite.
#pragma once

#include <optional>

#include "art/sprites/ColourRamps.h"

namespace talus::art::sprites {

struct PosedModel {
    /// Omits the parts that have shrunk to nothing.
    std::vector<Part> parts;
    /// Pivot of the bone called `key`, where another sprite attaches.
    std::optional<Vec3> key;
};

PosedModel pose_model(const Model& model, const Pose& pose, const std::vector<Paint>& paints);

struct RenderedSprite {
    /// Cropped to the visible pixels, and at least 1x1.
    Bitmap bitmap;
    ShapeFrame frame;
};

/// Ray casts a posed model. Throws InputError, naming `place`, if the picture would be too big.
RenderedSprite render_sprite(const PosedModel& posed_model, const Camera& camera, const std::vector<Paint>& paints,
                             const ColourRamps& ramps, const SourceLocation& place);

}  // namespace talus::art::sprites

// Renders one view of a model as a sprite.
#pragma once

#include "art/sprites/ColourRamps.h"
#include "art/sprites/Posing.h"

namespace talus::art::sprites {

struct RenderedSprite {
    /// Cropped to the visible pixels, and at least 1x1.
    Bitmap bitmap;
    ShapeFrame frame;
};

/// Ray casts a posed model. Throws InputError, naming `place`, if the picture would be too big.
RenderedSprite render_sprite(const PosedModel& posed_model, const Camera& camera, const std::vector<Paint>& paints,
                             const ColourRamps& ramps, const SourceLocation& place);

}  // namespace talus::art::sprites

#pragma once

#include "art/sprites/ColourRamps.h"
#include "art/sprites/Posing.h"

namespace talus::art::sprites {

struct RenderedSprite {
    /// Cropped to what shows, and at least one pixel each way.
    Bitmap bitmap;
    /// Its edges and its key point.
    ShapeFrame frame;
};

/// Throws InputError, naming `place`, if the picture would be too big.
RenderedSprite photograph(const PosedModel& figure, const Camera& camera, const std::vector<Paint>& paints,
                          const ColourRamps& ramps, const SourceLocation& place);

}  // namespace talus::art::sprites

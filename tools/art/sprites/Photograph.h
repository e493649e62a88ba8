#pragma once

#include "art/sprites/Posing.h"
#include "art/sprites/Ramps.h"

namespace talus::art::sprites {

struct Photograph {
    /// Cropped to what shows, and at least one pixel each way.
    Bitmap bitmap;
    /// Its edges and its key point.
    Frame frame;
};

/// Throws InputError, naming `place`, if the picture would be too big.
Photograph photograph(const Figure& figure, const Camera& camera, const std::vector<Paint>& paints,
                      const Ramps& ramps, const Place& place);

}  // namespace talus::art::sprites

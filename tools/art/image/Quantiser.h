// Reduces true-colour pictures to bitmaps that share one colour table.
#pragma once

#include <vector>

#include "Files/Shapes/Shapes.h"
#include "art/image/Grid.h"

namespace talus::art {

struct Quantised {
    ColourTable colours;
    std::vector<Bitmap> bitmaps;
};

/// Glowing colours go only to glowing texels. Holes get value 0, and no other texel gets a reserved value.
Quantised quantise(const std::vector<Picture>& pictures);

}  // namespace talus::art

// From full colour to one colour table.
#pragma once

#include <vector>

#include "Files/Shapes/Shapes.h"
#include "art/image/Picture.h"

namespace talus::art {

struct Quantised {
    ColourTable colours;
    std::vector<Bitmap> bitmaps;
};

/// Chooses the colours that suit the pictures best, and dithers each into a bitmap. Glowing texels get glowing
/// colours and no others do; holes get value 0, and nothing else gets a reserved value.
Quantised quantise(const std::vector<Picture>& pictures);

}  // namespace talus::art

// Apple's QuickDraw pictures, and the plainer ones that wads hold.
#pragma once

#include <functional>
#include <vector>

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"

namespace talus {

/// Pixels either way.
constexpr int max_picture_size = 4096;

struct Raster {
    Raster() = default;
    /// Black. Throws FormatError if it would be empty or too large.
    Raster(int columns, int rows);

    int width = 0;
    int height = 0;
    /// Row by row, from the top left.
    std::vector<Colour> pixels;

    Colour& at(int x, int y) { return pixels[y * width + x]; }
    const Colour& at(int x, int y) const { return pixels[y * width + x]; }
};

/// May throw FormatError.
using JpegDecoder = std::function<Raster(ByteView)>;

/// A `PICT` resource of version 1 or 2. Its bitmaps are drawn; its lines and text are not. Throws FormatError.
Raster decode_pict(ByteView resource, const JpegDecoder& decode_jpeg);

/// A wad's `pict` chunk. One of 8 bits needs its `clut` chunk. Throws FormatError.
Raster decode_wad_picture(ByteView pict, ByteView clut);

}  // namespace talus

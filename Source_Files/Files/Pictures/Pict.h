// Decodes Apple QuickDraw pictures, and the simpler pictures that wads hold.
#pragma once

#include <functional>
#include <vector>

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"

namespace talus {

/// Limit on width and height, in pixels.
constexpr int max_picture_size = 4096;

struct Raster {
    Raster() = default;
    /// Creates a black image. Throws FormatError if it would be empty or too large.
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

/// Decodes a `PICT` resource of version 1 or 2. Draws its bitmaps but not its lines or text. Throws FormatError.
Raster decode_pict(ByteView resource, const JpegDecoder& decode_jpeg);

/// Decodes a wad's `pict` chunk. An 8-bit picture also needs its `clut` chunk. Throws FormatError.
Raster decode_wad_picture(ByteView pict, ByteView clut);

}  // namespace talus

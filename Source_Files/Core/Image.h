// An RGBA image in memory.
#pragma once

#include <vector>

#include "Core/Pixel.h"

namespace talus {

struct Size {
    int width = 0;
    int height = 0;

    double aspect() const { return static_cast<double>(width) / height; }

    friend bool operator==(Size, Size) = default;
};

struct Image {
    Image() = default;
    explicit Image(Size size) : width(size.width), height(size.height), pixels(std::size_t{1} * width * height) {}

    int width = 0;
    int height = 0;
    /// Pixels row by row, from the top left.
    std::vector<Pixel> pixels;

    Size size() const { return {width, height}; }
    Pixel& at(int x, int y) { return pixels[y * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[y * width + x]; }
};

}  // namespace talus

#pragma once

#include <vector>

#include "Core/Pixel.h"

namespace talus {

struct Size {
    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;
};

struct Image {
    Image() = default;
    explicit Image(Size size) : width(size.width), height(size.height), pixels(std::size_t{1} * width * height) {}

    int width = 0;
    int height = 0;
    /// Row by row, from the top left.
    std::vector<Pixel> pixels;

    Pixel& at(int x, int y) { return pixels[y * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[y * width + x]; }
};

}  // namespace talus

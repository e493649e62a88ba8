#pragma once

#include <cstdint>
#include <vector>

namespace talus {

struct Pixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    friend bool operator==(const Pixel&, const Pixel&) = default;
};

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

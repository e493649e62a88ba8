// An 8-bit RGBA colour.
#pragma once

#include <cstdint>

namespace talus {

struct Pixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    friend bool operator==(const Pixel&, const Pixel&) = default;
};

}  // namespace talus

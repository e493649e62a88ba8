#pragma once

#include "art/image/Grid.h"

namespace talus::art {

enum class TexelKind : std::uint8_t { plain, glowing, hole };

struct Texel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    TexelKind kind = TexelKind::plain;

    friend bool operator==(const Texel&, const Texel&) = default;
};

/// A finished texture in full colour, the right way up.
using Picture = Grid<Texel>;

inline Texel to_texel(const Rgb& colour, TexelKind kind = TexelKind::plain) {
    const auto byte = [](double level) {
        return static_cast<std::uint8_t>(round_down(saturate(level) * 255 + 0.5));
    };
    return {byte(colour.red), byte(colour.green), byte(colour.blue), kind};
}

}  // namespace talus::art

// 2D arrays whose coordinates wrap round, so that every texture tiles.
#pragma once

#include <cstddef>
#include <vector>

#include "art/image/Maths.h"

namespace talus::art {

/// Side of a wall texture in pixels; it covers one world unit.
constexpr int tile_size = 256;

constexpr int row_of(int index) {
    return index / tile_size;
}

/// Pixels in each of `count` equal divisions of a wall texture.
constexpr double cell_size(int count) {
    return static_cast<double>(tile_size) / count;
}

template <typename Value>
struct Grid {
    int width = 0;
    int height = 0;
    /// Row by row, from the top left.
    std::vector<Value> values;

    explicit Grid(const Value& fill = {}, int across = tile_size, int down = tile_size)
        : width(across), height(down), values(static_cast<std::size_t>(across) * down, fill) {
        assert(across > 0 && down > 0);
    }

    int size() const { return width * height; }
    Value& operator[](int index) { return values[index]; }
    const Value& operator[](int index) const { return values[index]; }
    int index(int x, int y) const { return wrap(y, height) * width + wrap(x, width); }
    Value& at(int x, int y) { return values[index(x, y)]; }
    const Value& at(int x, int y) const { return values[index(x, y)]; }

    template <typename Visit>
    void for_each(const Visit& visit) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) visit(x, y, y * width + x);
        }
    }
};

using Field = Grid<double>;

/// Bilinear sample.
inline double sample(const Field& field, double x, double y) {
    const int left = wrap(ifloor(x), field.width);
    const int right = left + 1 == field.width ? 0 : left + 1;
    const auto along = [&](const double* row) { return mix(row[left], row[right], fract(x)); };
    return mix(along(&field.at(0, ifloor(y))), along(&field.at(0, ifloor(y) + 1)), fract(y));
}
Field blurred(const Field& field, int radius);

enum class TexelKind : std::uint8_t { plain, glowing, hole };

struct Texel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    TexelKind kind = TexelKind::plain;

    friend bool operator==(const Texel&, const Texel&) = default;
};

/// A finished, upright, true-colour texture.
using Picture = Grid<Texel>;

/// The channels of a `Texel` or a `Colour`, from 0 to 255.
inline Rgb channels(const auto& colour) {
    return {colour.red, colour.green, colour.blue};
}

inline Texel to_texel(const Rgb& colour, TexelKind kind = TexelKind::plain) {
    const auto byte = [](double level) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative, and lround is slow.
        return static_cast<std::uint8_t>(static_cast<int>(saturate(level) * 255 + 0.5));
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), kind};
}

}  // namespace talus::art

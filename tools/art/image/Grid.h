// Rectangles of values whose opposite edges meet. Everything is painted on them, so everything tiles.
#pragma once

#include <cstddef>
#include <vector>

#include "art/image/Maths.h"

namespace talus::art {

/// Pixels along the side of a wall texture, which is one world unit.
constexpr int tile = 256;

constexpr int row_of(int index) {
    return index / tile;
}

template <typename Value>
struct Grid {
    int width = 0;
    int height = 0;
    /// Row by row, from the top left.
    std::vector<Value> values;

    explicit Grid(const Value& fill = {}, int across = tile, int down = tile)
        : width(across), height(down), values(static_cast<std::size_t>(across) * down, fill) {}

    int size() const { return width * height; }
    Value& operator[](int index) { return values[index]; }
    const Value& operator[](int index) const { return values[index]; }
    int index(int x, int y) const { return wrap(y, height) * width + wrap(x, width); }
    Value& at(int x, int y) { return values[index(x, y)]; }
    const Value& at(int x, int y) const { return values[index(x, y)]; }

    /// Calls `visit(x, y, index)` for every pixel.
    template <typename Visit>
    void each(const Visit& visit) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) visit(x, y, y * width + x);
        }
    }
};

using Field = Grid<double>;

/// The value between pixels.
double sample(const Field& field, double x, double y);
/// A box blur that reaches `radius` pixels each way.
Field blurred(const Field& field, int radius);

}  // namespace talus::art

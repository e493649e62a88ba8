// The shapes that wall textures are drawn with. Lengths are in pixels.
#pragma once

#include <algorithm>

#include "art/image/Grid.h"

namespace talus::art {

/// A rotated rectangle with rounded or chamfered corners.
struct RoundedBox {
    double x = 0;
    double y = 0;
    double half_width = 0;
    double half_height = 0;
    double corner = 0;
    bool chamfered = false;
    /// Unit vector along the width.
    double along_x = 1;
    double along_y = 0;

    double left() const { return x - half_width; }
    double right() const { return x + half_width; }
    double top() const { return y - half_height; }
    double bottom() const { return y + half_height; }
    double radius() const { return std::min(half_width, half_height); }
    RoundedBox chamfer(double cut) const { return {x, y, half_width, half_height, cut, true, along_x, along_y}; }
    /// Smaller by `margin` all round.
    RoundedBox inset(double margin) const;

    /// Signed distance inside the outline at an offset from the centre.
    double depth(double offset_x, double offset_y) const {
        const double across = half_width - std::abs(offset_x * along_x + offset_y * along_y);
        const double down = half_height - std::abs(offset_y * along_x - offset_x * along_y);
        if (chamfered) return std::min({across, down, (across + down - corner) * 0.7071});
        if (across < corner && down < corner) return corner - length(corner - across, corner - down);
        return std::min(across, down);
    }

    /// Calls `visit(index, depth, coverage)` once for each pixel of a wall texture that the shape touches.
    template <typename Visit>
    void for_each(const Visit& visit) const {
        const double reach_x = std::abs(half_width * along_x) + std::abs(half_height * along_y) + 1;
        const double reach_y = std::abs(half_width * along_y) + std::abs(half_height * along_x) + 1;
        const int first_x = ifloor(x - std::min(reach_x, tile_size / 2.0));
        const int first_y = ifloor(y - std::min(reach_y, tile_size / 2.0));
        const int last_x = std::min(ifloor(x + reach_x), first_x + tile_size - 1);
        const int last_y = std::min(ifloor(y + reach_y), first_y + tile_size - 1);
        for (int row = first_y; row <= last_y; ++row) {
            for (int column = first_x; column <= last_x; ++column) {
                const double inside = depth(column + 0.5 - x, row + 0.5 - y);
                if (inside > -0.5)
                    visit(wrap(row, tile_size) * tile_size + wrap(column, tile_size), inside,
                          saturate(inside + 0.5));
            }
        }
    }
};

inline std::pair<double, double> random_position(Rng& rng) {
    return {rng.between(0, tile_size), rng.between(0, tile_size)};
}

inline RoundedBox box(double left, double top, double right, double bottom, double radius = 0) {
    return {(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, radius};
}
inline RoundedBox disc(double x, double y, double radius) {
    return {x, y, radius, radius, radius};
}
RoundedBox stroke(double from_x, double from_y, double to_x, double to_y, double radius);
/// Endless horizontal and vertical strips.
inline RoundedBox row_strip(double top, double bottom) {
    return box(-tile_size, top, 2 * tile_size, bottom);
}
inline RoundedBox column_strip(double left, double right) {
    return box(left, -tile_size, right, 2 * tile_size);
}
/// The rectangles of a regular grid over the texture.
std::vector<RoundedBox> grid_cells(int columns, int rows);
/// Rows of rectangles of uneven width whose joints do not line up, as in a stone wall.
std::vector<RoundedBox> brick_courses(int columns, int rows, Rng& rng);

}  // namespace talus::art

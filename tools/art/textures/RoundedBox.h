// Outlines to paint and emboss with. All lengths are in pixels.
#pragma once

#include <algorithm>

#include "art/image/Grid.h"

namespace talus::art {

/// A rectangle, perhaps turned, with its corners rounded or cut off.
struct RoundedBox {
    double x = 0;
    double y = 0;
    double half_width = 0;
    double half_height = 0;
    double corner = 0;
    bool chamfered = false;
    /// The direction of its width.
    double along_x = 1;
    double along_y = 0;

    double left() const { return x - half_width; }
    double right() const { return x + half_width; }
    double top() const { return y - half_height; }
    double bottom() const { return y + half_height; }
    /// Smaller by `margin` all round.
    RoundedBox inset(double margin) const;

    /// How far inside the outline an offset from the centre is; negative outside.
    double depth(double offset_x, double offset_y) const {
        const double across = half_width - std::abs(offset_x * along_x + offset_y * along_y);
        const double down = half_height - std::abs(offset_y * along_x - offset_x * along_y);
        if (chamfered) return std::min({across, down, (across + down - corner) * 0.7071});
        if (across < corner && down < corner) return corner - length(corner - across, corner - down);
        return std::min(across, down);
    }

    /// Calls `visit(index, depth, coverage)` once for each pixel of a wall texture that the shape touches.
    template <typename Visit>
    void each(const Visit& visit) const {
        const double reach_x = std::abs(half_width * along_x) + std::abs(half_height * along_y) + 1;
        const double reach_y = std::abs(half_width * along_y) + std::abs(half_height * along_x) + 1;
        const int first_x = round_down(x - std::min(reach_x, tile / 2.0));
        const int first_y = round_down(y - std::min(reach_y, tile / 2.0));
        const int last_x = std::min(round_down(x + reach_x), first_x + tile - 1);
        const int last_y = std::min(round_down(y + reach_y), first_y + tile - 1);
        for (int row = first_y; row <= last_y; ++row) {
            for (int column = first_x; column <= last_x; ++column) {
                const double inside = depth(column + 0.5 - x, row + 0.5 - y);
                if (inside > -0.5)
                    visit(wrap(row, tile) * tile + wrap(column, tile), inside, saturate(inside + 0.5));
            }
        }
    }
};

RoundedBox box(double left, double top, double right, double bottom, double radius = 0);
RoundedBox chamfered_box(double left, double top, double right, double bottom, double cut);
RoundedBox disc(double x, double y, double radius);
/// A line with round ends.
RoundedBox stroke(double from_x, double from_y, double to_x, double to_y, double radius);
/// A strip with no ends, across the texture or down it.
RoundedBox band(double top, double bottom);
RoundedBox post(double left, double right);
/// The rectangles of a regular grid over the texture.
std::vector<RoundedBox> lattice(int columns, int rows);
/// Rows of rectangles of uneven width whose joints do not line up, as in a stone wall.
std::vector<RoundedBox> courses(int columns, int rows, Rng& dice);

}  // namespace talus::art

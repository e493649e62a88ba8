#include "art/textures/RoundedBox.h"

namespace talus::art {

RoundedBox RoundedBox::inset(double margin) const {
    RoundedBox smaller = *this;
    smaller.half_width -= margin;
    smaller.half_height -= margin;
    // A chamfer stays parallel when its cut shrinks by 2 - sqrt(2) of the margin.
    smaller.corner = std::max(0.0, corner - margin * (chamfered ? 0.586 : 1));
    return smaller;
}

RoundedBox stroke(double from_x, double from_y, double to_x, double to_y, double radius) {
    const double span = length(to_x - from_x, to_y - from_y);
    if (span == 0) return disc(from_x, from_y, radius);
    return {.x = (from_x + to_x) / 2,
            .y = (from_y + to_y) / 2,
            .half_width = span / 2 + radius,
            .half_height = radius,
            .corner = radius,
            .along_x = (to_x - from_x) / span,
            .along_y = (to_y - from_y) / span};
}

std::vector<RoundedBox> grid_cells(int columns, int rows) {
    std::vector<RoundedBox> shapes;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int left = tile_size * column / columns;
            const int right = tile_size * (column + 1) / columns;
            const int top = tile_size * row / rows;
            const int bottom = tile_size * (row + 1) / rows;
            shapes.push_back(box(left, top, right, bottom));
        }
    }
    return shapes;
}

std::vector<RoundedBox> brick_courses(int columns, int rows, Rng& rng) {
    const double width = cell_size(columns);
    std::vector<RoundedBox> shapes;
    for (const RoundedBox& row : grid_cells(1, rows)) {
        const bool odd = shapes.size() / columns % 2 == 1;
        const double start = std::round(width * (odd ? rng.around(0.5, 0.12) : 0));
        double left = start;
        for (int column = 1; column <= columns; ++column) {
            const double right =
                start + (column == columns ? tile_size : std::round(width * rng.around(column, 0.22)));
            shapes.push_back(box(left, row.top(), right, row.bottom()));
            left = right;
        }
    }
    return shapes;
}

}  // namespace talus::art

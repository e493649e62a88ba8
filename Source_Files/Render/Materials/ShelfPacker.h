#pragma once

#include <utility>
#include <vector>

#include "Core/Image.h"

namespace talus {

/// Packs rectangles into the rows ("shelves") of an atlas of fixed width and growing height.
class ShelfPacker {
public:
    /// Shelf heights are multiples of `step`, so that rectangles of similar height share a shelf.
    ShelfPacker(int width, int step) : width_(width), step_(step) {}

    /// Reserves a rectangle, and returns its left and top.
    std::pair<int, int> add(Size size);
    /// The height in use.
    int height() const { return shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height; }

private:
    struct Shelf {
        int top;
        int height;
        int used;
    };

    int width_;
    int step_;
    std::vector<Shelf> shelves_;
};

}  // namespace talus

#pragma once

#include <algorithm>
#include <cassert>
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
    std::pair<int, int> add(Size size) {
        assert(size.width <= width_);
        const int needed = (size.height + step_ - 1) / step_ * step_;
        // Take the first shelf with room that wastes at most a third of its height.
        auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& one) {
            return one.height >= needed && 2 * one.height <= 3 * needed && one.used + size.width <= width_;
        });
        if (shelf == shelves_.end()) shelf = shelves_.insert(shelf, {height(), needed, 0});
        return {std::exchange(shelf->used, shelf->used + size.width), shelf->top};
    }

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

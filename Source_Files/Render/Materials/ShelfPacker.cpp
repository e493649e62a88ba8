#include "Render/Materials/ShelfPacker.h"

#include <algorithm>
#include <cassert>

namespace talus {

std::pair<int, int> ShelfPacker::add(Size size) {
    assert(size.width <= width_);
    const int needed = (size.height + step_ - 1) / step_ * step_;
    // Take the first shelf with room that wastes at most a third of its height.
    auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& one) {
        return one.height >= needed && 2 * one.height <= 3 * needed && one.used + size.width <= width_;
    });
    if (shelf == shelves_.end()) shelf = shelves_.insert(shelf, {height(), needed, 0});
    return {std::exchange(shelf->used, shelf->used + size.width), shelf->top};
}

}  // namespace talus

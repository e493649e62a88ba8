#include "GameWorld/BroadPhase/PointGrid.h"

#include <utility>

namespace talus {

void PointGrid::cross_grid_lines(Index point, Cell to) {
    const auto cross = [&](std::vector<Word>& before, int from_cell, int to_cell) {
        for (int line = std::min(from_cell, to_cell) + 1; line <= std::max(from_cell, to_cell); ++line)
            before[line * words_ + point / word_bits] ^= Word{1} << point % word_bits;
    };
    const Cell from = std::exchange(cells_[point], to);
    cross(west_of_, from.column, to.column);
    cross(north_of_, from.row, to.row);
}

}  // namespace talus

#include "GameWorld/BroadPhase/PointGrid.h"

#include <utility>

namespace talus {

void PointGrid::cross_borders(Index point, Square to) {
    const auto cross = [&](std::vector<Word>& before, int from_lane, int to_lane) {
        for (int border = std::min(from_lane, to_lane) + 1; border <= std::max(from_lane, to_lane); ++border)
            before[border * words_ + point / word_bits] ^= Word{1} << point % word_bits;
    };
    const Square from = std::exchange(squares_[point], to);
    cross(west_of_, from.column, to.column);
    cross(north_of_, from.row, to.row);
}

}  // namespace talus

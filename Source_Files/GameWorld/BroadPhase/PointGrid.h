#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "Core/Geometry.h"

namespace talus {

/// A 2D index of numbered points. Each grid line keeps a bit set of the points before it, so a box query of any
/// size combines four sets, and a point that crosses a grid line flips one bit.
class PointGrid {
public:
    PointGrid() = default;
    /// All the points start off the grid.
    explicit PointGrid(Index points)
        : words_((points + word_bits - 1) / word_bits),
          west_of_((cells_across + 1) * words_),
          north_of_((cells_across + 1) * words_),
          cells_(points) {}

    bool has(Index point) const { return cells_[point] != Cell{}; }
    void put(Index point, FinePoint place) { move(point, {cell_of(place.x), cell_of(place.y)}); }
    void remove(Index point) { move(point, {}); }

    /// Visits the points in a box, and some just outside it, in index order.
    void for_each_in(FinePoint low, FinePoint high, const auto& visit) const {
        const Word* const west = west_of_.data() + cell_of(low.x) * words_;
        const Word* const east = west_of_.data() + (cell_of(high.x) + 1) * words_;
        const Word* const north = north_of_.data() + cell_of(low.y) * words_;
        const Word* const south = north_of_.data() + (cell_of(high.y) + 1) * words_;
        for (Index word = 0; word < words_; ++word) {
            for (Word left = (west[word] ^ east[word]) & (north[word] ^ south[word]); left != 0; left &= left - 1)
                visit(word * word_bits + std::countr_zero(left));
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;
    static constexpr int cells_across = 256;

    /// A point that is off the grid lies past the last grid line.
    struct Cell {
        int column = cells_across;
        int row = cells_across;

        friend bool operator==(Cell, Cell) = default;
    };

    /// Cells are 1/4 WU wide, and the outermost extend without limit.
    static constexpr int cell_of(Fine coordinate) {
        return std::clamp((coordinate >> 14) + cells_across / 2, 0, cells_across - 1);
    }

    void move(Index point, Cell to) {
        if (cells_[point] != to) cross_grid_lines(point, to);
    }
    void cross_grid_lines(Index point, Cell to);

    Index words_ = 0;
    // Bit sets of `words_` words for each grid line.
    std::vector<Word> west_of_;
    std::vector<Word> north_of_;
    std::vector<Cell> cells_;
};

inline void PointGrid::cross_grid_lines(Index point, Cell to) {
    const auto cross = [&](std::vector<Word>& before, int from_cell, int to_cell) {
        for (int line = std::min(from_cell, to_cell) + 1; line <= std::max(from_cell, to_cell); ++line)
            before[line * words_ + point / word_bits] ^= Word{1} << point % word_bits;
    };
    const Cell from = std::exchange(cells_[point], to);
    cross(west_of_, from.column, to.column);
    cross(north_of_, from.row, to.row);
}

}  // namespace talus

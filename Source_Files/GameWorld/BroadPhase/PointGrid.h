#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "Core/Geometry.h"

namespace talus {

/// Finds numbered points by place. The map is cut into lanes along each axis, and each border between two keeps the
/// set of the points that are before it, a bit for each. So those in a box of any size follow from four sets, and a
/// point that crosses a border changes one bit.
class PointGrid {
public:
    PointGrid() = default;
    /// None of them is on the map yet.
    explicit PointGrid(Index points)
        : words_((points + word_bits - 1) / word_bits),
          west_of_((lanes_across + 1) * words_),
          north_of_((lanes_across + 1) * words_),
          squares_(points) {}

    bool has(Index point) const { return squares_[point] != Square{}; }
    void put(Index point, FinePoint place) { move(point, {lane_of(place.x), lane_of(place.y)}); }
    void remove(Index point) { move(point, {}); }

    /// Visits, in order of number, the points in a box and some that are just outside it.
    template <typename Visit>
    void for_each_in(FinePoint low, FinePoint high, const Visit& visit) const {
        const Word* const west = west_of_.data() + lane_of(low.x) * words_;
        const Word* const east = west_of_.data() + (lane_of(high.x) + 1) * words_;
        const Word* const north = north_of_.data() + lane_of(low.y) * words_;
        const Word* const south = north_of_.data() + (lane_of(high.y) + 1) * words_;
        for (Index word = 0; word < words_; ++word) {
            for (Word left = (west[word] ^ east[word]) & (north[word] ^ south[word]); left != 0; left &= left - 1)
                visit(word * word_bits + std::countr_zero(left));
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;
    static constexpr int lanes_across = 256;

    /// A point that is not on the map is past the last border.
    struct Square {
        int column = lanes_across;
        int row = lanes_across;

        friend bool operator==(Square, Square) = default;
    };

    /// A lane is a quarter of a WU wide, and those on the rim of the world take in all that is beyond.
    static constexpr int lane_of(Fine coordinate) {
        return std::clamp((coordinate >> 14) + lanes_across / 2, 0, lanes_across - 1);
    }

    void move(Index point, Square to) {
        if (squares_[point] != to) cross_borders(point, to);
    }
    void cross_borders(Index point, Square to);

    Index words_ = 0;
    // These have `words_` for each border.
    std::vector<Word> west_of_;
    std::vector<Word> north_of_;
    std::vector<Square> squares_;
};

}  // namespace talus

// What the overlays show.
#pragma once

#include <cstdint>
#include <vector>

#include "Files/Physics.h"
#include "Survey/Pieces.h"

namespace talus::editor {

enum class Trouble : std::uint8_t {
    /// The player slides.
    steep,
    /// A slope leaves the player no room.
    pinched,
    /// No walking monster has a route to it.
    shunned,
};
constexpr int trouble_count = 3;

/// The parts of each polygon's floor that have it. A level with no walking monster is judged by one that starts
/// where the player does.
std::vector<std::vector<Piece>> parts_with(Trouble trouble, const Level& level, const Physics& physics);

}  // namespace talus::editor

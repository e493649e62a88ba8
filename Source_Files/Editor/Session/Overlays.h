// What the overlays show.
#pragma once

#include <cstdint>
#include <vector>

#include "Files/Physics/Physics.h"
#include "MapEditing/Geometry/Winding.h"

namespace talus::editor {

enum class OverlayKind : std::uint8_t {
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
std::vector<std::vector<Winding>> parts_with(OverlayKind trouble, const Level& level, const Physics& physics);

}  // namespace talus::editor

// The overlays that tint the floors on which the player or monsters will have trouble.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "Core/Pixel.h"
#include "Files/Physics/Physics.h"
#include "MapEditing/Geometry/Winding.h"

namespace talus::editor {

enum class OverlayKind : std::uint8_t {
    /// Too steep for the player to stand on.
    steep,
    /// A slope leaves the player too little headroom.
    pinched,
    /// No walking monster has a path to it.
    closed_to_monsters,
};
constexpr int overlay_count = 3;

struct OverlayStyle {
    const char* name;
    const char* meaning;
    Pixel colour;
};

/// In the order of OverlayKind.
constexpr std::array<OverlayStyle, overlay_count> overlay_styles{{
    {"Steep", "Too steep for the player to stand on", {255, 48, 64, 255}},
    {"Pinches", "A slope leaves the player too little headroom", {226, 84, 255, 255}},
    {"Monsters", "Walking monsters will not go here", {48, 168, 255, 255}},
}};

/// For each polygon, the parts of its floor that the overlay covers. A level with no walking monster is judged by a
/// default one at the player's start.
std::vector<std::vector<Winding>> overlay_windings(OverlayKind overlay, const Level& level, const Physics& physics);

}  // namespace talus::editor

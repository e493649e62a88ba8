#pragma once

#include <array>

#include "Core/Image.h"
#include "Editor/Session/Overlays.h"

namespace talus::editor {

/// In WU. 0 is no grid.
inline constexpr std::array grids{0.0, 1.0 / 64, 0.05, 1.0 / 16, 0.1, 0.125, 0.25, 0.5, 1.0};

struct TroubleLook {
    const char* name;
    const char* meaning;
    Pixel colour;
};

/// In the order of `OverlayKind`.
constexpr std::array<TroubleLook, trouble_count> trouble_looks{{
    {"Steep", "Too steep for the player to stand on", {255, 48, 64, 255}},
    {"Pinches", "A slope leaves the player too little headroom", {226, 84, 255, 255}},
    {"Monsters", "Walking monsters will not go here", {48, 168, 255, 255}},
}};

/// How the author wants to see and handle the level. None of it is saved.
struct EditorOptions {
    /// Among `grids`.
    int grid = 5;
    bool shows_edges = true;
    bool shows_plan = false;
    bool shows_keys = false;
    bool is_bright = true;
    bool picks_liquids = true;
    bool drags_neighbours = false;
    bool plays_with_monsters = true;
    /// Every motion runs there and back, whatever its trigger.
    bool is_watching = false;
    /// As an older engine has the level.
    bool is_flat = false;
    std::array<bool, trouble_count> shows_trouble{};
};

}  // namespace talus::editor

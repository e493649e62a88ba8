// The editor's state: the session, the options and the files.
#pragma once

#include <array>
#include <utility>

#include "Editor/Session/FileSync.h"
#include "Editor/Session/Overlays.h"

namespace talus::editor {

/// The heights in WU that drags can snap to multiples of. 0 is no grid.
inline constexpr std::array grid_sizes{0.0, 1.0 / 64, 0.05, 1.0 / 16, 0.1, 0.125, 0.25, 0.5, 1.0};

/// Display and tool options. None of them is saved.
struct EditorOptions {
    /// An index into `grid_sizes`.
    int grid = 5;
    bool shows_edges = true;
    bool shows_plan = false;
    bool shows_keys = false;
    bool brightens = true;
    bool picks_media = true;
    bool drags_neighbours = false;
    bool plays_with_monsters = true;
    /// Runs every motion forward and back, whatever its trigger.
    bool animates_motions = false;
    /// Shows and plays the level as an engine without slopes will, once it is flattened.
    bool shows_flat = false;
    std::array<bool, overlay_count> shows_overlay{};
};

/// Everything that the editor's panels and shortcuts act on. It needs no window.
struct EditorState {
    /// `base` is the level to edit, loaded without slopes. Throws InputError.
    explicit EditorState(GameState base)
        : session(Document(base.scenario, base.level_number)),
          options{.plays_with_monsters = !base.options.without_monsters},
          files(session, std::move(base)) {}
    // `files` refers to `session`.
    EditorState(const EditorState&) = delete;
    EditorState& operator=(const EditorState&) = delete;

    EditSession session;
    EditorOptions options;
    FileSync files;
    /// Asks for a play test, which starts in the next frame.
    bool wants_playtest = false;
};

}  // namespace talus::editor

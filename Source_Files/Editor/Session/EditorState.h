#pragma once

#include <utility>

#include "Editor/Session/EditorOptions.h"
#include "Editor/Session/FileSync.h"

namespace talus::editor {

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

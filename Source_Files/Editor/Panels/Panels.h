// The panels around and over the viewport. Draw each during a Gui frame.
#pragma once

#include <optional>
#include <string>

#include "Editor/Gui/Widgets.h"
#include "Editor/Session/EditorState.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

/// Draws the row of buttons and menus, which fills the window above `viewport`.
void draw_toolbar(EditorState& state, ScreenBox viewport);

/// Draws the modal dialog about unsaved changes or a file changed on disk, if one is due, and acts on its answer.
void draw_prompt_dialog(EditorState& state, const Keyboard& keyboard);

/// Draws the plan view, the whole level from above. If it was clicked, returns where the camera should go.
std::optional<Camera> draw_plan(ScreenBox box, const Level& level, const Selection& selection,
                                const Camera& camera);

/// The text over the viewport or a play test: any reload error and the active modes at the top, and the latest
/// status message at the bottom, until it expires.
class Notices {
public:
    /// `hover_text` describes what the pointer is on, and may be empty.
    void draw(EditorState& state, ScreenBox box, bool is_playing, const std::string& hover_text, double seconds);

private:
    StatusMessage status_;
    double status_seconds_left_ = 0;
};

}  // namespace talus::editor

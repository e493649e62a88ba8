#pragma once

#include <string>

#include "Editor/Session/EditorState.h"
#include "Render/Overlay/Overlay.h"

namespace talus::editor {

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

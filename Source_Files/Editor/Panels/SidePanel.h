#pragma once

#include "Editor/Panels/Inspector.h"
#include "Editor/Panels/Shortcuts.h"
#include "Editor/Viewport/Viewport.h"

namespace talus::editor {

/// The panel to the right of the viewport: the inspector or the list of keys, and then the document's warnings.
class SidePanel {
public:
    /// `state` must outlive the panel.
    explicit SidePanel(EditorState& state) : state_(state), inspector_(state) {}

    void draw(ScreenBox box, const Shortcuts& shortcuts, const Viewport& viewport);

private:
    EditorState& state_;
    Inspector inspector_;
};

}  // namespace talus::editor

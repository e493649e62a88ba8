#pragma once

#include <optional>

#include "Editor/Viewport/Picking.h"
#include "Editor/Viewport/Preview.h"

namespace talus::editor {

/// Selects surfaces with the pointer: by a click, a Shift+click, a Shift+drag or a double click.
class SelectTool {
public:
    /// The arguments must outlive the tool.
    SelectTool(EditorState& state, const Preview& preview, const ViewProjection& projection)
        : state_(state), preview_(preview), projection_(projection) {}

    const std::optional<Hit>& hovered() const { return hovered_; }
    /// Whether the button went down with Shift, and is selecting all that the pointer passes over.
    bool is_painting() const { return is_painting_; }
    /// Where the button went down on the selection. Moving the pointer from there drags the selection.
    const std::optional<Hit>& pressed() const { return pressed_; }

    /// Finds the surface under the pointer, if that `is_in_view`, and continues painting. Call it every frame.
    void hover(bool is_in_view);
    void press();
    /// Call it in each frame in which the button is up.
    void release();
    /// Forgets the press and the hovered surface, for when a drag begins.
    void cancel() { hovered_ = pressed_ = std::nullopt; }

private:
    std::optional<Hit> hit_at(ScreenPoint pixel) const;
    void paint();

    EditorState& state_;
    const Preview& preview_;
    const ViewProjection& projection_;
    std::optional<Hit> hovered_;
    std::optional<Hit> pressed_;
    bool is_painting_ = false;
};

}  // namespace talus::editor

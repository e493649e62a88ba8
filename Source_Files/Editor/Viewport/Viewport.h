#pragma once

#include <string>

#include "Editor/Viewport/DragTool.h"
#include "Editor/Viewport/FlyCamera.h"
#include "Editor/Viewport/SelectTool.h"

namespace talus::editor {

/// The 3D view of one level: it draws the preview and its markers, and gives the pointer to the tools. Call its
/// methods during a Gui frame. The constructor and `frame` load textures, and throw InputError.
class Viewport {
public:
    /// `base` is as `game_in` takes it. `state`, `keyboard` and `backend` must outlive the viewport.
    Viewport(EditorState& state, const Keyboard& keyboard, const GameState& base, const Camera& camera,
             RenderBackend& backend, TextureFilter filter);

    FlyCamera& camera() { return camera_; }
    const FlyCamera& camera() const { return camera_; }
    const Preview& preview() const { return preview_; }
    bool is_dragging() const { return drag_tool_.active().has_value(); }
    /// The selection, with any drag so far applied.
    PendingEdit shown_edit() const;
    /// Such as "floor 12  at 4.00, -3.00  height 0.500". Empty if the pointer is on nothing.
    std::string hover_text() const;

    /// Handles the pointer, and draws. `box` must reach the window's left and bottom edges.
    void frame(ScreenBox box, double seconds);

private:
    void handle_pointer();
    void draw_markers(Size size);

    EditorState& state_;
    const Keyboard& keyboard_;
    RenderBackend& backend_;
    FlyCamera camera_;
    Preview preview_;
    /// The view that was last drawn, which is what the pointer is on.
    ViewProjection projection_;
    Visibility visibility_;
    SelectTool select_tool_{state_, preview_, projection_};
    DragTool drag_tool_{state_, preview_};
};

}  // namespace talus::editor

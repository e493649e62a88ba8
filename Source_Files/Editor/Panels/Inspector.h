#pragma once

#include <optional>

#include "Editor/Gui/Widgets.h"
#include "Editor/Panels/Shortcuts.h"
#include "Editor/Session/EditorState.h"
#include "Editor/Viewport/Viewport.h"

namespace talus::editor {

/// The side panel, in which the selection's numbers are read and typed. It shows those of the surface that was
/// selected last, and applies what is typed to every selected surface. With no selection it lists the keys.
class Inspector {
public:
    /// `state` must outlive the inspector.
    explicit Inspector(EditorState& state) : state_(state), session_(state.session) {}

    void draw(ScreenBox box, const Shortcuts& shortcuts, const Viewport& viewport);

private:
    void draw_selection(const PendingEdit& edit, double facing);
    void draw_summary(const PendingEdit& edit);
    void draw_commands(double facing);
    void draw_heights(const PendingEdit& edit);
    void draw_slope(const PendingEdit& edit, double facing);
    void draw_curves(const PendingEdit& edit);
    void draw_coefficients(const PendingEdit& edit);
    void draw_friction(const PendingEdit& edit);

    EditorState& state_;
    EditSession& session_;
    NumberFields fields_;
    Pivot pivot_ = Pivot::low_end;
    /// An uphill direction that was typed for a level surface, kept until an angle is typed too.
    std::optional<double> uphill_;
};

// The sections for motions and waves, in MotionInspector.cpp.
/// Chooses which of the motion's poses is being shaped.
void draw_pose_picker(EditorState& state, const MotionSpec& motion);
void draw_motion(EditorState& state, NumberFields& fields, const PendingEdit& edit);
/// A new wave travels along `facing`, in degrees.
void draw_waves(EditSession& session, NumberFields& fields, const PendingEdit& edit, double facing);

}  // namespace talus::editor

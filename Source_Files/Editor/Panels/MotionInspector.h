// The inspector's sections for motions and waves. Each draws into the current window.
#pragma once

#include "Editor/Gui/Widgets.h"
#include "Editor/Session/EditorState.h"

namespace talus::editor {

/// Chooses which of the motion's poses is being shaped.
void draw_pose_picker(EditorState& state, const MotionSpec& motion);
void draw_motion(EditorState& state, NumberFields& fields, const PendingEdit& edit);
/// A new wave travels along `facing`, in degrees.
void draw_waves(EditSession& session, NumberFields& fields, const PendingEdit& edit, double facing);

}  // namespace talus::editor

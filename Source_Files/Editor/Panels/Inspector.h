#pragma once

#include <optional>

#include "Editor/Gui/Widgets.h"
#include "Editor/Session/EditorState.h"

namespace talus::editor {

/// The panel in which the selection's numbers are read and typed. It shows those of the surface that was selected
/// last, and applies what is typed to every selected surface.
class Inspector {
public:
    /// `state` must outlive the inspector.
    explicit Inspector(EditorState& state) : state_(state), session_(state.session) {}

    /// Draws into the current window. `edit` is the selection, which must not be empty, with any drag applied.
    /// `facing` is the camera's direction in degrees.
    void draw(const PendingEdit& edit, double facing);

private:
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

}  // namespace talus::editor

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "Editor/Gui/Widgets.h"
#include "Editor/Session/EditSession.h"
#include "Editor/Session/EditorOptions.h"

namespace talus::editor {

/// The panel in which the selection's numbers are read and typed. It shows those of the surface that was selected
/// last, and gives what is typed to all of them. InspectorMotion.cpp has the parts for motions and waves.
class Inspector {
public:
    /// Both must outlive it.
    Inspector(EditSession& bench, EditorOptions& aids) : bench_(bench), aids_(aids) {}

    /// Into the current window. `sketch` is of the selection, and has a piece. `facing` is the camera's, in
    /// degrees.
    void draw(const PendingEdit& sketch, double facing);

private:
    using Change = std::function<void(PendingEdit::Target&)>;

    void change_each(const std::string& name, const Change& change);
    void summary(const PendingEdit& sketch);
    void commands(double facing);
    void heights(const PendingEdit& sketch);
    void slope(const PendingEdit& sketch, double facing);
    void curves(const PendingEdit& sketch);
    void coefficients(const PendingEdit& sketch);
    void footing(const PendingEdit& sketch);
    void poses(const MotionSpec& motion);
    void motion(const PendingEdit& sketch);
    void motion_rules(const MotionRules& rules);
    void waves(const PendingEdit& sketch, double facing);

    EditSession& bench_;
    EditorOptions& aids_;
    Fields fields_;
    Pivot pivot_ = Pivot::low_end;
    /// A level surface has no uphill of its own, so one that is typed waits here for an angle.
    std::optional<double> uphill_;
};

/// The letter that a corner goes by.
inline std::string corner_name(Index corner) {
    return {static_cast<char>('A' + corner)};
}

}  // namespace talus::editor

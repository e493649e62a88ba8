#pragma once

#include <functional>
#include <optional>
#include <string>

#include "Shell/Editor/Screen/Aids.h"
#include "Shell/Editor/Screen/Widgets.h"
#include "Shell/Editor/Workbench.h"

namespace talus::editor {

/// The panel in which the selection's numbers are read and typed. It shows those of the surface that was selected
/// last, and gives what is typed to all of them. InspectorMotion.cpp has the parts for motions and waves.
class Inspector {
public:
    /// Both must outlive it.
    Inspector(Workbench& bench, Aids& aids) : bench_(bench), aids_(aids) {}

    /// Into the current window. `sketch` is of the selection, and has a piece. `facing` is the camera's, in
    /// degrees.
    void draw(const Sketch& sketch, double facing);

private:
    using Change = std::function<void(Sketch::Piece&)>;

    void change_each(const std::string& name, const Change& change);
    void summary(const Sketch& sketch);
    void commands(double facing);
    void heights(const Sketch& sketch);
    void slope(const Sketch& sketch, double facing);
    void curves(const Sketch& sketch);
    void coefficients(const Sketch& sketch);
    void footing(const Sketch& sketch);
    void poses(const MotionSlope& motion);
    void motion(const Sketch& sketch);
    void motion_rules(const MotionRules& rules);
    void waves(const Sketch& sketch, double facing);

    Workbench& bench_;
    Aids& aids_;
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

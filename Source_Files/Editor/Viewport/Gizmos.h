// What the viewport draws flat over the level, so that it shows through walls: the selection's outline, grips and
// drags.
#pragma once

#include <imgui.h>

#include "Editor/Viewport/DragTool.h"

namespace talus::editor {

/// The colour of a surface that a drag has snapped to, and of the drag's label then.
constexpr Pixel snap_colour{120, 235, 150, 255};

/// Outlines a small selection even where it is hidden, since a floor's edge is often under a ledge.
void draw_selection_outline(ImDrawList& canvas, const ViewProjection& projection, const World& world,
                            const Visibility& visibility, const Selection& selection);
/// Draws the active drag, or else the handles and the heights of the last selected polygon's corners.
void draw_drag_tool(ImDrawList& canvas, const ViewProjection& projection, const DragTool& tool,
                    const Selection& selection);

}  // namespace talus::editor

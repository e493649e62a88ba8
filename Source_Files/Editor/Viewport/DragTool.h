#pragma once

#include <imgui.h>

#include <optional>
#include <vector>

#include "Editor/Gui/Keyboard.h"
#include "Editor/Viewport/Picking.h"
#include "Editor/Viewport/Preview.h"
#include "MapEditing/Shaping/Drag.h"
#include "Render/Level/Visibility.h"

namespace talus::editor {

/// A larger selection has grips only on the hovered and the last polygon, and no outline that shows through walls.
constexpr std::size_t max_polygons_with_grips = 12;

/// Offers grips on the selection, and turns the pointer's movement on one into a Drag.
class DragTool {
public:
    /// A grip, and where it is in the level. For a media surface that includes the media's own height.
    struct Handle {
        Grip grip;
        glm::dvec3 position{};
    };
    struct ActiveDrag {
        Drag drag;
        /// Where the grip was when the drag began.
        glm::dvec3 start{};
        Snap snap;
    };

    /// The arguments must outlive the tool.
    DragTool(EditorState& state, Preview& preview) : state_(state), preview_(preview) {}

    /// False while the preview shows something other than the surfaces being edited.
    bool is_enabled() const;
    const std::vector<Handle>& handles() const { return handles_; }
    /// The handle under the pointer, or null.
    const Handle* hovered() const { return hovered_ == none ? nullptr : &handles_[hovered_]; }
    const std::optional<ActiveDrag>& active() const { return active_; }

    void clear_handles();
    /// Places the handles on the visible parts of the selection. `hovered_polygon` may be `none`.
    void place_handles(const Visibility& visibility, Index hovered_polygon);
    /// Finds the handle nearest to the pointer, if one is in reach.
    void hover(const ViewProjection& projection);

    /// Begins to drag the hovered handle. Returns false if there is none.
    bool grab_handle();
    /// Begins to drag the whole selection by a point on it.
    void grab_selection(const Hit& hit);
    /// Follows the pointer, and commits or cancels the drag when it ends. There must be an active drag.
    void update(const ViewProjection& projection, const Keyboard& keyboard);

private:
    void grab(const Handle& handle);

    EditorState& state_;
    Preview& preview_;
    std::vector<Handle> handles_;
    /// An index into `handles_`.
    Index hovered_ = none;
    std::optional<ActiveDrag> active_;
};

// Gizmos.cpp draws these flat over the level, so that they show through walls.

/// The colour of a surface that a drag has snapped to, and of the drag's label then.
constexpr Pixel snap_colour{120, 235, 150, 255};

/// Outlines a small selection even where it is hidden, since a floor's edge is often under a ledge.
void draw_selection_outline(ImDrawList& canvas, const ViewProjection& projection, const World& world,
                            const Visibility& visibility, const Selection& selection);
/// Draws the active drag, or else the handles and the heights of the last selected polygon's corners.
void draw_drag_tool(ImDrawList& canvas, const ViewProjection& projection, const DragTool& tool,
                    const Selection& selection);

}  // namespace talus::editor

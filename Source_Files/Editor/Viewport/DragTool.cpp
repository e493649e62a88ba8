#include "Editor/Viewport/DragTool.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "Editor/Gui/Gui.h"
#include "Editor/Viewport/SurfaceMarkers.h"

namespace talus::editor {
namespace {

// How near the pointer must be, in layout units, to hover on a grip or to snap to a height.
constexpr float grip_reach = 11;
constexpr float snap_reach = 7;

}  // namespace

bool DragTool::is_enabled() const {
    return !state_.options.shows_flat && !state_.options.animates_motions && !state_.session.document().is_locked();
}

void DragTool::clear_handles() {
    handles_.clear();
    hovered_ = none;
}

void DragTool::place_handles(const Visibility& visibility, Index hovered_polygon) {
    const std::vector<Index>& polygons = state_.session.selection().polygons;
    // A polygon keeps its handles while one is hovered, although the pointer may then be off that polygon.
    if (hovered() != nullptr && is_index_of(hovered()->grip.target, polygons))
        hovered_polygon = polygons[hovered()->grip.target];
    clear_handles();
    if (!is_enabled() || active_) return;
    const PendingEdit edit = state_.session.begin_edit();
    for (Index i = 0; i < count_of(polygons); ++i) {
        const bool is_wanted = polygons.size() <= max_polygons_with_grips || polygons[i] == hovered_polygon ||
                               i + 1 == count_of(polygons);
        if (!is_wanted || visibility.clip_windows_of(polygons[i]).empty()) continue;
        const glm::dvec3 base{0, 0, base_height_of(preview_.world(), {polygons[i], edit.kind()})};
        for (const Grip& grip : grips_of(edit, i)) handles_.push_back({grip, to_vec3(grip.at) + base});
    }
}

void DragTool::hover(const ViewProjection& projection) {
    float nearest = grip_reach * gui_scale();
    for (Index i = 0; i < count_of(handles_); ++i) {
        const std::optional<ScreenPoint> pixel = projection.pixel_of(handles_[i].position);
        const ScreenPoint off = pixel.value_or(ScreenPoint{}) - from_gui(ImGui::GetMousePos());
        if (!pixel || std::hypot(off.x, off.y) > nearest) continue;
        nearest = std::hypot(off.x, off.y);
        hovered_ = i;
    }
}

bool DragTool::grab_handle() {
    // The handles were placed in the last frame, and the document or the selection may have changed since.
    if (hovered() == nullptr || !preview_.is_current() ||
        !is_index_of(hovered()->grip.target, state_.session.selection().polygons))
        return false;
    grab(*hovered());
    return true;
}

void DragTool::grab_selection(const Hit& hit) {
    const std::vector<Index>& polygons = state_.session.selection().polygons;
    assert(state_.session.selection().holds(hit.surface));
    grab({{Grip::Kind::whole,
           static_cast<Index>(std::ranges::find(polygons, hit.surface.polygon) - polygons.begin())},
          hit.point});
}

void DragTool::grab(const Handle& handle) {
    active_ = {Drag(state_.session.begin_edit(), handle.grip, state_.options.drags_neighbours), handle.position};
}

void DragTool::update(const ViewProjection& projection, const Keyboard& keyboard) {
    assert(active_);
    // The file may have been reloaded during the drag.
    if (!preview_.is_current()) return active_.reset();
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_cancelled =
        keyboard.was_pressed(SDL_SCANCODE_ESCAPE) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (is_cancelled || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const ActiveDrag ended = *std::exchange(active_, std::nullopt);
        if (!is_cancelled && ended.snap.rise != 0)
            state_.session.reshape("the drag",
                                   [&](PendingEdit& edit) { edit = ended.drag.raised_by(ended.snap.rise); });
        return preview_.end_drag();
    }
    auto& [drag, start, snap] = *active_;
    const double rise = projection.rise_between(start, io.MouseClickedPos[ImGuiMouseButton_Left].y, io.MousePos.y);
    const Snap next = io.KeyCtrl ? drag.snapped(rise, 1.0 / units_per_world, 0)
                                 : drag.snapped(rise, grid_sizes[state_.options.grid],
                                                snap_reach * gui_scale() * projection.pixel_size_at(start));
    try {
        if (next.rise != snap.rise) preview_.show_drag(drag.raised_by(next.rise).preview());
        snap = next;
    } catch (const std::runtime_error&) {
        // The surface would leave the world's range of heights, so it stays where it last was.
        snap.to = {};
    }
}

}  // namespace talus::editor

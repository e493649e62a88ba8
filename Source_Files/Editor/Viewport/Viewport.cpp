#include "Editor/Viewport/Viewport.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Client/Theme.h"
#include "Editor/Gui/Gui.h"
#include "Editor/Viewport/SurfaceMarkers.h"

namespace talus::editor {

Viewport::Viewport(EditorState& state, const Keyboard& keyboard, const GameState& base, const Camera& camera,
                   RenderBackend& backend, TextureFilter filter)
    : state_(state),
      keyboard_(keyboard),
      backend_(backend),
      camera_(camera),
      preview_(state, base, backend, filter),
      visibility_(state.session.level()) {}

PendingEdit Viewport::shown_edit() const {
    if (!is_dragging() || !preview_.is_current()) return state_.session.begin_edit();
    PendingEdit dragged = drag_tool_.active()->drag.raised_by(drag_tool_.active()->snap.rise);
    // Drop the neighbours that are being dragged along, which come last.
    dragged.targets.resize(state_.session.selection().polygons.size());
    return dragged;
}

std::string Viewport::hover_text() const {
    const std::optional<Hit>& hit = select_tool_.hovered();
    if (!hit) return {};
    return fmt::format("{}  at {:.2f}, {:.2f}  height {:.3f}", name_of(hit->surface), hit->point.x, hit->point.y,
                       std::round(hit->point.z * 1000) / 1000 + 0.0);
}

void Viewport::frame(ScreenBox box, double seconds) {
    const Size size{std::max(static_cast<int>(box.width), 1), std::max(static_cast<int>(box.height), 1)};
    if (projection_.camera.polygon != none) handle_pointer();
    if (!is_dragging() && preview_.sync()) camera_.keep_above_floor(preview_.world().level);
    preview_.advance(seconds);
    projection_ = {preview_.draw(camera_.camera(), size), box};
    visibility_.update(preview_.world().level, projection_.camera, static_cast<double>(size.width) / size.height);

    drag_tool_.place_handles(visibility_, select_tool_.hovered().value_or(Hit{}).surface.polygon);
    if (select_tool_.is_painting()) drag_tool_.clear_handles();
    if (!ImGui::GetIO().WantCaptureMouse && !camera_.is_looking()) drag_tool_.hover(projection_);
    draw_markers(size);

    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.PushClipRect({box.x, box.y}, {box.right(), box.bottom()});
    draw_selection_outline(canvas, projection_, preview_.world(), visibility_, state_.session.selection());
    draw_drag_tool(canvas, projection_, drag_tool_, state_.session.selection());
    canvas.PopClipRect();
}

void Viewport::handle_pointer() {
    /// How far the pointer must move, in layout units, for a press on the selection to become a drag.
    constexpr float drag_threshold = 4;
    if (!is_dragging()) {
        const ImGuiIO& io = ImGui::GetIO();
        const bool is_in_view =
            !io.WantCaptureMouse && !camera_.is_looking() && projection_.box.contains(from_gui(io.MousePos));
        select_tool_.hover(is_in_view);
        if (is_in_view && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            if (!io.KeyShift && drag_tool_.grab_handle()) return select_tool_.cancel();
            select_tool_.press();
        }
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) return select_tool_.release();
        if (!select_tool_.pressed() || !drag_tool_.is_enabled() ||
            !ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold * gui_scale()))
            return;
        drag_tool_.grab_selection(*select_tool_.pressed());
        select_tool_.cancel();
    }
    // A drag uses the unclamped camera, which the dragged surface cannot push.
    drag_tool_.update({camera_.camera(), projection_.box}, keyboard_);
}

void Viewport::draw_markers(Size size) {
    /// The colour of polygon edges, which shows on both light and dark textures.
    constexpr Pixel edge_colour{255, 214, 140, 255};
    const Level& level = preview_.world().level;
    const Selection& selection = state_.session.selection();
    SurfaceMarkers markers(preview_.world(), visibility_, projection_.camera);
    for (int i = 0; i < overlay_count; ++i) {
        if (!state_.options.shows_overlay[i]) continue;
        const std::vector<std::vector<Winding>>& parts = preview_.overlay(static_cast<OverlayKind>(i));
        for (const Index polygon : visibility_.polygons())
            markers.tint({polygon, SurfaceKind::floor}, parts[polygon], faded(overlay_styles[i].colour, 0.8F),
                         i + 1);
    }
    std::vector<bool> is_selected(level.polygons.size());
    for (const Index polygon : selection.polygons) is_selected[polygon] = true;
    for (const Index polygon : visibility_.polygons()) {
        if (is_selected[polygon]) {
            markers.tint({polygon, selection.kind}, faded(theme::accent, 0.22F));
            markers.outline({polygon, selection.kind}, theme::accent);
        }
        if (!state_.options.shows_edges) continue;
        markers.outline({polygon, SurfaceKind::floor}, faded(edge_colour, 0.4F));
        if (!level.polygons[polygon].ceiling.texturing.is_landscape())
            markers.outline({polygon, SurfaceKind::ceiling}, faded(edge_colour, 0.25F));
    }
    if (const std::optional<Hit>& hit = select_tool_.hovered(); hit && drag_tool_.hovered() == nullptr) {
        markers.tint(hit->surface, faded(theme::bright_text, 0.12F));
        markers.outline(hit->surface, theme::bright_text);
    }
    const SurfaceId snapped_to = is_dragging() ? drag_tool_.active()->snap.to : SurfaceId{};
    if (snapped_to.polygon != none && !selection.holds(snapped_to))
        markers.tint(snapped_to, faded(snap_colour, 0.25F));
    backend_.draw_markers(markers.triangles, markers.lines, projection_.camera, size);
}

}  // namespace talus::editor

// Draws the selection's outline, its grips and the active drag.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Client/Theme.h"
#include "Editor/Gui/Widgets.h"
#include "Editor/Viewport/DragTool.h"
#include "Editor/Viewport/SurfaceMarkers.h"

namespace talus::editor {
namespace {

void draw_line(ImDrawList& canvas, const ViewProjection& projection, glm::dvec3 from, glm::dvec3 to, ImU32 colour,
               float thickness) {
    constexpr double min_depth = 0.05;
    if (!clip_segment(from, to, projection.depth_of(from) - min_depth, projection.depth_of(to) - min_depth)) return;
    canvas.AddLine(to_gui(projection.pixel_of(from).value()), to_gui(projection.pixel_of(to).value()), colour,
                   thickness * gui_scale());
}

/// The box for a label, above and to the right of a point.
ScreenBox label_box(ScreenPoint at, const std::string& text) {
    const ScreenPoint size = from_gui(ImGui::CalcTextSize(text.c_str())) + ScreenPoint{8, 2} * gui_scale();
    return {std::round(at.x + 10 * gui_scale()), std::round(at.y - size.y - 3 * gui_scale()), size.x, size.y};
}

bool overlap(ScreenBox a, ScreenBox b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

void draw_label(ImDrawList& canvas, ScreenBox box, const std::string& text, Pixel colour) {
    canvas.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, to_gui_colour(theme::background, 0.8F),
                         3 * gui_scale());
    canvas.AddText({box.x + 4 * gui_scale(), box.y + gui_scale()}, to_gui_colour(colour), text.c_str());
}

void draw_grip(ImDrawList& canvas, ScreenPoint at, Grip::Kind kind, bool is_lit) {
    const float radius = (is_lit ? 8.0F : 5.5F) * gui_scale();
    const int sides = kind == Grip::Kind::edge ? 4 : 20;
    canvas.AddNgonFilled(to_gui(at), radius + 2 * gui_scale(), to_gui_colour(theme::background), sides);
    canvas.AddNgonFilled(to_gui(at), radius, to_gui_colour(is_lit ? theme::bright_text : theme::accent), sides);
}

void draw_corner_labels(ImDrawList& canvas, const ViewProjection& projection, const DragTool& tool, Index target) {
    std::vector<ScreenBox> taken;
    for (const auto& [grip, position] : tool.handles()) {
        const std::optional<ScreenPoint> pixel = projection.pixel_of(position);
        if (!pixel || !projection.box.contains(*pixel) || grip.kind != Grip::Kind::corner || grip.target != target)
            continue;
        const std::string text = fmt::format("{}  {}", corner_name(grip.corner), short_number(grip.at.z, 3));
        ScreenBox box = label_box(*pixel, text);
        // From afar the corners crowd together, so their labels stack upward.
        while (std::ranges::any_of(taken, [&box](ScreenBox other) { return overlap(box, other); }))
            box.y -= std::ceil(box.height / 4);
        draw_label(canvas, taken.emplace_back(box), text, theme::bright_text);
    }
}

void draw_drag(ImDrawList& canvas, const ViewProjection& projection, const DragTool::ActiveDrag& active,
               const Selection& selection) {
    const auto& [drag, start, snap] = active;
    const glm::dvec3 now = start + glm::dvec3{0, 0, snap.rise};
    draw_line(canvas, projection, start, now, to_gui_colour(theme::bright_text), 1.5F);
    const std::optional<ScreenPoint> pixel = projection.pixel_of(now);
    if (!pixel) return;
    draw_grip(canvas, *pixel, drag.grip().kind, true);
    std::string text = fmt::format("{}  ({:+.4g})", short_number(drag.start_height() + snap.rise), snap.rise + 0.0);
    const bool has_snapped = snap.to.polygon != none;
    if (has_snapped) text += selection.holds(snap.to) ? "  level" : "  meets " + name_of(snap.to);
    draw_label(canvas, label_box(*pixel, text), text, has_snapped ? snap_colour : theme::bright_text);
}

}  // namespace

void draw_selection_outline(ImDrawList& canvas, const ViewProjection& projection, const World& world,
                            const Visibility& visibility, const Selection& selection) {
    if (selection.polygons.size() > max_polygons_with_grips) return;
    for (const Index polygon : selection.polygons) {
        if (visibility.clip_windows_of(polygon).empty()) continue;
        const std::vector<Edge>& edges = world.level.polygons[polygon].edges;
        for (Index edge = 0; edge < count_of(edges); ++edge) {
            if (selection.holds({edges[edge].neighbour, selection.kind})) continue;
            const std::vector<glm::dvec3> points = points_along(world, {polygon, selection.kind}, edge);
            for (Index i = 1; i < count_of(points); ++i)
                draw_line(canvas, projection, points[i - 1], points[i], to_gui_colour(theme::accent, 0.85F), 2);
        }
    }
}

void draw_drag_tool(ImDrawList& canvas, const ViewProjection& projection, const DragTool& tool,
                    const Selection& selection) {
    if (tool.active()) return draw_drag(canvas, projection, *tool.active(), selection);
    draw_corner_labels(canvas, projection, tool, count_of(selection.polygons) - 1);
    for (const auto& [grip, position] : tool.handles()) {
        if (const std::optional<ScreenPoint> pixel = projection.pixel_of(position))
            draw_grip(canvas, *pixel, grip.kind, false);
    }
    if (const DragTool::Handle* const handle = tool.hovered())
        draw_grip(canvas, projection.pixel_of(handle->position).value(), handle->grip.kind, true);
}

}  // namespace talus::editor

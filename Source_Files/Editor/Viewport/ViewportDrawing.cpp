#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Client/Theme.h"
#include "Editor/Panels/Inspector.h"
#include "Editor/Viewport/SurfaceMarkers.h"
#include "Editor/Viewport/Viewport.h"

namespace talus::editor {
namespace {

/// It shows on both light and dark ground.
constexpr Pixel edge_colour{255, 214, 140, 255};
constexpr Pixel snap_green{120, 235, 150, 255};
/// Lines are cut off this near to the eye, in WU.
constexpr double line_near_plane = 0.05;

void draw_line(ImDrawList& canvas, const ViewProjection& lens, WorldVertex from, WorldVertex to, ImU32 colour,
               float thickness) {
    const double start = lens.depth_of(from) - line_near_plane;
    const double end = lens.depth_of(to) - line_near_plane;
    if (start < 0 && end < 0) return;
    if (start < 0 || end < 0) (start < 0 ? from : to) = from + (to - from) * (start / (start - end));
    canvas.AddLine(to_gui(lens.pixel_of(from).value()), to_gui(lens.pixel_of(to).value()), colour,
                   thickness * unit());
}

/// Above and to the right of a point.
ScreenBox tag_box(ScreenPoint at, const std::string& text) {
    const ScreenPoint size = from_gui(ImGui::CalcTextSize(text.c_str())) + ScreenPoint{8, 2} * unit();
    return {std::round(at.x + 10 * unit()), std::round(at.y - size.y - 3 * unit()), size.x, size.y};
}

bool overlap(ScreenBox a, ScreenBox b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

void draw_tag(ImDrawList& canvas, ScreenBox box, const std::string& text, Pixel colour) {
    canvas.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, packed(theme::background, 0.8F), 3 * unit());
    canvas.AddText({box.x + 4 * unit(), box.y + unit()}, packed(colour), text.c_str());
}

void draw_grip(ImDrawList& canvas, ScreenPoint at, Grip::Kind kind, bool is_lit) {
    const float radius = (is_lit ? 8.0F : 5.5F) * unit();
    const int sides = kind == Grip::Kind::edge ? 4 : 20;
    canvas.AddNgonFilled(to_gui(at), radius + 2 * unit(), packed(theme::background), sides);
    canvas.AddNgonFilled(to_gui(at), radius, packed(is_lit ? theme::bright_text : theme::accent), sides);
}

}  // namespace

void Viewport::draw_marks(Size size) {
    SurfaceMarkers marks(stage_.world(), sight_, lens_.camera);
    const Selection& selection = bench_.selection();
    std::vector<bool> is_selected(level().polygons.size());
    for (const Index polygon : selection.polygons) is_selected[polygon] = true;
    for (int trouble = 0; trouble < trouble_count; ++trouble) {
        if (!aids_.shows_trouble[trouble]) continue;
        if (!troubles_[trouble])
            troubles_[trouble] = parts_with(static_cast<OverlayKind>(trouble), level(), stage_.world().physics);
        for (const Index polygon : sight_.polygons())
            marks.tint({polygon, SurfaceKind::floor}, (*troubles_[trouble])[polygon],
                       faded(trouble_looks[trouble].colour, 0.8F), trouble + 1);
    }
    for (const Index polygon : sight_.polygons()) {
        if (is_selected[polygon]) {
            marks.tint({polygon, selection.kind}, faded(theme::accent, 0.22F));
            marks.outline({polygon, selection.kind}, theme::accent);
        }
        if (!aids_.shows_edges) continue;
        marks.outline({polygon, SurfaceKind::floor}, faded(edge_colour, 0.4F));
        if (!level().polygons[polygon].ceiling.texturing.is_landscape())
            marks.outline({polygon, SurfaceKind::ceiling}, faded(edge_colour, 0.25F));
    }
    if (hit_ && hovered_grip_ == none) {
        marks.tint(hit_->face, faded(theme::bright_text, 0.12F));
        marks.outline(hit_->face, theme::bright_text);
    }
    if (drag_ && snap_.to.polygon != none && !selection.holds(snap_.to))
        marks.tint(snap_.to, faded(snap_green, 0.25F));
    pass_.draw_in_world(marks.triangles, marks.lines, lens_.camera, size);
}

/// It shows through whatever is in front, since a floor's edge is often under a ledge.
void Viewport::draw_boundary(ImDrawList& canvas) const {
    const Selection& selection = bench_.selection();
    if (selection.polygons.size() > most_pieces_with_grips) return;
    for (const Index polygon : selection.polygons) {
        if (sight_.clip_windows_of(polygon).empty()) continue;
        const std::vector<Edge>& edges = level().polygons[polygon].edges;
        for (Index edge = 0; edge < count_of(edges); ++edge) {
            if (selection.holds({edges[edge].neighbour, selection.kind})) continue;
            const std::vector<WorldVertex> points = points_along(stage_.world(), {polygon, selection.kind}, edge);
            for (Index i = 1; i < count_of(points); ++i)
                draw_line(canvas, lens_, points[i - 1], points[i], packed(theme::accent, 0.85F), 2);
        }
    }
}

void Viewport::draw_corner_tags(ImDrawList& canvas) const {
    std::vector<ScreenBox> taken;
    for (const Grip& grip : grips_) {
        const std::optional<ScreenPoint> pixel = lens_.pixel_of(place_of(grip));
        if (!pixel || !lens_.box.contains(*pixel)) continue;
        if (grip.kind != Grip::Kind::corner || grip.piece + 1 != count_of(bench_.selection().polygons)) continue;
        const std::string text = fmt::format("{}  {}", corner_name(grip.corner), short_number(grip.at.z, 3));
        ScreenBox box = tag_box(*pixel, text);
        // From afar the corners crowd together, so their tags stack up.
        while (std::any_of(taken.begin(), taken.end(), [&box](ScreenBox other) { return overlap(box, other); }))
            box.y -= std::ceil(box.height / 4);
        draw_tag(canvas, taken.emplace_back(box), text, theme::bright_text);
    }
}

void Viewport::draw_grips(ImDrawList& canvas) const {
    draw_corner_tags(canvas);
    for (const Grip& grip : grips_) {
        if (const std::optional<ScreenPoint> pixel = lens_.pixel_of(place_of(grip)))
            draw_grip(canvas, *pixel, grip.kind, false);
    }
    if (hovered_grip_ != none)
        draw_grip(canvas, lens_.pixel_of(place_of(grips_[hovered_grip_])).value(), grips_[hovered_grip_].kind,
                  true);
}

void Viewport::draw_drag(ImDrawList& canvas) const {
    const WorldVertex start = place_of(drag_->grip());
    const WorldVertex now = start + WorldVertex{0, 0, snap_.rise};
    draw_line(canvas, lens_, start, now, packed(theme::bright_text), 1.5F);
    const std::optional<ScreenPoint> pixel = lens_.pixel_of(now);
    if (!pixel) return;
    draw_grip(canvas, *pixel, drag_->grip().kind, true);
    std::string text =
        fmt::format("{}  ({:+.4g})", short_number(drag_->start_height() + snap_.rise), snap_.rise + 0.0);
    const bool intersects = snap_.to.polygon != none;
    if (intersects)
        text += bench_.selection().holds(snap_.to)
                    ? "  level"
                    : "  meets " + name_of(Selection{snap_.to.kind, {snap_.to.polygon}});
    draw_tag(canvas, tag_box(*pixel, text), text, intersects ? snap_green : theme::bright_text);
}

}  // namespace talus::editor

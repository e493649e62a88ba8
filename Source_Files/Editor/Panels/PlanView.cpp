// The plan view: a panel that shows the whole level from above.
#include <algorithm>
#include <cmath>
#include <vector>

#include "Client/Theme.h"
#include "Editor/Gui/Widgets.h"
#include "Editor/Panels/Panels.h"
#include "Editor/Viewport/FlyCamera.h"

namespace talus::editor {
namespace {

/// How far a click may miss a polygon, in layout units.
constexpr double click_reach = 10;

/// Maps between world and screen so that the whole level fits in a box.
struct PlanTransform {
    PlanTransform(const Level& level, ScreenBox box) : middle(box.centre()) {
        Box bounds = bounds_of(level.polygons.front().corners);
        for (const Polygon& polygon : level.polygons) bounds = bounds.merged_with(bounds_of(polygon.corners));
        const WorldPoint size =
            to_world(bounds.expanded_by(units_per_world / 2).high - bounds.expanded_by(units_per_world / 2).low);
        centre = to_world(midpoint_of(to_fine(bounds.low), to_fine(bounds.high)));
        scale = std::max(std::min(box.width / size.x, box.height / size.y), 0.01);
    }

    ImVec2 pixel_of(WorldPoint place) const {
        return {middle.x + static_cast<float>((place.x - centre.x) * scale),
                middle.y + static_cast<float>((place.y - centre.y) * scale)};
    }
    WorldPoint place_of(ImVec2 pixel) const {
        return {centre.x + (pixel.x - middle.x) / scale, centre.y + (pixel.y - middle.y) / scale};
    }

    ScreenPoint middle;
    WorldPoint centre;
    double scale = 1;
};

void draw_level(ImDrawList& canvas, const PlanTransform& transform, const Level& level,
                const Selection& selection) {
    std::vector<ImVec2> corners;
    const auto fill = [&](const Polygon& polygon, ImU32 colour) {
        corners.clear();
        for (const Point corner : polygon.corners) corners.push_back(transform.pixel_of(to_world(corner)));
        canvas.AddConvexPolyFilled(corners.data(), count_of(corners), colour);
    };
    // Anti-aliased fills would show cracks between neighbours.
    canvas.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    const auto height_of = [](const Polygon& polygon) {
        return polygon.floor.surface.height_at(fine_centre_of(polygon.corners));
    };
    HeightRange range{height_of(level.polygons.front()), height_of(level.polygons.front())};
    for (const Polygon& polygon : level.polygons) range.include(height_of(polygon));
    for (const Polygon& polygon : level.polygons) {
        // Higher floors are lighter, and sloped ones warmer.
        const float share =
            static_cast<float>(height_of(polygon) - range.low) / static_cast<float>(range.high - range.low + 1);
        fill(polygon,
             to_gui_colour(mixed(mixed(theme::panel_grey, theme::dark_accent, polygon.is_sloped() ? 0.4F : 0),
                                 theme::bright_text, 0.4F * share)));
    }
    for (const Index polygon : selection.polygons) fill(level.polygons[polygon], to_gui_colour(theme::accent));
    canvas.Flags |= ImDrawListFlags_AntiAliasedFill;
    for (const Line& line : level.lines) {
        if ((line.polygons[0] == none) == (line.polygons[1] == none)) continue;
        const Segment wall = level.segment_of(line);
        canvas.AddLine(transform.pixel_of(to_world(wall.from)), transform.pixel_of(to_world(wall.to)),
                       to_gui_colour(theme::dim_text, 0.8F));
    }
}

}  // namespace

std::optional<Camera> draw_plan(ScreenBox box, const Level& level, const Selection& selection,
                                const Camera& camera) {
    ImGui::SetNextWindowBgAlpha(0.9F);
    begin_panel("Plan", box, ImGuiWindowFlags_NoScrollbar);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const PlanTransform transform(level, box.inset(8 * gui_scale()));
    draw_level(canvas, transform, level, selection);
    const auto arrow = [&](double turn, double length) {
        const double reach = length * gui_scale() / transform.scale;
        return transform.pixel_of(
            {camera.x + reach * std::cos(camera.yaw + turn), camera.y + reach * std::sin(camera.yaw + turn)});
    };
    canvas.AddTriangleFilled(arrow(0, 10), arrow(2.4, 7), arrow(-2.4, 7), to_gui_colour(theme::bright_text));

    std::optional<Camera> wanted;
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        wanted = camera_for_plan_click(level, transform.place_of(ImGui::GetMousePos()),
                                       click_reach * gui_scale() / transform.scale, camera);
    ImGui::End();
    return wanted;
}

}  // namespace talus::editor

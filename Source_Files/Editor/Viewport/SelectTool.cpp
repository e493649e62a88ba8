#include "Editor/Viewport/SelectTool.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "Editor/Gui/Gui.h"

namespace talus::editor {

std::optional<Hit> SelectTool::hit_at(ScreenPoint pixel) const {
    const std::span<const MediaState> medias = preview_.world().medias;
    return pick(preview_.world().level, state_.options.picks_media ? medias : medias.first(0), projection_.camera,
                projection_.ray_through(pixel));
}

void SelectTool::hover(bool is_in_view) {
    hovered_ = is_in_view ? hit_at(from_gui(ImGui::GetMousePos())) : std::nullopt;
    if (is_in_view && is_painting_) paint();
    if (pressed_ && !state_.session.selection().holds(pressed_->surface)) pressed_.reset();
}

/// Picks at every pixel crossed since the last frame, or a quick sweep would skip narrow steps.
void SelectTool::paint() {
    EditSession& session = state_.session;
    const ScreenPoint way = from_gui(ImGui::GetIO().MouseDelta);
    const ScreenPoint start = from_gui(ImGui::GetMousePos()) - way;
    const int pixels = std::max(static_cast<int>(std::hypot(way.x, way.y)), 1);
    for (int i = 1; i <= pixels; ++i) {
        const ScreenPoint pixel = start + way * (static_cast<float>(i) / static_cast<float>(pixels));
        const std::optional<Hit> hit = projection_.box.contains(pixel) ? hit_at(pixel) : std::nullopt;
        if (hit && hit->surface.kind == session.selection().kind && !session.selection().holds(hit->surface))
            session.toggle(hit->surface);
    }
}

void SelectTool::press() {
    EditSession& session = state_.session;
    const bool adds = ImGui::GetIO().KeyShift;
    if (!hovered_) {
        if (!adds) session.select({});
        return;
    }
    const SurfaceId surface = hovered_->surface;
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        Selection region{surface.kind, continuous_region(*session.document().sloped(), surface)};
        for (const Index polygon : session.selection().polygons) {
            if (adds && session.selection().kind == region.kind && !region.holds({polygon, region.kind}))
                region.polygons.push_back(polygon);
        }
        // The clicked polygon goes last, so that the inspector shows its numbers.
        std::ranges::reverse(region.polygons);
        session.select(std::move(region));
    } else if (adds) {
        session.toggle(surface);
        is_painting_ = session.selection().holds(surface);
    } else if (session.selection().holds(surface)) {
        pressed_ = hovered_;
    } else {
        session.select({surface.kind, {surface.polygon}});
    }
}

void SelectTool::release() {
    if (pressed_) state_.session.select({pressed_->surface.kind, {pressed_->surface.polygon}});
    pressed_.reset();
    is_painting_ = false;
}

}  // namespace talus::editor

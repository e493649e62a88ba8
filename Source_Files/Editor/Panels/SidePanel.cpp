#include "Editor/Panels/SidePanel.h"

#include <fmt/core.h>

#include <algorithm>

#include "Client/Banners.h"

namespace talus::editor {

void SidePanel::draw(ScreenBox box, const Shortcuts& shortcuts, const Viewport& viewport) {
    constexpr int max_warnings_shown = 20;
    EditSession& session = state_.session;
    const bool has_selection = !session.selection().polygons.empty();
    const bool lists_keys = !has_selection || state_.options.shows_keys;
    begin_panel(lists_keys ? "Keys" : "Inspector", box);
    if (!has_selection) heading("Click a surface to shape it");
    if (lists_keys) {
        shortcuts.draw_list();
    } else {
        session.attempt([&](Document&) { inspector_.draw(viewport.shown_edit(), viewport.camera().facing()); });
    }
    const std::vector<std::string>& warnings = session.document().warnings();
    ImGui::Spacing();
    if (!warnings.empty() &&
        ImGui::CollapsingHeader(fmt::format("Warnings ({})###warnings", warnings.size()).c_str())) {
        for (Index i = 0; i < std::min(count_of(warnings), max_warnings_shown); ++i)
            dim_text_block(format_for_screen(warnings[i]));
    }
    ImGui::End();
}

}  // namespace talus::editor

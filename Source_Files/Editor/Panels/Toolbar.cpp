// The row of buttons and menus across the top of the editor.
#include <fmt/core.h>

#include <algorithm>

#include "Client/Theme.h"
#include "Core/Text.h"
#include "Editor/Gui/Widgets.h"
#include "Editor/Panels/Panels.h"

namespace talus::editor {
namespace {

void next_group() {
    constexpr float gap = 20;
    ImGui::SameLine(0, gap * gui_scale());
}

void toggle(const char* label, const std::string& help, bool& option, Pixel light = theme::bright_text) {
    if (toggle_button(label, help, option, light)) option = !option;
}

void draw_buttons(EditorState& state) {
    EditSession& session = state.session;
    EditorOptions& options = state.options;
    const Document& document = session.document();

    if (toggle_button("Save", fmt::format("Writes {} (Ctrl+S)", document.path()), document.is_unsaved(),
                      theme::accent))
        state.files.save();
    ImGui::SameLine();
    if (button("Undo", document.next_undo().empty() ? "" : fmt::format("Undoes {} (Ctrl+Z)", document.next_undo()),
               0, !document.next_undo().empty()))
        session.undo();
    ImGui::SameLine();
    if (button("Redo", document.next_redo().empty() ? "" : fmt::format("Redoes {} (Ctrl+Y)", document.next_redo()),
               0, !document.next_redo().empty()))
        session.redo();
    next_group();
    if (toggle_button("Fly", "Shows the slopes (1)", !options.shows_flat, theme::bright_text))
        options.shows_flat = false;
    ImGui::SameLine();
    if (button("Play", "Plays from here, saved or not. Esc comes back. (2)")) state.wants_playtest = true;
    ImGui::SameLine();
    toggle("Flat", "Shows the level as an older engine will, once it is flattened (3)", options.shows_flat);
    for (int i = 0; i < overlay_count; ++i) {
        i == 0 ? next_group() : ImGui::SameLine();
        const OverlayStyle& style = overlay_styles[i];
        toggle(style.name, fmt::format("{} ({})", style.meaning, 4 + i), options.shows_overlay[i], style.colour);
    }
}

void draw_option_menus(EditorOptions& options) {
    const auto grid_name = [](int grid) {
        return grid == 0 ? std::string("No grid") : fmt::format("Grid {}", grid_sizes[grid]);
    };
    ImGui::SetNextItemWidth(132 * gui_scale());
    if (ImGui::BeginCombo("##grid", grid_name(options.grid).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int i = 0; i < count_of(grid_sizes); ++i) {
            if (ImGui::Selectable(grid_name(i).c_str(), i == options.grid)) options.grid = i;
        }
        close_on_escape();
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (button("Options", "")) ImGui::OpenPopup("Options");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
    if (!ImGui::BeginPopup("Options")) return;
    ImGui::Checkbox("Show the polygons' edges", &options.shows_edges);
    ImGui::Checkbox("Brighten dark places", &options.brightens);
    ImGui::Checkbox("Point at liquids", &options.picks_media);
    ImGui::Checkbox("Drag neighbours along, leaving no step", &options.drags_neighbours);
    ImGui::Checkbox("Play with monsters", &options.plays_with_monsters);
    close_on_escape();
    ImGui::EndPopup();
}

void draw_level_list(EditSession& session, const GameState& base) {
    const MapFile& map = base.scenario->map();
    const auto name = [](int number, const std::string& title) {
        return fmt::format("{}  {}", number, printable(title));
    };
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##level", name(base.level_number, session.level().name).c_str(),
                           ImGuiComboFlags_HeightLarge))
        return;
    for (const int number : map.level_numbers()) {
        session.attempt([&](Document& document) {
            if (ImGui::Selectable(name(number, map.level_name(number)).c_str(), number == base.level_number))
                document.open_level(number);
        });
    }
    close_on_escape();
    ImGui::EndCombo();
}

}  // namespace

void draw_toolbar(EditorState& state, ScreenBox viewport) {
    begin_panel("Toolbar", {0, 0, ImGui::GetIO().DisplaySize.x, viewport.y},
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_buttons(state);
    next_group();
    draw_option_menus(state.options);
    ImGui::SameLine();
    toggle("Plan", "The level from above. Click it to go there. (M)", state.options.shows_plan);
    ImGui::SameLine();
    toggle("Keys", "Lists the keys (F1)", state.options.shows_keys);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), viewport.right() + ImGui::GetStyle().WindowPadding.x));
    draw_level_list(state.session, state.files.base());
    ImGui::End();
}

}  // namespace talus::editor

// The modal dialog about unsaved changes, or about a slopes file that has changed on disk.
#include <fmt/core.h>

#include <utility>

#include "Client/Theme.h"
#include "Editor/Gui/Widgets.h"
#include "Editor/Panels/Panels.h"
#include "Platform/Disk.h"

namespace talus::editor {
namespace {

using Prompt = FileSync::Prompt;

/// Draws one button. Its key is ignored in the first frame, which may hold the press that opened the dialog.
bool answer_button(const char* label, bool is_key_pressed, bool is_default = false) {
    const bool is_pressed = toggle_button(label, "", is_default, theme::accent, column_width(3));
    ImGui::SameLine();
    return is_pressed || (!ImGui::IsWindowAppearing() && is_key_pressed);
}

}  // namespace

void draw_prompt_dialog(EditorState& state, const Keyboard& keyboard) {
    FileSync& files = state.files;
    if (files.prompt == Prompt::nothing) return;
    if (!ImGui::IsPopupOpen("Question")) ImGui::OpenPopup("Question");
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({540 * gui_scale(), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {22 * gui_scale(), 18 * gui_scale()});
    const bool is_shown =
        ImGui::BeginPopupModal("Question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!is_shown) return;
    const std::string file = file_name_of(state.session.document().path());
    const Prompt asked = std::exchange(files.prompt, Prompt::nothing);
    const bool is_quitting = asked == Prompt::unsaved_work;
    heading(is_quitting ? "Save before you quit?" : "The slopes file has changed on disk");
    wrapped_text(is_quitting
                     ? fmt::format("Your changes to {} are not saved.", file)
                     : fmt::format("Something else has written {}, and it is not what you have here. If you load "
                                   "it, Undo brings your version back. If you overwrite it, a backup is kept.",
                                   file),
                 theme::bright_text);
    ImGui::Dummy({0, 10 * gui_scale()});
    const auto typed = [&](char letter) { return keyboard.was_pressed(scancode_of_letter(letter)); };
    const bool first = is_quitting ? answer_button("Save (Enter)", ImGui::IsKeyPressed(ImGuiKey_Enter, false), true)
                                   : answer_button("Load it (L)", typed('l'), true);
    const bool second =
        is_quitting ? answer_button("Discard (X)", typed('x')) : answer_button("Overwrite it (O)", typed('o'));
    const bool third =
        answer_button(is_quitting ? "Go back (Esc)" : "Later (Esc)", ImGui::IsKeyPressed(ImGuiKey_Escape, false));
    if (first || second || third) {
        ImGui::CloseCurrentPopup();
    } else {
        files.prompt = asked;
    }
    ImGui::EndPopup();
    if (is_quitting) files.has_quit = second || (first && files.save());
    if (!is_quitting && first) state.session.attempt(&Document::revert_to_disk);
    if (!is_quitting && second) files.save(true);
}

}  // namespace talus::editor

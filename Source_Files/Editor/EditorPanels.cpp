#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Client/Banners.h"
#include "Client/Theme.h"
#include "Core/Text.h"
#include "Editor/Editor.h"
#include "Platform/Disk.h"

namespace talus::editor {
namespace {

// In the Gui's units.
constexpr float toolbar_height = 43;
constexpr float side_panel_width = 320;
constexpr float gap_between_groups = 20;
constexpr double good_news_seconds = 5;
constexpr double bad_news_seconds = 10;
constexpr int most_warnings_shown = 20;

void next_group() {
    ImGui::SameLine(0, gap_between_groups * unit());
}

/// Words on a dark ground with a coloured edge. `anchor` is its top left, or with `grows_up` its bottom left.
float draw_notice(ScreenPoint anchor, bool grows_up, float widest, const std::string& text, Pixel edge,
                  Pixel colour) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ScreenPoint margin = ScreenPoint{12, 6} * unit();
    const float wrap = std::max(widest - 2 * margin.x, 1.0F);
    const ScreenPoint size = from_gui(ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap)) + margin * 2;
    const ScreenPoint corner{std::round(anchor.x), std::round(grows_up ? anchor.y - size.y : anchor.y)};
    canvas.AddRectFilled(to_gui(corner), to_gui(corner + size), packed(theme::background, 0.88F));
    canvas.AddRectFilled(to_gui(corner), {corner.x + 3 * unit(), corner.y + size.y}, packed(edge));
    canvas.AddText(nullptr, 0, to_gui(corner + margin), packed(colour), text.c_str(), nullptr, wrap);
    return size.y + 6 * unit();
}

bool answer(const char* label, bool is_key_pressed, bool is_usual = false) {
    const bool is_pressed = lit_button(label, "", is_usual, theme::accent, share_of_row(3));
    ImGui::SameLine();
    return is_pressed || (!ImGui::IsWindowAppearing() && is_key_pressed);
}

}  // namespace

ScreenBox Editor::view_box() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float top = std::round(toolbar_height * unit());
    return {0, top, std::max(size.x - std::round(side_panel_width * unit()), 1.0F), std::max(size.y - top, 1.0F)};
}

void Editor::draw_toolbar(ScreenBox box) {
    const Document& draft = bench_.draft();
    begin_panel("Toolbar", box, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (lit_button("Save", fmt::format("Writes {} (Ctrl+S)", draft.path()), draft.is_unsaved(), theme::accent))
        save(false);
    ImGui::SameLine();
    if (button("Undo", draft.next_undo().empty() ? "" : fmt::format("Undoes {} (Ctrl+Z)", draft.next_undo()), 0,
               !draft.next_undo().empty()))
        bench_.undo();
    ImGui::SameLine();
    if (button("Redo", draft.next_redo().empty() ? "" : fmt::format("Redoes {} (Ctrl+Y)", draft.next_redo()), 0,
               !draft.next_redo().empty()))
        bench_.redo();
    next_group();
    if (lit_button("Fly", "Shows the slopes (1)", !aids_.is_flat, theme::bright_text)) aids_.is_flat = false;
    ImGui::SameLine();
    if (button("Play", "Plays from here, saved or not. Esc comes back. (2)")) wants_trial_ = true;
    ImGui::SameLine();
    if (lit_button("Flat", "Shows the level as an older engine will, once it is flattened (3)", aids_.is_flat,
                   theme::bright_text))
        aids_.is_flat = !aids_.is_flat;
    for (int i = 0; i < trouble_count; ++i) {
        i == 0 ? next_group() : ImGui::SameLine();
        const TroubleLook& look = trouble_looks[i];
        if (lit_button(look.name, fmt::format("{} ({})", look.meaning, 4 + i), aids_.shows_trouble[i], look.colour))
            aids_.shows_trouble[i] = !aids_.shows_trouble[i];
    }
    next_group();
    draw_view_menu();
    ImGui::SameLine();
    if (lit_button("Plan", "The level from above. Click it to go there. (M)", aids_.shows_plan, theme::bright_text))
        aids_.shows_plan = !aids_.shows_plan;
    ImGui::SameLine();
    if (lit_button("Keys", "Lists the keys (F1)", aids_.shows_keys, theme::bright_text))
        aids_.shows_keys = !aids_.shows_keys;
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), view_box().right() + ImGui::GetStyle().WindowPadding.x));
    draw_level_list();
    ImGui::End();
}

void Editor::draw_view_menu() {
    const auto grid_name = [](int grid) {
        return grid == 0 ? std::string("No grid") : fmt::format("Grid {}", grids[grid]);
    };
    ImGui::SetNextItemWidth(132 * unit());
    if (ImGui::BeginCombo("##grid", grid_name(aids_.grid).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int i = 0; i < count_of(grids); ++i) {
            if (ImGui::Selectable(grid_name(i).c_str(), i == aids_.grid)) aids_.grid = i;
        }
        close_on_escape();
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (button("Options", "")) ImGui::OpenPopup("Options");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
    if (!ImGui::BeginPopup("Options")) return;
    ImGui::Checkbox("Show the polygons' edges", &aids_.shows_edges);
    ImGui::Checkbox("Brighten dark places", &aids_.is_bright);
    ImGui::Checkbox("Point at liquids", &aids_.picks_liquids);
    ImGui::Checkbox("Drag neighbours along, leaving no step", &aids_.drags_neighbours);
    ImGui::Checkbox("Play with monsters", &aids_.plays_with_monsters);
    close_on_escape();
    ImGui::EndPopup();
}

void Editor::draw_level_list() {
    const MapFile& map = blank_.scenario->map();
    const auto name = [](int number, const std::string& words) {
        return fmt::format("{}  {}", number, printable(words));
    };
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##level", name(blank_.level_number, bench_.level().name).c_str(),
                           ImGuiComboFlags_HeightLarge))
        return;
    for (const int number : map.level_numbers()) {
        bench_.attempt([&](Document& draft) {
            if (ImGui::Selectable(name(number, map.level_name(number)).c_str(), number == blank_.level_number))
                draft.open_level(number);
        });
    }
    close_on_escape();
    ImGui::EndCombo();
}

void Editor::draw_side_panel(ScreenBox box) {
    const bool is_idle = bench_.selection().polygons.empty();
    begin_panel(is_idle || aids_.shows_keys ? "Keys" : "Inspector", box);
    if (is_idle) heading("Click a surface to shape it");
    if (is_idle || aids_.shows_keys) {
        draw_keys();
    } else {
        bench_.attempt([this](Document&) { inspector_.draw(view_->sketch(), facing()); });
    }
    const std::vector<std::string>& warnings = bench_.draft().warnings();
    ImGui::Spacing();
    if (!warnings.empty() &&
        ImGui::CollapsingHeader(fmt::format("Warnings ({})###warnings", warnings.size()).c_str())) {
        for (Index i = 0; i < std::min(count_of(warnings), most_warnings_shown); ++i)
            remark(format_for_screen(warnings[i]));
    }
    ImGui::End();
}

void Editor::draw_notices(ScreenBox view, double seconds) {
    news_seconds_ -= seconds;
    if (std::optional<StatusMessage> news = bench_.take_news()) {
        news_ = std::move(*news);
        news_seconds_ = news_.is_bad ? bad_news_seconds : good_news_seconds;
    }
    const ScreenBox room = view.inset(8 * unit());
    const Document& draft = bench_.draft();
    ScreenPoint top{room.x, room.y};
    const auto add_at_top = [&](const std::string& text, Pixel edge) {
        top.y += draw_notice(top, false, room.width, text, edge, theme::bright_text);
    };
    if (!draft.problem().empty()) {
        add_at_top(
            fmt::format("{}\n\n{}",
                        draft.is_locked()
                            ? "The slopes file does not load. Mend it in a text editor, and it will appear here."
                            : "Not reloaded: this is the last good version.",
                        format_for_screen(draft.problem())),
            theme::dark_accent);
    }
    if (trial_)
        add_at_top(fmt::format("Esc: back to the editor     1: fly on from here     3: {}",
                               aids_.is_flat ? "slopes" : "flat"),
                   theme::accent);
    if (aids_.is_flat) add_at_top("As an older engine has it, once flattened", theme::accent);
    if (!trial_ && aids_.is_watching) add_at_top("Watching the motions. Space stops.", theme::accent);
    if (!trial_ && !aids_.is_watching && bench_.pose() > 0)
        add_at_top(fmt::format("Shaping key {} of the motion", bench_.pose()), theme::accent);
    if (!trial_ && aids_.drags_neighbours)
        add_at_top("Corners and edges drag their neighbours along", theme::accent);
    if (!trial_ && !aids_.picks_liquids) add_at_top("Pointing through liquids", theme::accent);
    for (int i = 0; i < trouble_count && !trial_; ++i) {
        if (aids_.shows_trouble[i]) add_at_top(trouble_looks[i].meaning, trouble_looks[i].colour);
    }

    ScreenPoint bottom{room.x, room.bottom()};
    const std::string pointed = trial_ ? "" : view_->under_pointer();
    if (!pointed.empty()) draw_notice(bottom, true, room.width, pointed, theme::panel_grey, theme::dim_text);
    bottom.y -= 33 * unit();
    if (news_seconds_ <= 0 || news_.text.empty()) return;
    const std::string text = format_for_screen(news_.text);
    if (trial_) return add_at_top(text, theme::accent);
    draw_notice(bottom, true, room.width, text, news_.is_bad ? theme::dark_accent : theme::accent,
                theme::bright_text);
}

void Editor::ask() {
    if (question_ == Question::nothing) return;
    if (!ImGui::IsPopupOpen("Question")) ImGui::OpenPopup("Question");
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({540 * unit(), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {22 * unit(), 18 * unit()});
    const bool is_shown =
        ImGui::BeginPopupModal("Question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!is_shown) return;
    const std::string file = file_name_of(bench_.draft().path());
    const Question asked = std::exchange(question_, Question::nothing);
    const bool is_quitting = asked == Question::unsaved_work;
    heading(is_quitting ? "Save before you quit?" : "The slopes file has changed on disk");
    words(is_quitting ? fmt::format("Your changes to {} are not saved.", file)
                      : fmt::format("Something else has written {}, and it is not what you have here. If you load "
                                    "it, Undo brings your version back. If you overwrite it, a backup is kept.",
                                    file),
          theme::bright_text);
    ImGui::Dummy({0, 10 * unit()});
    const auto typed = [this](char letter) { return gui_.keyboard().was_pressed(place_of_letter(letter)); };
    const bool first = is_quitting ? answer("Save (Enter)", ImGui::IsKeyPressed(ImGuiKey_Enter, false), true)
                                   : answer("Load it (L)", typed('l'), true);
    const bool second = is_quitting ? answer("Discard (X)", typed('x')) : answer("Overwrite it (O)", typed('o'));
    const bool third =
        answer(is_quitting ? "Go back (Esc)" : "Later (Esc)", ImGui::IsKeyPressed(ImGuiKey_Escape, false));
    if (first || second || third) {
        ImGui::CloseCurrentPopup();
    } else {
        question_ = asked;
    }
    ImGui::EndPopup();
    if (is_quitting) has_quit_ = second || (first && save(false));
    if (!is_quitting && first) bench_.attempt(&Document::take_file_from_disk);
    if (!is_quitting && second) save(true);
}

}  // namespace talus::editor

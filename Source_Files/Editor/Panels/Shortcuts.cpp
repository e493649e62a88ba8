#include "Editor/Panels/Shortcuts.h"

#include <algorithm>
#include <utility>

#include "Client/Theme.h"
#include "Editor/Gui/Widgets.h"

namespace talus::editor {
namespace {

/// The distance in WU that + and - move the selection when there is no grid.
constexpr double min_nudge = 1.0 / 256;

/// The labels of these keys on the user's keyboard. Shortcuts without Ctrl go by position, as the game's keys do.
std::string key_labels(std::initializer_list<SDL_Scancode> scancodes) {
    std::string labels;
    for (const SDL_Scancode scancode : scancodes)
        labels += (labels.empty() ? "" : " ") + label_of({Device::keyboard, scancode});
    return labels;
}

bool has_shift() {
    return ImGui::GetIO().KeyShift;
}

}  // namespace

std::vector<Shortcuts::Shortcut> Shortcuts::make_table() {
    EditSession& session = state_.session;
    EditorOptions& options = state_.options;
    const auto key = [](SDL_Scancode scancode, std::string meaning, std::function<void()> act) {
        return Shortcut{key_labels({scancode}), std::move(meaning), scancode, std::move(act)};
    };
    const auto ctrl = [](std::string keys, std::string meaning, char letter, std::function<void()> act) {
        return Shortcut{std::move(keys), std::move(meaning), scancode_of_letter(letter), std::move(act), true};
    };
    const auto flip = [](bool& flag) { return [&flag] { flag = !flag; }; };
    const auto step_grid = [&](int way) {
        return [&options, way] { options.grid = std::clamp(options.grid + way, 0, count_of(grid_sizes) - 1); };
    };
    const auto next_pose = [&] {
        const Index pose = session.pose();
        session.set_pose(pose + 1);
        if (session.pose() == pose) session.set_pose(0);
        options.animates_motions = false;
    };
    const auto nudge = [&](int way) {
        return [&session, &options, way] { session.raise_by(way * std::max(grid_sizes[options.grid], min_nudge)); };
    };
    const auto remove = [&] { session.remove_slopes(); };
    return {
        {"", "Move"},
        {"Right drag", "Look round; or the arrows"},
        {key_labels({SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D}), "Fly; Shift is faster"},
        {key_labels({SDL_SCANCODE_Q, SDL_SCANCODE_E}), "Down, up"},
        key(SDL_SCANCODE_M, "Plan; click it to go there", flip(options.shows_plan)),
        {"", "Select"},
        {"Click", "A floor, ceiling or liquid"},
        {"Shift+click", "More; drag to sweep"},
        {"Double click", "All of one surface"},
        key(SDL_SCANCODE_T, "Floor to ceiling, and back", [&] { session.cycle_surface_kind(); }),
        key(SDL_SCANCODE_L, "Point through liquids", flip(options.picks_media)),
        {"Esc", "Select nothing", SDL_SCANCODE_ESCAPE, [&] { session.select({}); }},
        {"", "Shape"},
        {"Drag", "A corner, an edge, or all"},
        {"Ctrl+drag", "Without snapping"},
        key(SDL_SCANCODE_J, "Drag neighbours along", flip(options.drags_neighbours)),
        {"+ −", "Up or down by the grid", SDL_SCANCODE_EQUALS, nudge(1), false, true},
        {"", "", SDL_SCANCODE_KP_PLUS, nudge(1), false, true},
        {"", "", SDL_SCANCODE_MINUS, nudge(-1), false, true},
        {"", "", SDL_SCANCODE_KP_MINUS, nudge(-1), false, true},
        {key_labels({SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET}), "A finer or coarser grid",
         SDL_SCANCODE_LEFTBRACKET, step_grid(-1)},
        {"", "", SDL_SCANCODE_RIGHTBRACKET, step_grid(1)},
        {key_labels({SDL_SCANCODE_R, SDL_SCANCODE_V, SDL_SCANCODE_O}), "Ramp, arch, dome", SDL_SCANCODE_R,
         [&] { session.ramp(facing_); }},
        {"", "", SDL_SCANCODE_V, [&] { session.add_arch(facing_); }},
        {"", "", SDL_SCANCODE_O, [&] { session.add_dome(); }},
        key(SDL_SCANCODE_DELETE, "Remove the slope", remove),
        {"", "", SDL_SCANCODE_BACKSPACE, remove},
        ctrl("Ctrl+C, V", "Copy, paste the plane", 'c', [&] { session.copy(); }),
        ctrl("", "", 'v', [&] { session.paste(has_shift()); }),
        {key_labels({SDL_SCANCODE_K}) + ", Space", "Next key; watch motions", SDL_SCANCODE_K, next_pose},
        {"", "", SDL_SCANCODE_SPACE, flip(options.animates_motions)},
        {"", "Try and keep"},
        {"1 2 3", "Fly, play, flat view", SDL_SCANCODE_1, [&] { options.shows_flat = false; }},
        {"", "", SDL_SCANCODE_2, [&] { state_.wants_playtest = true; }},
        {"", "", SDL_SCANCODE_3, flip(options.shows_flat)},
        {"4 5 6", "Steep, pinches, monsters", SDL_SCANCODE_4, flip(options.shows_overlay[0])},
        {"", "", SDL_SCANCODE_5, flip(options.shows_overlay[1])},
        {"", "", SDL_SCANCODE_6, flip(options.shows_overlay[2])},
        ctrl("Ctrl+Z, Y", "Undo, redo", 'z', [&] { has_shift() ? session.redo() : session.undo(); }),
        ctrl("", "", 'y', [&] { session.redo(); }),
        ctrl("Ctrl+S, Q", "Save, quit", 's', [&] { state_.files.save(); }),
        ctrl("", "", 'q', [&] { state_.files.request_quit(); }),
        key(SDL_SCANCODE_F1, "This list", flip(options.shows_keys)),
    };
}

void Shortcuts::run(const Keyboard& keyboard, double facing, bool is_dragging) {
    facing_ = facing;
    const ImGuiIO& io = ImGui::GetIO();
    if (std::exchange(wants_save_, false)) state_.files.save();
    if (io.WantTextInput && io.KeyCtrl && keyboard.was_pressed(scancode_of_letter('s'))) {
        // Leaving the field applies its number in the next frame, so save then.
        ImGui::SetWindowFocus(nullptr);
        wants_save_ = true;
    }
    if (io.WantCaptureKeyboard || is_dragging) return;
    for (const Shortcut& shortcut : table_) {
        if (shortcut.act && shortcut.needs_ctrl == io.KeyCtrl &&
            keyboard.was_pressed(shortcut.scancode, shortcut.repeats))
            shortcut.act();
    }
}

void Shortcuts::draw_list() const {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3 * gui_scale()});
    for (const Shortcut& shortcut : table_) {
        if (shortcut.meaning.empty()) continue;
        if (shortcut.keys.empty()) {
            ImGui::Dummy({0, 3 * gui_scale()});
            wrapped_text(shortcut.meaning, theme::accent);
            continue;
        }
        wrapped_text(shortcut.keys, theme::bright_text);
        ImGui::SameLine(112 * gui_scale());
        dim_text_block(shortcut.meaning);
    }
    ImGui::PopStyleVar();
}

}  // namespace talus::editor

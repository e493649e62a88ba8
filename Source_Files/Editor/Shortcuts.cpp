#include <algorithm>
#include <utility>

#include "Client/Theme.h"
#include "Editor/Editor.h"

namespace talus::editor {
namespace {

/// What a nudge moves by when there is no grid, in WU.
constexpr double finest_nudge = 1.0 / 256;

/// Plain keys go by their places, as the game's do, so the list shows what this keyboard has there.
std::string label_at(std::initializer_list<SDL_Scancode> places) {
    std::string labels;
    for (const SDL_Scancode place : places)
        labels += (labels.empty() ? "" : " ") + label_of({Device::keyboard, place});
    return labels;
}

bool has_shift() {
    return ImGui::GetIO().KeyShift;
}

}  // namespace

std::vector<Editor::Shortcut> Editor::shortcuts() {
    const auto key = [](SDL_Scancode place, std::string meaning, std::function<void()> act) {
        return Shortcut{label_at({place}), std::move(meaning), place, std::move(act)};
    };
    const auto ctrl = [](std::string keys, std::string meaning, char letter, std::function<void()> act) {
        return Shortcut{std::move(keys), std::move(meaning), place_of_letter(letter), std::move(act), true};
    };
    const auto flip = [](bool& flag) { return [&flag] { flag = !flag; }; };
    const auto step_grid = [this](int way) {
        return [this, way] { aids_.grid = std::clamp(aids_.grid + way, 0, count_of(grids) - 1); };
    };
    const auto next_pose = [this] {
        const Index pose = bench_.pose();
        bench_.set_pose(pose + 1);
        if (bench_.pose() == pose) bench_.set_pose(0);
        aids_.is_watching = false;
    };
    const auto remove = [this] { bench_.remove_slopes(); };
    return {
        {"", "Move"},
        {"Right drag", "Look round; or the arrows"},
        {label_at({SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D}), "Fly; Shift is faster"},
        {label_at({SDL_SCANCODE_Q, SDL_SCANCODE_E}), "Down, up"},
        key(SDL_SCANCODE_M, "Plan; click it to go there", flip(aids_.shows_plan)),
        {"", "Select"},
        {"Click", "A floor, ceiling or liquid"},
        {"Shift+click", "More; drag to sweep"},
        {"Double click", "All of one surface"},
        key(SDL_SCANCODE_T, "Floor to ceiling, and back", [this] { bench_.select_other_surface(); }),
        key(SDL_SCANCODE_L, "Point through liquids", flip(aids_.picks_liquids)),
        {"Esc", "Select nothing", SDL_SCANCODE_ESCAPE, [this] { bench_.select({}); }},
        {"", "Shape"},
        {"Drag", "A corner, an edge, or all"},
        {"Ctrl+drag", "Without snapping"},
        key(SDL_SCANCODE_J, "Drag neighbours along", flip(aids_.drags_neighbours)),
        {"+ −", "Up or down by the grid", SDL_SCANCODE_EQUALS, [this] { nudge(1); }, false, true},
        {"", "", SDL_SCANCODE_KP_PLUS, [this] { nudge(1); }, false, true},
        {"", "", SDL_SCANCODE_MINUS, [this] { nudge(-1); }, false, true},
        {"", "", SDL_SCANCODE_KP_MINUS, [this] { nudge(-1); }, false, true},
        {label_at({SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET}), "A finer or coarser grid",
         SDL_SCANCODE_LEFTBRACKET, step_grid(-1)},
        {"", "", SDL_SCANCODE_RIGHTBRACKET, step_grid(1)},
        {label_at({SDL_SCANCODE_R, SDL_SCANCODE_V, SDL_SCANCODE_O}), "Ramp, arch, dome", SDL_SCANCODE_R,
         [this] { bench_.ramp(facing()); }},
        {"", "", SDL_SCANCODE_V, [this] { bench_.add_arch(facing()); }},
        {"", "", SDL_SCANCODE_O, [this] { bench_.add_dome(); }},
        key(SDL_SCANCODE_DELETE, "Remove the slope", remove),
        {"", "", SDL_SCANCODE_BACKSPACE, remove},
        ctrl("Ctrl+C, V", "Copy, paste the plane", 'c', [this] { bench_.copy(); }),
        ctrl("", "", 'v', [this] { bench_.paste(has_shift()); }),
        {label_at({SDL_SCANCODE_K}) + ", Space", "Next key; watch motions", SDL_SCANCODE_K, next_pose},
        {"", "", SDL_SCANCODE_SPACE, flip(aids_.is_watching)},
        {"", "Try and keep"},
        {"1 2 3", "Fly, play, flat view", SDL_SCANCODE_1, [this] { aids_.is_flat = false; }},
        {"", "", SDL_SCANCODE_2, [this] { wants_trial_ = true; }},
        {"", "", SDL_SCANCODE_3, flip(aids_.is_flat)},
        {"4 5 6", "Steep, pinches, monsters", SDL_SCANCODE_4, flip(aids_.shows_trouble[0])},
        {"", "", SDL_SCANCODE_5, flip(aids_.shows_trouble[1])},
        {"", "", SDL_SCANCODE_6, flip(aids_.shows_trouble[2])},
        ctrl("Ctrl+Z, Y", "Undo, redo", 'z', [this] { has_shift() ? bench_.redo() : bench_.undo(); }),
        ctrl("", "", 'y', [this] { bench_.redo(); }),
        ctrl("Ctrl+S, Q", "Save, quit", 's', [this] { save(false); }),
        ctrl("", "", 'q', [this] { quit(); }),
        key(SDL_SCANCODE_F1, "This list", flip(aids_.shows_keys)),
    };
}

void Editor::obey_keys() {
    const ImGuiIO& io = ImGui::GetIO();
    if (std::exchange(wants_save_, false)) save(false);
    if (io.WantTextInput && io.KeyCtrl && gui_.keyboard().was_pressed(place_of_letter('s'))) {
        // Leaving the box gives its number to the draft, in the next frame.
        ImGui::SetWindowFocus(nullptr);
        wants_save_ = true;
    }
    if (io.WantCaptureKeyboard || view_->is_dragging()) return;
    for (const Shortcut& shortcut : shortcuts_) {
        if (shortcut.act && shortcut.needs_ctrl == io.KeyCtrl &&
            gui_.keyboard().was_pressed(shortcut.scancode, shortcut.repeats))
            shortcut.act();
    }
}

void Editor::nudge(int way) {
    bench_.reshape("the move",
                   [&](PendingEdit& sketch) { raise(sketch, way * std::max(grids[aids_.grid], finest_nudge)); });
}

void Editor::draw_keys() {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3 * unit()});
    for (const Shortcut& shortcut : shortcuts_) {
        if (shortcut.meaning.empty()) continue;
        if (shortcut.keys.empty()) {
            ImGui::Dummy({0, 3 * unit()});
            words(shortcut.meaning, theme::accent);
            continue;
        }
        words(shortcut.keys, theme::bright_text);
        ImGui::SameLine(112 * unit());
        remark(shortcut.meaning);
    }
    ImGui::PopStyleVar();
}

}  // namespace talus::editor

// Joins Dear ImGui to the window's events and to OpenGL, in the game's font and colours.
#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <memory>

#include "Editor/Gui/Keyboard.h"
#include "Render/OpenGL/PlainPass.h"

namespace talus::editor {

/// Lengths are in pixels. There may be only one, and an OpenGL context must be current for its whole life.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void queue(const InputEvent& event) { events_.push_back(event); }
    /// Whether there are events still to be shown, or anything is held down.
    bool is_busy() const;
    /// Forgets them, for when something else takes the keyboard.
    void release_all();

    /// Throws InputError if the fonts are missing.
    void begin_frame(Size size, float density, double seconds);
    /// Of the mouse in this frame, in its own counts, which go on when the pointer is captured.
    ScreenPoint motion() const { return motion_; }
    /// ImGui itself is told only of the keys that edit text.
    const Keyboard& keyboard() const { return keyboard_; }
    void end_frame();

private:
    void set_scale(float scale);
    void take_events();
    void note_button(const InputEvent& event);
    void tell_imgui();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    gl::PlainPass pass_;
    std::deque<InputEvent> events_;
    Keyboard keyboard_;
    ScreenPoint pointer_{-1, -1};
    /// Left and right.
    std::array<bool, 2> is_button_down_{};
    // In this frame.
    ScreenPoint motion_;
    float wheel_ = 0;
    Size size_;
    float scale_ = 0;
    /// The context points at it, for `unit`.
    float unit_ = 1;
};

/// Lengths are designed in these, at which the font is 15 high.
float unit();
/// The scancode of a small letter on this keyboard; if it has no Latin ones, on a US keyboard.
int place_of_letter(char letter);
ImFont* heading_font();
ImU32 packed(Pixel colour, float opacity = 1);
ImVec4 unpacked(Pixel colour, float opacity = 1);

inline ImVec2 to_gui(ScreenPoint point) {
    return {point.x, point.y};
}
inline ScreenPoint from_gui(ImVec2 point) {
    return {point.x, point.y};
}

}  // namespace talus::editor

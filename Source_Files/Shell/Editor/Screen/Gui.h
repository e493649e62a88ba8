// Joins Dear ImGui to the window's events and to OpenGL, in the game's font and colours.
#pragma once

#include <imgui.h>

#include <deque>
#include <memory>

#include "Render/OpenGL/PlainPass.h"
#include "Shell/Input/InputEvent.h"

namespace talus::editor {

/// Keys are known to ImGui by their scancodes, and lengths are in pixels. There may be only one, and an OpenGL
/// context must be current for its whole life.
class Gui {
public:
    Gui();

    void queue(const InputEvent& event) { events_.push_back(event); }
    /// Whether there are events still to be shown, or anything is held down.
    bool is_busy() const;
    /// Forgets them, for when something else takes the keyboard.
    void release_all();

    /// Throws InputError if the fonts are missing.
    void begin_frame(Size size, float density, double seconds);
    /// Of the mouse in this frame, in its own counts, which go on when the pointer is captured.
    ScreenPoint motion() const { return motion_; }
    void end_frame();

private:
    void set_scale(float scale);
    void feed_events();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    gl::PlainPass pass_;
    std::deque<InputEvent> events_;
    ScreenPoint motion_;
    Size size_;
    float scale_ = 0;
};

/// Lengths are designed in these, at which the font is 15 high.
float unit();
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
